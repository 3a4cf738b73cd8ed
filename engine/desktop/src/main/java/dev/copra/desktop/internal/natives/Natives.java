package dev.copra.desktop.internal.natives;

import dev.copra.platform.TargetPlatform;
import dev.copra.platform.internal.HostException;
import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;

/** Sets LWJGL up. It reads its settings once, so every class that can be the first to use it calls {@link #load()}. */
public final class Natives {
    /** The system that this JVM runs on. Anything unknown is taken to be like Linux. */
    public static final TargetPlatform SYSTEM = system(System.getProperty("os.name", ""));

    private static boolean attempted;

    /** A class that has failed to load tells why only once. */
    private static @Nullable LinkageError failure;

    private Natives() {}

    /** Starts to load on another thread, which takes about as long as setting a game up. */
    public static void loadAhead() {
        Thread thread = new Thread(Natives::attempt, "copra-natives");
        thread.setDaemon(true);
        thread.start();
    }

    /**
     * Loads LWJGL's core. A setting that the user gave LWJGL on the command line is left alone.
     *
     * @throws HostException if there is no native library for this machine
     */
    public static synchronized void load() {
        attempt();
        if (failure != null) {
            throw new HostException(
                    "LWJGL's native library does not load on " + System.getProperty("os.name") + " "
                            + System.getProperty("os.arch") + " (" + describe(failure) + "). Keep the natives jars that"
                            + " copra-desktop brings on the class path, or add LWJGL's natives for this system.",
                    failure);
        }
    }

    @SuppressWarnings("StaticAssignmentOfThrowable") // It is only ever the cause of a new exception.
    private static synchronized void attempt() {
        if (attempted) {
            return;
        }
        attempted = true;
        // The default backend uses sun.misc.Unsafe, which JDK 25 warns about.
        if (Runtime.version().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
            Configuration.MEMORY_BACKEND.set("ffm");
        }
        // LWJGL prints advice of its own about a library that is missing, even one that we can do without.
        if (!Configuration.DEBUG.get(false) && Configuration.DEBUG_STREAM.get() == null) {
            Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream()));
        }
        // Cocoa must be called on the process's first thread. This build of GLFW forwards its calls there.
        if (SYSTEM == TargetPlatform.MAC && !startedOnFirstThread() && Configuration.GLFW_LIBRARY_NAME.get() == null) {
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        try {
            Library.initialize();
            MemoryStack unused = MemoryStack.stackGet();
        } catch (LinkageError e) {
            failure = e;
        }
    }

    /** Returns the innermost message of a failure, which is where a library that did not load is named. */
    public static String describe(Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause != null) {
            return describe(cause);
        }
        String message = failure.getMessage();
        return message == null ? failure.toString() : message.strip();
    }

    private static boolean startedOnFirstThread() {
        return "1"
                .equals(System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                        + ProcessHandle.current().pid()));
    }

    private static TargetPlatform system(String name) {
        if (name.startsWith("Windows")) {
            return TargetPlatform.WINDOWS;
        }
        return name.startsWith("Mac") ? TargetPlatform.MAC : TargetPlatform.LINUX;
    }
}
