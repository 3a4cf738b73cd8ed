package dev.copra.js.internal;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Slot;
import org.mozilla.javascript.Symbol;

/**
 * The members of a {@link JsClass}. Rhino asks each prototype of a chain in turn, at every call; this one remembers for
 * its instances where a name was found. It keeps the slot and not the value, so assignments need no watching. A new key
 * of any kind does, since Rhino copies the slots of an object that grows large.
 */
@SuppressWarnings("serial")
final class Prototype extends NativeObject {
    /** The size of the table. It is a constant because each load that leads to a slot delays the call. */
    private static final int PLACES = 256;
    /** An object that serves as a dictionary is asked for ever new names, so a table this full starts again. */
    private static final int MAX_NAMES = PLACES / 2;
    /** Stands in until the first search, which most classes never have. */
    private static final @Nullable String[] NO_NAMES = new String[PLACES];

    private static final @Nullable Slot[] NO_SLOTS = {};

    private final Realm realm;
    // A hash table with linear probing. A name without a slot is left to Rhino.
    private @Nullable String[] names = NO_NAMES;
    private @Nullable Slot[] slots = NO_SLOTS;
    private int count = MAX_NAMES;
    /** Whether any table may depend on this one's members. */
    private boolean searched;

    Prototype(Realm realm) {
        this.realm = realm;
    }

    static Set<Prototype> newWeakSet() {
        return Collections.newSetFromMap(new WeakHashMap<>());
    }

    /** Returns the value that an instance inherits, or {@code NOT_FOUND} to have Rhino look for it. */
    @SuppressWarnings("ReferenceEquality") // The names in compiled scripts are constants.
    Object inherited(String name, int hash) {
        int at = hash & (PLACES - 1);
        Slot slot = names[at] == name ? slots[at] : find(name);
        return slot == null ? NOT_FOUND : slot.getValue(this);
    }

    @Override
    protected boolean putOwnProperty(String name, Scriptable start, Object value, boolean strict) {
        if (equals(start) && !has(name, this)) {
            changeLayout();
        }
        return super.putOwnProperty(name, start, value, strict);
    }

    @Override
    protected boolean putOwnProperty(int index, Scriptable start, Object value, boolean strict) {
        if (equals(start) && !has(index, this)) {
            changeLayout();
        }
        return super.putOwnProperty(index, start, value, strict);
    }

    @Override
    protected boolean putOwnProperty(Symbol key, Scriptable start, Object value, boolean strict) {
        if (equals(start) && !has(key, this)) {
            changeLayout();
        }
        return super.putOwnProperty(key, start, value, strict);
    }

    @Override
    protected boolean defineOwnProperty(Context cx, Object id, DescriptorInfo descriptor, boolean validate) {
        boolean defined = super.defineOwnProperty(cx, id, descriptor, validate);
        // Afterwards, since the id's toString is a script's, and may fill the cache again.
        changeLayout();
        return defined;
    }

    @Override
    public void setGetterOrSetter(@Nullable Object name, int index, Callable accessor, boolean isSetter) {
        changeLayout();
        super.setGetterOrSetter(name, index, accessor, isSetter);
    }

    @Override
    public void putConst(String name, Scriptable start, Object value) {
        changeLayout();
        super.putConst(name, start, value);
    }

    @Override
    public void defineConst(String name, Scriptable start) {
        changeLayout();
        super.defineConst(name, start);
    }

    @Override
    public void delete(String name) {
        changeLayout();
        super.delete(name);
    }

    @Override
    public void setPrototype(@Nullable Scriptable prototype) {
        changeLayout();
        super.setPrototype(prototype);
    }

    /** Makes every prototype forget, unless none can have seen this one: making a class costs the others nothing. */
    private void changeLayout() {
        if (searched) {
            searched = false;
            // At once, since an old slot would keep its value alive.
            realm.prototypesWithTables.forEach(Prototype::forget);
            realm.prototypesWithTables = newWeakSet();
        }
    }

    private void forget() {
        names = NO_NAMES;
        slots = NO_SLOTS;
        count = MAX_NAMES;
    }

    private @Nullable Slot find(String name) {
        if (count == MAX_NAMES) {
            names = new String[PLACES];
            slots = new Slot[PLACES];
            count = 0;
            realm.prototypesWithTables.add(this);
        }
        int at = name.hashCode() & (PLACES - 1);
        while (names[at] != null && !name.equals(names[at])) {
            at = (at + 1) & (PLACES - 1);
        }
        if (names[at] == null) {
            slots[at] = search(name);
            names[at] = name;
            count++;
        }
        return slots[at];
    }

    private @Nullable Slot search(String name) {
        for (Scriptable each = this; each instanceof Prototype owner; each = owner.getPrototype()) {
            owner.searched = true;
            if (owner.has(name, owner)) {
                Slot slot = owner.querySlot(Context.getCurrentContext(), name);
                // For ++ Rhino assigns to the object that gave it the value, which would pass by a setter or a lock.
                boolean plain = slot != null && slot.getClass() == Slot.class;
                return plain && (owner.getAttributes(name) & READONLY) == 0 ? slot : null;
            }
        }
        return null;
    }
}
