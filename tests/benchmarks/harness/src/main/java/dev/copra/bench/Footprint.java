package dev.copra.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * What a process takes. It reaches the runner as a line of standard output.
 *
 * @param startMillis from just before the process was started until its first frame had been shown
 * @param residentBytes its pages in memory, as Linux counts them, or 0 elsewhere
 * @param heapBytes what is left of its heap after a collection
 */
public record Footprint(long startMillis, long residentBytes, long heapBytes) {
    public static final String PREFIX = "footprint ";

    /** How many frames after the first the memory is measured. */
    public static final int FRAME = 10;

    public static Footprint parse(String line) {
        String[] words = line.substring(PREFIX.length()).split(" ", -1);
        return new Footprint(Long.parseLong(words[0]), Long.parseLong(words[1]), Long.parseLong(words[2]));
    }

    /** Prints the footprint of this process, if the runner has asked for it. */
    public static final class Meter {
        private final long started = Long.getLong("bench.started", 0);
        private long startMillis;
        private int frames;

        /** Marks a frame, from the second on. */
        public void tick() {
            if (started == 0) {
                return;
            }
            frames++;
            if (frames == 1) {
                startMillis = System.currentTimeMillis() - started;
            } else if (frames == FRAME) {
                long resident = residentBytes();
                System.gc();
                Runtime jvm = Runtime.getRuntime();
                System.out.println(
                        PREFIX + startMillis + " " + resident + " " + (jvm.totalMemory() - jvm.freeMemory()));
            }
        }

        private static long residentBytes() {
            try (Stream<String> status = Files.lines(Path.of("/proc/self/status"))) {
                return status.filter(line -> line.startsWith("VmRSS:"))
                        .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                        .sum();
            } catch (IOException notLinux) {
                return 0;
            }
        }
    }
}
