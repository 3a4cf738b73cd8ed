package dev.copra.tests.android.device;

import static dev.copra.tests.android.device.MesaEgl.gl;

import android.opengl.GLES30;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;

/** Sends Android's native GL calls on to Mesa. */
@Implements(GLES30.class)
public class MesaGles30 {
    @Implementation
    protected static void glGenVertexArrays(int count, int[] names, int at) {
        names[at] = gl().genVertexArray();
    }

    @Implementation
    protected static void glDeleteVertexArrays(int count, int[] names, int at) {
        gl().deleteVertexArray(names[at]);
    }

    @Implementation
    protected static void glBindVertexArray(int array) {
        gl().bindVertexArray(array);
    }
}
