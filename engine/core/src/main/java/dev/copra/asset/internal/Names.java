package dev.copra.asset.internal;

import java.util.Locale;
import java.util.regex.Pattern;

/** Works on the names by which files mention each other. */
public final class Names {
    private static final Pattern ABSOLUTE = Pattern.compile("/|[A-Za-z]:/|classpath:/");

    private Names() {}

    /**
     * Returns the name to give to {@code FileUtils}, which resolves any "..", for a file that another one mentions.
     *
     * @param file the full path of the file that has the mention
     * @param mention a name relative to that file's folder, or an absolute one, with slashes of either kind
     */
    public static String resolve(String file, String mention) {
        String name = mention.replace('\\', '/');
        return isAbsolute(name) ? name : file.substring(0, nameStart(file)) + name;
    }

    /** Tells whether a name is absolute on any system, as the file may have been saved on another. */
    public static boolean isAbsolute(String name) {
        return ABSOLUTE.matcher(name.replace('\\', '/')).lookingAt();
    }

    /** Returns a name without its folders. */
    public static String lastPart(String name) {
        return name.substring(nameStart(name));
    }

    /** Returns what follows the last dot of a name, in lower case, or "". */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < nameStart(name) ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** Returns a name without its extension and the dot. */
    public static String withoutExtension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < nameStart(name) ? name : name.substring(0, dot);
    }

    private static int nameStart(String name) {
        return Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1;
    }
}
