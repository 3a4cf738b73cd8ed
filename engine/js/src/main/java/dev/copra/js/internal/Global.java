package dev.copra.js.internal;

import java.util.function.Consumer;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.TopLevel;
import org.mozilla.javascript.Undefined;

/** The global object. Its constants are ordinary variables, so that a file which declares one can be run again. */
@SuppressWarnings("serial")
final class Global extends TopLevel {
    /** Told of each constant that a file declares. */
    Consumer<String> onConstant = name -> {};

    @Override
    public void defineConst(String name, Scriptable start) {
        put(name, start, Undefined.instance);
        onConstant.accept(name);
    }

    @Override
    public void putConst(String name, Scriptable start, Object value) {
        put(name, start, value);
    }
}
