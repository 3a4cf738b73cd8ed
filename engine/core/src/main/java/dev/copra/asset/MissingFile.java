package dev.copra.asset;

import dev.copra.asset.internal.Lookalikes;
import dev.copra.asset.internal.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Says why a file was not found, and what to try. */
final class MissingFile {
    private MissingFile() {}

    /** {@code sought} has a line for each place that lacks the file. */
    static AssetException error(String filename, CharSequence sought, List<String> searchPaths, Locator locator) {
        if (sought.length() == 0) {
            return new AssetException("\"" + filename + "\" is not the name of a file. Give one like \"ui/ship.png\".");
        }
        String hint = hint(FullPaths.normalize(filename), searchPaths, locator).trim();
        return new AssetException("Cannot find the file \"" + filename + "\". It was sought at:" + sought + "\n"
                + (hint.isEmpty() ? "Check the name and its case, or add its folder to the search paths." : hint)
                + localeAdvice(sought) + moduleAdvice());
    }

    private static String hint(String name, List<String> searchPaths, Locator locator) {
        if (FullPaths.isAbsolute(name) && name.lastIndexOf('/') > 0) {
            // Files mention each other by full paths.
            String folder = name.substring(0, name.lastIndexOf('/') + 1);
            return Lookalikes.hint(Names.lastPart(name), locator.list(folder));
        }
        Set<String> names = new HashSet<>();
        searchPaths.forEach(path -> names.addAll(locator.list(path)));
        String wanted = name.startsWith("/") ? name.substring(1) : name;
        names.remove(wanted);
        return Lookalikes.hint(wanted, names);
    }

    private static String localeAdvice(CharSequence paths) {
        boolean asciiOnly = System.getProperty("sun.jnu.encoding", "").equals("ANSI_X3.4-1968");
        return asciiOnly && paths.chars().anyMatch(c -> c > 127)
                ? " In this locale Java can name only ASCII files: set LC_ALL=C.UTF-8."
                : "";
    }

    private static String moduleAdvice() {
        return System.getProperty("jdk.module.path") == null
                ? ""
                : " A module hides the files in its folders unless it is declared as an \"open module\".";
    }
}
