package dev.copra.processor.write;

import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.copra.processor.model.Binding;
import dev.copra.processor.model.Factory;
import dev.copra.processor.model.Launcher;
import dev.copra.processor.model.Sibling;
import dev.copra.processor.model.Wiring;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives the text of a generated file. */
public final class SourceWriter {
    private static final Pattern JAVA_LANG_IMPORT =
            Pattern.compile("^import java\\.lang\\.(\\w+);$", Pattern.MULTILINE);
    private static final Pattern COMMENT_LINE = Pattern.compile("\\s*(/?\\*|//).*", Pattern.DOTALL);
    private static final Pattern NOT_ASCII = Pattern.compile("[^\\p{ASCII}]+");

    private SourceWriter() {}

    /** {@code isInPackage} tells whether the sibling's package has a class of a simple name. */
    public static String write(Sibling sibling, Predicate<String> isInPackage) {
        JavaFile.Builder file = JavaFile.builder(sibling.name().packageName(), type(sibling))
                .addFileComment("$L", Code.banner(sibling))
                .indent("    ");
        // Imports from java.lang are noise, unless the user has an Override or a String of their own.
        String text = file.build().toString();
        if (JAVA_LANG_IMPORT
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .noneMatch(isInPackage)) {
            text = file.skipJavaLangImports(true).build().toString();
        }
        return text.lines().map(SourceWriter::inAscii).collect(Collectors.joining("\n", "", "\n"));
    }

    private static TypeSpec type(Sibling sibling) {
        if (sibling instanceof Factory factory) {
            return FactoryWriter.write(factory);
        }
        if (sibling instanceof Binding binding) {
            return new BindingWriter(binding).write();
        }
        return sibling instanceof Wiring wiring
                ? WiringWriter.write(wiring)
                : new LauncherWriter((Launcher) sibling).write();
    }

    /** Escapes code, so that titles and event names survive whichever encoding the compiler was given. */
    private static String inAscii(String line) {
        if (COMMENT_LINE.matcher(line).matches()) {
            return line;
        }
        return NOT_ASCII
                .matcher(line)
                .replaceAll(match -> match.group()
                        .chars()
                        .mapToObj(c -> String.format(Locale.ROOT, "\\\\u%04x", c))
                        .collect(Collectors.joining()));
    }
}
