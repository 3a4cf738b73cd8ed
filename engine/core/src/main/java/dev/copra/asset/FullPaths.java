package dev.copra.asset;

import java.io.File;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works on paths as text, so that folders, archives and the class path follow the same rules. */
final class FullPaths {
    static final String CLASS_PATH = "classpath:/";

    // Drives and network shares mean something only on Windows.
    private static final Pattern ROOT =
            Pattern.compile(CLASS_PATH + (File.separatorChar == '\\' ? "|[A-Za-z]:/|//?" : "|/"));

    private FullPaths() {}

    static boolean isAbsolute(String path) {
        return !rootOf(path.replace('\\', '/')).isEmpty();
    }

    /** Gives forward slashes, no empty or "." step, and ".." only at the start. */
    static String normalize(String path) {
        String slashed = path.replace('\\', '/');
        String root = rootOf(slashed);
        Deque<String> steps = new ArrayDeque<>();
        for (String step : slashed.substring(root.length()).split("/", -1)) {
            if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
                steps.removeLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.addLast(step);
            }
        }
        return root + String.join("/", steps);
    }

    /** Normalizes a folder's path and ends it with a slash, unless it is empty. */
    static String folder(String path) {
        String normal = normalize(path);
        return normal.isEmpty() || normal.endsWith("/") ? normal : normal + "/";
    }

    static String of(File file) {
        return normalize(file.getAbsolutePath());
    }

    private static String rootOf(String slashed) {
        Matcher root = ROOT.matcher(slashed);
        return root.lookingAt() ? root.group() : "";
    }
}
