package dev.copra.js.internal;

import dev.copra.script.internal.BoundClass;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.Scriptable;

/** An object of a class from {@code cc.Class}. Those of bound classes stand for a Java object. */
@SuppressWarnings("serial")
final class Instance extends NativeObject {
    /** The nearest bound class that it extends, if any. */
    final @Nullable BoundClass type;

    /** Null until its constructor reaches Java's. */
    @Nullable
    JsPeer peer;

    /** The {@link #bit} of each name that it may have as its own. */
    private long ownNames;

    Instance(@Nullable BoundClass type) {
        this.type = type;
    }

    /** Unlike Rhino's own objects it may return what it inherits, so only {@code has} tells what is its own. */
    @Override
    @SuppressWarnings("ReferenceEquality") // A marker.
    public Object get(String name, Scriptable start) {
        int hash = name.hashCode();
        Object own = (ownNames & bit(hash)) == 0 ? NOT_FOUND : super.get(name, start);
        // For ++ Rhino assigns to the object that gave it the value, so an heir must get that from its true owner.
        return own == NOT_FOUND && start == this && getPrototype() instanceof Prototype members
                ? members.inherited(name, hash)
                : own;
    }

    @Override
    protected boolean putOwnProperty(String name, Scriptable start, Object value, boolean strict) {
        ownNames |= bit(name.hashCode());
        return super.putOwnProperty(name, start, value, strict);
    }

    @Override
    protected boolean defineOwnProperty(Context cx, Object id, DescriptorInfo descriptor, boolean validate) {
        ownNames = -1;
        return super.defineOwnProperty(cx, id, descriptor, validate);
    }

    @Override
    public void setGetterOrSetter(@Nullable Object name, int index, Callable accessor, boolean isSetter) {
        ownNames = -1;
        super.setGetterOrSetter(name, index, accessor, isSetter);
    }

    @Override
    public void putConst(String name, Scriptable start, Object value) {
        ownNames |= bit(name.hashCode());
        super.putConst(name, start, value);
    }

    @Override
    public void defineConst(String name, Scriptable start) {
        ownNames |= bit(name.hashCode());
        super.defineConst(name, start);
    }

    private static long bit(int hash) {
        return 1L << hash;
    }
}
