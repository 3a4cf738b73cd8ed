package dev.copra.bench;

/**
 * What one process measured. It reaches the runner as a line of standard output.
 *
 * @param meanMillis the measured time over the measured frames
 * @param slowestMillis the longest of those frames
 * @param steadyBytes what the game's thread allocated a frame, in the part of the time where that was least
 * @param meanBytes what it allocated a frame over the whole time, one-off costs included
 */
public record Measurement(double meanMillis, double slowestMillis, double steadyBytes, double meanBytes) {
    public static final String PREFIX = "measured ";

    public String toLine() {
        return PREFIX + meanMillis + " " + slowestMillis + " " + steadyBytes + " " + meanBytes;
    }

    public static Measurement parse(String line) {
        String[] words = line.substring(PREFIX.length()).split(" ", -1);
        return new Measurement(
                Double.parseDouble(words[0]),
                Double.parseDouble(words[1]),
                Double.parseDouble(words[2]),
                Double.parseDouble(words[3]));
    }
}
