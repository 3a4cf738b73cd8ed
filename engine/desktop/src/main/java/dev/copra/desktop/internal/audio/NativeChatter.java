package dev.copra.desktop.internal.audio;

import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.TargetPlatform;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;

/**
 * On Linux, OpenAL and the sound systems that it tries print pages to standard error about each one that is absent.
 * This stops them, unless the user has set {@code ALSOFT_LOGLEVEL} to read them.
 */
final class NativeChatter {
    private static boolean silenced;

    private NativeChatter() {}

    static synchronized void silence() {
        if (silenced || Natives.SYSTEM != TargetPlatform.LINUX || System.getenv("ALSOFT_LOGLEVEL") != null) {
            return;
        }
        silenced = true;
        long setenv = function("libc.so.6", "setenv");
        // A handler written in Java could be called on any native thread. This C function ignores its arguments.
        long doNothing = function("libc.so.6", "getpid");
        if (setenv == MemoryUtil.NULL || doNothing == MemoryUtil.NULL) {
            return;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long name = MemoryUtil.memAddress(stack.ASCII("ALSOFT_LOGLEVEL"));
            JNI.invokePPI(name, MemoryUtil.memAddress(stack.ASCII("0")), 0, setenv);
        }
        setHandler(function("libasound.so.2", "snd_lib_error_set_handler"), doNothing);
        setHandler(function("libjack.so.0", "jack_set_error_function"), doNothing);
    }

    private static void setHandler(long setter, long handler) {
        if (setter != MemoryUtil.NULL) {
            JNI.invokePV(handler, setter);
        }
    }

    private static long function(String library, String name) {
        long handle = DynamicLinkLoader.dlopen(library, DynamicLinkLoader.RTLD_LAZY);
        return handle == MemoryUtil.NULL ? MemoryUtil.NULL : DynamicLinkLoader.dlsym(handle, name);
    }
}
