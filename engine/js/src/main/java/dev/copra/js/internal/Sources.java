package dev.copra.js.internal;

import dev.copra.asset.FileUtils;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.EvaluatorException;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.ScriptableObject;

/** Finds, compiles and runs a game's files, all in the one global scope. */
final class Sources {
    private final Realm realm;
    private final Map<String, SourceFile> files = new LinkedHashMap<>();
    private @Nullable SourceFile entry;
    private @Nullable SourceFile running;
    private @Nullable Reload reload;

    Sources(Realm realm) {
        this.realm = realm;
    }

    /** Runs a script, or the {@code main.js} of a {@code project.json}, that Java code has named. */
    void start(Context cx, String filename) {
        String fullPath = fileUtils().requireFullPath(filename);
        boolean isProject = filename.toLowerCase(Locale.ROOT).endsWith(".json");
        SourceFile file = open(isProject ? folderOf(filename) + "main.js" : filename);
        if (entry == null) {
            entry = file;
        }
        String folder = folderOf(fullPath);
        realm.invoke(cx, realm.helpers, "beforeEntry", folder, isProject ? fullPath : folder + "project.json");
        run(cx, file, read(file));
        realm.invoke(cx, realm.helpers, "afterEntry");
    }

    /** Runs a file that a script has named, unless it has been run. */
    void require(Context cx, String filename) {
        if (!files.containsKey(fileUtils().requireFullPath(filename))) {
            SourceFile file = open(filename);
            run(cx, file, read(file));
        }
    }

    void execute(Context cx, String source, String name) {
        compile(cx, source, name).exec(cx, realm.global, realm.global);
    }

    /** Returns a file that has been run, however its path is spelled. */
    @Nullable
    SourceFile find(String fullPath) {
        return files.get(fileUtils().fullPathForFilename(fullPath));
    }

    @Nullable
    SourceFile entry() {
        return entry;
    }

    /** Returns the life of the file that is being run; between files, that of the whole game. */
    NativeObject life() {
        SourceFile owner = running != null ? running : entry;
        return owner != null ? owner.life : new NativeObject();
    }

    Collection<SourceFile> all() {
        return files.values();
    }

    String read(SourceFile file) {
        return fileUtils().getStringFromFile(file.fullPath);
    }

    /** Runs a file's text. One that has been run before is brought in by its {@link Reload}. */
    void run(Context cx, SourceFile file, String text, @Nullable Reload by) {
        Script script = compile(cx, text, file.name);
        SourceFile outer = running;
        Reload outerReload = reload;
        Consumer<String> outerListener = realm.global.onConstant;
        running = file;
        reload = by;
        realm.global.onConstant = file.constants::add;
        file.constants.forEach(realm.global::delete);
        file.text = text;
        file.classes = new ArrayList<>();
        try {
            script.exec(cx, realm.global, realm.global);
        } finally {
            running = outer;
            reload = outerReload;
            realm.global.onConstant = outerListener;
        }
    }

    /** Returns the class for {@code extend} to fill: a new one, or during a reload the one that it replaces. */
    JsClass classFor(Context cx, JsClass parent, List<ScriptableObject> definitions) {
        JsClass result = reload == null ? null : reload.reclaim(cx, parent, definitions);
        if (result == null) {
            result = new JsClass(realm, "Class", parent, parent.type);
        }
        if (running != null) {
            running.classes.add(result);
        }
        return result;
    }

    private void run(Context cx, SourceFile file, String text) {
        run(cx, file, text, null);
    }

    private SourceFile open(String filename) {
        return files.computeIfAbsent(fileUtils().requireFullPath(filename), path -> new SourceFile(filename, path));
    }

    private FileUtils fileUtils() {
        return realm.bridge.service(FileUtils.class);
    }

    private static String folderOf(String path) {
        return path.substring(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    private static Script compile(Context cx, String source, String name) {
        try {
            return cx.compileString(source, name, 1, null);
        } catch (EvaluatorException error) {
            throw Errors.ofSyntax(error);
        }
    }
}
