package dev.copra.player.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.platform.internal.HostException;
import dev.copra.script.ScriptEngine;
import dev.copra.script.ScriptEngineManager;
import dev.copra.script.ScriptLanguage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code copra test}. */
@Command(
        name = "test",
        description = {
            "Runs a script off screen at 480x320, and fails if it throws.",
            "There is no scene, assets lie beside the script, and it has these globals:",
            "  print(...)       writes a line to standard output",
            "  step(n)          plays n frames of 1/64 s",
            "  snapshot(name)   writes the picture to name.png"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TestCommand implements Callable<Integer> {
    private static final String JAVASCRIPT = """
            (function (global, test) {
              delete global.copraTest;
              global.print = function () { test.print(Array.prototype.map.call(arguments, String).join(" ")); };
              global.step = function (frames) { test.step(frames === undefined ? 1 : frames); };
              global.snapshot = function (name) { test.snapshot(name); };
            })(this, copraTest);
            """;
    private static final String LUA = """
            local test = copraTest
            copraTest = nil
            function print(...)
              local words = {}
              for i = 1, select("#", ...) do words[i] = tostring((select(i, ...))) end
              test:print(table.concat(words, " "))
            end
            function step(frames) return test:step(frames or 1) end
            function snapshot(name) return test:snapshot(name) end
            """;

    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    @Parameters(paramLabel = "CASE", description = "A .js or .lua file.")
    Path script;

    @Option(names = "--out", paramLabel = "DIR", description = "Where snapshots go (default: the working directory).")
    Path pictures = Path.of("");

    @Override
    public Integer call() {
        Path file = script.toAbsolutePath().normalize();
        if (!Files.isRegularFile(file)) {
            throw new HostException("There is no file " + file + ". Name a .js or .lua script.");
        }
        ScriptLanguage language = Project.languageOf(file);
        try (SteppedGame game = new SteppedGame(requireNonNull(file.getParent()))) {
            ScriptEngineManager scripts = ScriptEngineManager.getInstance();
            scripts.bind(TestGlobals.class);
            ScriptEngine engine = scripts.getScriptEngine(language);
            TestGlobals globals = new TestGlobals(game, spec.commandLine().getOut(), pictures.toAbsolutePath());
            engine.setGlobal("copraTest", globals);
            engine.executeString(language == ScriptLanguage.LUA ? LUA : JAVASCRIPT);
            try {
                engine.executeScriptFile(String.valueOf(file.getFileName()));
            } finally {
                globals.end();
            }
        }
        return 0;
    }
}
