package dev.copra.js.internal;

import dev.copra.platform.internal.Log;
import dev.copra.script.internal.BoundClass;
import dev.copra.script.internal.BoundMethod;
import dev.copra.script.internal.Overload;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;

/** A static {@code create} or {@code createWithXXX}, which cocos2d-js v3 keeps as old spellings of {@code new}. */
@SuppressWarnings("serial")
final class Factory extends JavaFunction {
    private final JsClass product;
    private final String className;
    /** The Java factory of this name, where that is more than the constructor. */
    private final @Nullable BoundMethod named;

    private boolean warned;

    Factory(JsClass product, String className, String name, @Nullable BoundMethod factory) {
        super(product.realm, name);
        this.product = product;
        this.className = className;
        this.named = name.equals(BoundClass.CREATE) ? null : factory;
    }

    @Override
    public Scriptable construct(Context cx, Scriptable scope, Object[] arguments) {
        if (named != null) {
            BoundMethod plain = named.owner.factories().get(BoundClass.CREATE);
            Overload overload = realm.values.choose(named, arguments);
            boolean isPlain = plain != null
                    && (overload == null
                            ? realm.values.choose(plain, arguments) != null
                            : plain.overloads().contains(overload));
            if (overload != null || !isPlain) {
                if (isPlain) {
                    warn("(...)");
                } else if (overload != null && !overload.name().isEmpty()) {
                    warn("() and " + overload.name() + "(...)");
                }
                Instance instance = product.allocate();
                Creation.create(cx, realm, named, instance, arguments);
                return instance;
            }
        }
        warn("(...)");
        return product.construct(cx, scope, arguments);
    }

    @Override
    public Object call(Context cx, Scriptable scope, Scriptable self, Object[] arguments) {
        return construct(cx, scope, arguments);
    }

    private void warn(String replacement) {
        if (!warned) {
            warned = true;
            Log.warn(Errors.currentPlace() + className + "." + getFunctionName() + " is deprecated. Use new "
                    + className + replacement + ".");
        }
    }
}
