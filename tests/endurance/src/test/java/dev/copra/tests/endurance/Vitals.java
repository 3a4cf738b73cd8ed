package dev.copra.tests.endurance;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;

/** Measures this process, after a collection. */
final class Vitals {
    private static final Path SELF = Path.of("/proc/self");

    private Vitals() {}

    static boolean areMeasurable() {
        return Files.isDirectory(SELF);
    }

    static Map<Gauge, Long> measure(long textureBytes) {
        System.gc();
        // Direct buffers are freed by another thread, once they have been collected.
        LockSupport.parkNanos(20_000_000);
        System.gc();
        Map<Gauge, Long> vitals = new EnumMap<>(Gauge.class);
        vitals.put(
                Gauge.HEAP_KIB,
                ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getCollectionUsage() != null)
                        .mapToLong(pool -> pool.getCollectionUsage().getUsed() / 1024)
                        .sum());
        vitals.put(
                Gauge.DIRECT_BUFFERS_KIB,
                ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                        .mapToLong(pool -> pool.getMemoryUsed() / 1024)
                        .sum());
        returnFreeMemory();
        vitals.put(Gauge.TEXTURES_KIB, textureBytes / 1024);
        vitals.put(Gauge.NATIVE_KIB, status("RssAnon") - (Runtime.getRuntime().totalMemory() + textureBytes) / 1024);
        // Loading threads come and go, and WorkersTest holds their number.
        long loaders = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("copra-loader"))
                .count();
        vitals.put(Gauge.THREADS, status("Threads") - Math.min(4, loaders));
        vitals.put(Gauge.OPEN_FILES, (long) new File(SELF + "/fd").list().length);
        return vitals;
    }

    /** Returns the classes whose objects take the most of the heap. */
    static String largestClasses() {
        try {
            return String.join(
                    "\n",
                    diagnose("gcClassHistogram", (Object) new String[0])
                            .lines()
                            .limit(25)
                            .toList());
        } catch (JMException e) {
            return e.toString();
        }
    }

    private static void returnFreeMemory() {
        try {
            diagnose("systemTrimNativeHeap");
        } catch (JMException e) {
            // Before 17.0.9 what the C library keeps for reuse counts too.
        }
    }

    private static String diagnose(String command, Object... arguments) throws JMException {
        String[] types =
                Stream.of(arguments).map(any -> any.getClass().getName()).toArray(String[]::new);
        return String.valueOf(ManagementFactory.getPlatformMBeanServer()
                .invoke(new ObjectName("com.sun.management:type=DiagnosticCommand"), command, arguments, types));
    }

    private static long status(String name) {
        try {
            return Files.readAllLines(SELF.resolve("status")).stream()
                    .filter(line -> line.startsWith(name + ":"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
