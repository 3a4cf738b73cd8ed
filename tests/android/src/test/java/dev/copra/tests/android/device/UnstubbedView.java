package dev.copra.tests.android.device;

import android.opengl.GLSurfaceView;
import javax.microedition.khronos.opengles.GL;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowSurfaceView;

/** Takes the place of Robolectric's shadow, which keeps the GL thread from pausing. */
@Implements(GLSurfaceView.class)
public class UnstubbedView extends ShadowSurfaceView {
    /** Each version of Android gets its own GL interface, which the one EGLContext class cannot return to all. */
    @Implements(className = "android.opengl.GLSurfaceView$EglHelper", isInAndroidSdk = false)
    public static class Helper {
        @Implementation
        protected GL createGL() {
            return null;
        }
    }
}
