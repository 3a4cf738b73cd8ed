package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The handwritten declarations, with those generated for the engine, for physics and for {@link Ship}. */
class DeclarationsTest extends JsTest {
    private static final String STUBS = "META-INF/copra/stubs/js";

    @Test
    void tscAcceptsThemAndTheyHaveEveryNameThatAGameCanUse() throws Exception {
        Path compiler = findCompiler();
        copyDeclarations();
        run(resource("names.js"));
        List<?> names = js.call("publicNames", List.class);
        assertThat(names).hasSizeGreaterThan(1500);
        write("names.ts", names.stream().map(name -> name + ";\n").collect(Collectors.joining()));
        write("usage.ts", resource("usage.ts"));
        write("tsconfig.json", """
            { "compilerOptions": { "strict": true, "noEmit": true, "target": "es2015", "types": [] }, "include": ["**/*.ts"] }
            """);

        Process tsc = new ProcessBuilder(compiler.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(tsc.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEmpty();
        assertThat(tsc.waitFor()).isZero();
    }

    @Test
    void everyFunctionThatTheyDeclareExists() throws Exception {
        copyDeclarations();
        List<String> declared = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder.resolve("types"))) {
            for (Path file : files.toList()) {
                Pattern.compile("(?m)^  function (\\w+)")
                        .matcher(Files.readString(file))
                        .results()
                        .forEach(match -> declared.add(match.group(1)));
            }
        }
        run(
                "function absent(names) { return names.filter(function (name) { return typeof cc[name] !== 'function'; }); }");

        assertThat(declared).hasSizeGreaterThan(150);
        assertThat((List<?>) js.call("absent", List.class, declared)).isEmpty();
    }

    private void copyDeclarations() throws IOException, URISyntaxException {
        for (URL url : Collections.list(getClass().getClassLoader().getResources(STUBS))) {
            URI uri = url.toURI();
            if (uri.getScheme().equals("jar")) {
                try (FileSystem jar = FileSystems.newFileSystem(uri, Map.of())) {
                    copyFrom(jar.getPath(STUBS));
                }
            } else {
                copyFrom(Path.of(uri));
            }
        }
    }

    private void copyFrom(Path stubs) throws IOException {
        try (Stream<Path> files = Files.list(stubs)) {
            for (Path file : files.toList()) {
                write("types/" + file.getFileName(), Files.readString(file));
            }
        }
    }

    private static Path findCompiler() {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(each -> Path.of(each, "tsc"))
                .filter(Files::isExecutable)
                .findFirst();
        String reason = "tsc is not on the PATH; on Debian, install node-typescript";
        if ("true".equals(System.getenv("CI"))) {
            assertThat(found).as(reason).isPresent();
        }
        assumeTrue(found.isPresent(), reason);
        return found.orElseThrow();
    }
}
