package dev.copra.js.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.app.Application;
import dev.copra.app.Director;
import dev.copra.app.GameRandom;
import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Plist;
import dev.copra.audio.SimpleAudioEngine;
import dev.copra.platform.internal.WallClock;
import dev.copra.script.ScriptException;
import java.util.Arrays;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.TopLevel;
import org.mozilla.javascript.Undefined;

/** What the prelude cannot do in JavaScript, or not fast enough. It knows this as {@code copra}. */
final class Helpers {
    private final Realm realm;

    Helpers(Realm realm) {
        this.realm = realm;
    }

    void define(Context cx) {
        NativeObject helpers = realm.helpers;
        ScriptRuntime.setBuiltinProtoAndParent(helpers, realm.global, TopLevel.Builtins.Object);
        Map.<String, Class<?>>of(
                        "application", Application.class,
                        "director", Director.class,
                        "files", FileUtils.class,
                        "audio", SimpleAudioEngine.class)
                .forEach((name, type) -> helpers.put(
                        name, helpers, realm.values.toJs(cx, realm.bridge.toScript(realm.bridge.service(type)))));
        Application application = realm.bridge.service(Application.class);
        helpers.put("platform", helpers, application.getTargetPlatform().name());

        procedure("print", (context, given) -> System.out.println(text(given, 0)));
        procedure("printError", (context, given) -> System.err.println(text(given, 0)));
        procedure("fail", (context, given) -> {
            throw Errors.typeError(text(given, 0));
        });
        procedure("require", this::require);
        procedure("property", this::property);
        procedure("swap", (context, given) -> JsPeer.swap((Instance) given[0], (Instance) given[1]));
        function("lacking", given -> new Lacking(realm, text(given, 0), text(given, 1)));
        function("factory", given -> new Factory((JsClass) given[0], text(given, 1), text(given, 2), null));
        function("method", given -> method((Scriptable) given[0], text(given, 1)));
        function("bindsMethod", given -> {
            JsPeer peer = realm.values.peerOf((Scriptable) given[0]);
            return peer != null && peer.type != null && peer.type.findMethod(text(given, 1)) != null;
        });
        GameRandom random = realm.bridge.service(GameRandom.class);
        function("random", given -> random.nextDouble());
        WallClock clock = realm.bridge.service(WallClock.class);
        function("now", given -> (double) clock.millis());
        function("messageOf", given -> ((Throwable) requireNonNull(JsPeer.of(given[0])).target).getMessage());
        function("life", given -> realm.sources.life());
        function("readPlist", given -> readPlist(text(given, 0)));
        function("isPlain", given -> isPlain(given[0]));
    }

    /** Runs a file once. */
    private void require(Context cx, Object[] given) {
        try {
            realm.sources.require(cx, text(given, 0));
        } catch (ScriptException error) {
            throw Errors.toScript(error);
        } catch (AssetException error) {
            throw Errors.error(String.valueOf(error.getMessage()));
        }
    }

    private @Nullable Object readPlist(String filename) {
        try {
            byte[] bytes = realm.bridge.service(FileUtils.class).getDataFromFile(filename);
            Object content = Plist.parse(filename, bytes).toJava();
            return realm.values.toJs(Context.getCurrentContext(), realm.bridge.toScript(content));
        } catch (AssetException error) {
            throw Errors.error(String.valueOf(error.getMessage()));
        }
    }

    /** Defines a property by the names of its getter and its setter, if it has one, so that overrides apply to it. */
    private void property(Context cx, Object[] given) {
        ScriptableObject owner = (ScriptableObject) given[0];
        String getter = text(given, 2).intern();
        String setter = given.length > 3 && given[3] instanceof CharSequence
                ? text(given, 3).intern()
                : null;
        boolean isFlag = getter.startsWith("is");
        owner.defineProperty(
                cx,
                text(given, 1),
                self -> realm.invoke(Context.getCurrentContext(), self, getter, ScriptRuntime.emptyArgs),
                setter == null
                        ? null
                        : (self, value) -> realm.invoke(
                                Context.getCurrentContext(),
                                self,
                                setter,
                                isFlag ? (Object) Context.toBoolean(value) : value),
                ScriptableObject.DONTENUM);
    }

    /** Returns a function that calls whichever method of a name the object has at the time. */
    private Function method(Scriptable object, String name) {
        return JavaFunction.of(realm, name, (cx, self, arguments) -> realm.invoke(cx, object, name, arguments));
    }

    /** Returns whether a value is an object of a bound class to which no script has given methods. */
    private boolean isPlain(Object value) {
        return value instanceof Instance instance
                && instance.peer != null
                && realm.classes.prototypeOf(instance.peer.type).equals(instance.getPrototype())
                && Arrays.stream(instance.getIds()).noneMatch(id -> instance.get(id) instanceof Function);
    }

    private void procedure(String name, BiConsumer<Context, Object[]> body) {
        JavaFunction.define(realm, realm.helpers, name, (cx, self, given) -> {
            body.accept(cx, given);
            return Undefined.instance;
        });
    }

    private void function(String name, java.util.function.Function<Object[], @Nullable Object> body) {
        JavaFunction.define(realm, realm.helpers, name, (cx, self, given) -> body.apply(given));
    }

    private static String text(Object[] given, int index) {
        return index < given.length ? Context.toString(given[index]) : "";
    }
}
