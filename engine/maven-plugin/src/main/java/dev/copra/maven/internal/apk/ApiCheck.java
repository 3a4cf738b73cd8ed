package dev.copra.maven.internal.apk;

import com.android.tools.r8.BackportedMethodList;
import com.android.tools.r8.BackportedMethodListCommand;
import com.android.tools.r8.CompilationFailedException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.Logger;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;

/** Finds the calls that would crash on Android 26: those that it lacks, and that the dexer does not rewrite. */
public final class ApiCheck {
    private static final List<String> BUFFERS = List.of("Byte", "Char", "Short", "Int", "Long", "Float", "Double");
    private static final List<String> BUFFER_METHODS =
            List.of("clear()", "flip()", "mark()", "reset()", "rewind()", "limit(I)", "position(I)");

    private ApiCheck() {}

    /** Returns a line for each such call in some folders or jars, which may also call some libraries. */
    public static List<String> find(List<Path> checked, List<Path> libraries) throws IOException {
        try (Program program = new Program()) {
            for (Path entry : checked) {
                program.add(entry, true);
            }
            for (Path entry : libraries) {
                program.add(entry, false);
            }
            return find(program, program.own);
        }
    }

    static List<String> find(Program program, Collection<String> classes) throws IOException {
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        Set<String> present = program.classes.keySet().stream()
                .map(EntryPoint::dotted)
                .collect(Collectors.toCollection(HashSet::new));
        // Only $deserializeLambda$ uses it, which the dexer drops.
        present.add("java.lang.invoke.SerializedLambda");
        Logger logger = new PrintWriterLogger(new PrintStream(report, true, StandardCharsets.UTF_8));
        var checker = new SignatureChecker(android26(), present, logger) {
            void check(String name) throws IOException {
                process(EntryPoint.dotted(name), new ByteArrayInputStream(program.classes.get(name)));
            }
        };
        checker.setSourcePath(List.of());
        checker.setAnnotationTypes(List.of("android.annotation.TargetApi", "androidx.annotation.RequiresApi"));
        for (String name : classes) {
            checker.check(name);
        }
        return report.toString(StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.replace("[ERROR] ", "").replace(" Undefined reference:", ""))
                .distinct()
                .sorted()
                .toList();
    }

    private static Map<String, Clazz> android26() throws IOException {
        Map<String, Clazz> api;
        try (InputStream signatures = ApiCheck.class.getResourceAsStream("android-26.signature")) {
            api = SignatureChecker.loadClasses(signatures);
        }
        rewritten().forEach(member -> {
            String owner = member.substring(0, member.indexOf('#'));
            Set<String> signature = new HashSet<>(Set.of(member.substring(owner.length() + 1)));
            Clazz known = api.putIfAbsent(owner, new Clazz(owner, signature, "java/lang/Object", new String[0]));
            if (known != null) {
                known.getSignatures().addAll(signature);
            }
        });
        return api;
    }

    /** Returns what the dexer lists, and the records and chained buffer calls that it rewrites without listing. */
    private static List<String> rewritten() throws IOException {
        List<String> members = new ArrayList<>(List.of("java/lang/Record#<init>()V"));
        for (String kind : BUFFERS) {
            String buffer = "java/nio/" + kind + "Buffer";
            BUFFER_METHODS.forEach(method -> members.add(buffer + "#" + method + "L" + buffer + ";"));
        }
        try {
            BackportedMethodList.run(BackportedMethodListCommand.builder()
                    .setMinApiLevel(ApkRequest.MIN_SDK, 0)
                    .setConsumer((text, diagnostics) ->
                            text.lines().filter(line -> !line.isBlank()).forEach(members::add))
                    .build());
        } catch (CompilationFailedException e) {
            throw new IOException(e);
        }
        return members;
    }
}
