package dev.copra.js.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.Script;

/** The JavaScript that turns the generated bindings into the API of cocos2d-js. */
final class Prelude {
    private static final String PREFIX = "copra:";
    /** In the order in which they run. Each is one function, which takes the {@link Helpers}. */
    private static final List<String> PARTS = List.of(
            "base",
            "geometry",
            "points",
            "colors",
            "constants",
            "director",
            "scheduler",
            "node",
            "sprites",
            "drawing",
            "labels",
            "actions",
            "easing",
            "events",
            "menus",
            "widgets",
            "controls",
            "particles",
            "tilemaps",
            "audio",
            "loader",
            "system",
            "browser",
            "game",
            "version2",
            "lacking");

    /** A compiled script holds no state, so the games of a JVM share them. */
    private static final Map<String, Script> COMPILED = new ConcurrentHashMap<>();

    private Prelude() {}

    /** Returns whether a source's name is that of a part. */
    static boolean isPart(@Nullable String sourceName) {
        return sourceName != null && sourceName.startsWith(PREFIX);
    }

    static void run(Context cx, Realm realm) {
        new Helpers(realm).define(cx);
        for (String part : PARTS) {
            Script script = COMPILED.computeIfAbsent(part, key -> compile(cx, key + ".js"));
            Function body = (Function) script.exec(cx, realm.global, realm.global);
            body.call(cx, realm.global, realm.global, new Object[] {realm.helpers});
        }
    }

    private static Script compile(Context cx, String file) {
        try (Reader reader = new InputStreamReader(
                requireNonNull(Prelude.class.getResourceAsStream("prelude/" + file), file), StandardCharsets.UTF_8)) {
            return cx.compileReader(reader, PREFIX + file, 1, null);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file + " from the jar of copra-js.", e);
        }
    }
}
