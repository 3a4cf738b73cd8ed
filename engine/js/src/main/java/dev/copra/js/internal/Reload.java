package dev.copra.js.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.ScriptableObject;

/**
 * Brings a changed file into the running game. Its classes are changed in place, so living objects get the new methods
 * and keep their state. An edit that cannot show that way, such as one to a constructor, also starts the game again.
 * If the file fails, its classes and the globals are put back.
 */
final class Reload {
    /** The methods that build a scene, and have run already. */
    private static final List<String> BUILDERS = List.of("ctor", "init", "onEnter", "onEnterTransitionDidFinish");

    private static final Pattern WORD = Pattern.compile("[\\w$]+");

    private final Realm realm;
    private final SourceFile file;
    private final List<JsClass> unclaimed;
    private final Map<JsClass, Map<String, String>> oldSources = new HashMap<>();
    private final List<Runnable> undo = new ArrayList<>();

    Reload(Realm realm, SourceFile file) {
        this.realm = realm;
        this.file = file;
        this.unclaimed = new ArrayList<>(file.classes);
    }

    void run(Context cx) {
        String oldOutline = outline();
        SourceFile entry = realm.sources.entry();
        if (file.equals(entry)) {
            restart(cx, this, realm.sources.read(file));
            return;
        }
        runOrUndo(cx, realm.sources.read(file));
        if (entry != null && (!outline().equals(oldOutline) || changedBuilder())) {
            restart(cx, new Reload(realm, entry), entry.text);
        }
    }

    /** Returns the earlier class that a definition most resembles, emptied, or null if the class is new. */
    @Nullable
    JsClass reclaim(Context cx, JsClass parent, List<ScriptableObject> definitions) {
        Set<String> names = new HashSet<>();
        definitions.forEach(each -> Arrays.stream(each.getIds()).forEach(id -> names.add(id.toString())));
        JsClass best = null;
        long fewest = Long.MAX_VALUE;
        for (JsClass old : unclaimed) {
            long shared = old.sources.keySet().stream().filter(names::contains).count();
            long differences = names.size() + old.sources.size() - 2 * shared;
            if (parent.equals(old.parent) && differences < fewest) {
                best = old;
                fewest = differences;
            }
        }
        if (best != null) {
            unclaimed.remove(best);
            empty(cx, best);
        }
        return best;
    }

    private void restart(Context cx, Reload entry, String text) {
        entry.runOrUndo(cx, text);
        realm.invoke(cx, realm.helpers, "afterEntry");
    }

    private void runOrUndo(Context cx, String text) {
        String oldText = file.text;
        List<JsClass> oldClasses = file.classes;
        for (Object id : realm.global.getIds()) {
            if (id instanceof String name) {
                Object value = realm.global.get(name, realm.global);
                undo.add(() -> realm.global.put(name, realm.global, value));
            }
        }
        NativeObject oldLife = file.life;
        file.life = new NativeObject();
        try {
            realm.sources.run(cx, file, text, this);
            oldLife.put("over", oldLife, true);
        } catch (RuntimeException | StackOverflowError error) {
            file.life.put("over", file.life, true);
            file.life = oldLife;
            undo.forEach(Runnable::run);
            file.text = oldText;
            file.classes = oldClasses;
            throw error;
        }
    }

    private void empty(Context cx, JsClass type) {
        Map<String, String> sources = type.sources;
        Map<String, ScriptableObject> members = new LinkedHashMap<>();
        for (String name : sources.keySet()) {
            if (type.members.has(name, type.members)) {
                members.put(name, type.describe(cx, type.members, name));
                type.members.delete(name);
            }
        }
        oldSources.put(type, sources);
        undo.add(() -> {
            type.sources.keySet().forEach(type.members::delete);
            members.forEach((name, member) -> type.members.defineOwnProperty(cx, name, member));
            type.sources = sources;
        });
    }

    /** Returns the file's text without its methods. */
    private String outline() {
        String rest = file.text;
        for (JsClass type : file.classes) {
            for (String source : type.sources.values()) {
                int at = rest.indexOf(source);
                rest = at < 0 ? rest : rest.substring(0, at) + rest.substring(at + source.length());
            }
        }
        return rest.replaceAll("\\s+", " ");
    }

    /** Returns whether a changed method is a builder, or is named by one, however indirectly. */
    private boolean changedBuilder() {
        Set<String> reached = new HashSet<>(BUILDERS);
        for (Deque<String> open = new ArrayDeque<>(BUILDERS); !open.isEmpty(); ) {
            String method = open.remove();
            for (SourceFile each : realm.sources.all()) {
                for (JsClass type : each.classes) {
                    Matcher words = WORD.matcher(type.sources.getOrDefault(method, ""));
                    while (words.find()) {
                        if (reached.add(words.group())) {
                            open.add(words.group());
                        }
                    }
                }
            }
        }
        return oldSources.entrySet().stream()
                .anyMatch(old -> reached.stream()
                        .anyMatch(name -> !Objects.equals(
                                old.getValue().get(name), old.getKey().sources.get(name))));
    }
}
