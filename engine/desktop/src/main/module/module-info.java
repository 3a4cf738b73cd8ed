// LWJGL gives the natives of all systems one module name, so they stay on the class path.
module dev.copra.desktop {
    requires transitive dev.copra.engine;
    requires jcodec;
    requires org.lwjgl;
    requires org.lwjgl.egl;
    requires org.lwjgl.freetype;
    requires org.lwjgl.glfw;
    requires org.lwjgl.harfbuzz;
    requires org.lwjgl.openal;
    requires org.lwjgl.opengl;
    requires org.lwjgl.stb;
    requires org.lwjgl.zstd;

    exports dev.copra.desktop.internal to dev.copra.testing;
    exports dev.copra.desktop.internal.audio to dev.copra.testing;
    exports dev.copra.desktop.internal.gl to dev.copra.testing;
    exports dev.copra.desktop.internal.image to dev.copra.testing;
    exports dev.copra.desktop.internal.loop to dev.copra.testing;
    exports dev.copra.desktop.internal.window to dev.copra.testing;

    provides dev.copra.platform.internal.Host with dev.copra.desktop.internal.DesktopHost;
    provides dev.copra.platform.internal.Zstandard with dev.copra.desktop.internal.natives.NativeZstandard;
}
