package dev.copra.maven.internal;

import java.util.regex.Pattern;

/** The files of a jar that need care when a class path is merged into one archive. */
public final class JarFiles {
    private static final Pattern DESCRIPTION = Pattern.compile(
            "(?i)(META-INF/versions/\\d+/)?module-info\\.class|META-INF/(maven/.*|[^/]*\\.(MF|SF|RSA|DSA|EC|LIST))");

    private static final Pattern LICENCE = Pattern.compile("(?i)META-INF/[^/]*(licen[cs]e|notice)[^/]*");

    private JarFiles() {}

    /** Tells whether a file describes or signs its own jar, and so would be wrong for the whole. */
    public static boolean describesItsJar(String name) {
        return DESCRIPTION.matcher(name).matches();
    }

    /** Tells whether a file is a list for {@code ServiceLoader}, which is joined with others of its name. */
    public static boolean listsServices(String name) {
        return name.startsWith("META-INF/services/");
    }

    /** Returns a file's name in the whole. Many libraries call their licence the same, and each has to be kept. */
    public static String mergedName(String name, String jar) {
        return LICENCE.matcher(name).matches()
                ? "META-INF/licenses/" + jar + name.substring("META-INF".length())
                : name;
    }
}
