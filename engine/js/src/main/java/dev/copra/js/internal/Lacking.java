package dev.copra.js.internal;

import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;

/**
 * Stands for a part of cocos2d-js that Copra lacks. It can be named, and extended, so that a game which only mentions it
 * still loads; whatever would really use it, or anything under it, throws.
 */
@SuppressWarnings("serial")
final class Lacking extends JavaFunction {
    /** The property by which it can be told from a real function. */
    private static final String MARK = "notInCopra";

    private final String advice;

    Lacking(Realm realm, String name, String advice) {
        super(realm, name);
        this.advice = advice;
        setPrototypeProperty(Context.getCurrentContext().newObject(realm.global));
        defineProperty(MARK, true, DONTENUM);
    }

    @Override
    public Object get(String name, Scriptable start) {
        Object own = super.get(name, start);
        if (!NOT_FOUND.equals(own) || hasProperty(getPrototype(), name)) {
            return own;
        }
        return name.equals("extend")
                ? of(realm, name, (cx, self, arguments) -> new Lacking(realm, getFunctionName(), advice))
                : new Lacking(realm, getFunctionName() + "." + name, advice);
    }

    @Override
    public Object call(Context cx, Scriptable scope, Scriptable self, Object[] arguments) {
        throw refusal();
    }

    @Override
    public Object getDefaultValue(Class<?> hint) {
        throw refusal();
    }

    private RuntimeException refusal() {
        return Errors.error(
                (getFunctionName() + " is part of cocos2d-js, but Copra does not have it. " + advice).trim());
    }
}
