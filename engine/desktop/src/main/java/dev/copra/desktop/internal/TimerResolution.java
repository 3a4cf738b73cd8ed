package dev.copra.desktop.internal;

import dev.copra.desktop.internal.natives.Natives;
import dev.copra.platform.TargetPlatform;

/** Windows ends waits on a 15.6 ms tick, too coarse for frames, unless the process asks for a finer one. */
final class TimerResolution {
    private static boolean raised;

    private TimerResolution() {}

    /** HotSpot asks for 1 ms for as long as any thread is in a sleep that is no multiple of 10 ms. */
    static synchronized void raise() {
        if (Natives.SYSTEM == TargetPlatform.WINDOWS && !raised) {
            raised = true;
            Thread sleeper = new Thread(TimerResolution::sleep, "copra-timer-resolution");
            sleeper.setDaemon(true);
            sleeper.start();
        }
    }

    private static void sleep() {
        try {
            while (true) {
                Thread.sleep(Integer.MAX_VALUE);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
