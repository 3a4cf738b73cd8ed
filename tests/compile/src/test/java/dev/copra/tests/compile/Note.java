package dev.copra.tests.compile;

import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** What a compiler said, and the file name and line that it said it of. */
record Note(Diagnostic.Kind kind, String file, long line, String text) {
    static Note of(Diagnostic<? extends JavaFileObject> diagnostic) {
        String path =
                diagnostic.getSource() == null ? "" : diagnostic.getSource().getName();
        String file = path.replaceFirst(".*[/\\\\]", "");
        return new Note(diagnostic.getKind(), file, diagnostic.getLineNumber(), diagnostic.getMessage(Locale.ROOT));
    }

    @Override
    public String toString() {
        return file + ":" + line + ": " + text;
    }
}
