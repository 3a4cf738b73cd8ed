package dev.copra.spi;

import org.jspecify.annotations.Nullable;

/** The arguments of one call from a script, already converted to the declared types, and the place for its result. */
public abstract class Call {
    /** For the engine. */
    protected Call() {}

    /** Returns an argument of a primitive floating-point type. */
    public abstract double getDouble(int index);

    /** Returns an argument of type {@code float}. */
    public final float getFloat(int index) {
        return (float) getDouble(index);
    }

    /** Returns an argument of type {@code long}. */
    public final long getLong(int index) {
        return (long) getDouble(index);
    }

    /** Returns an argument of a smaller integral type. Bit masks above its maximum wrap around. */
    public final int getInt(int index) {
        return (int) getLong(index);
    }

    /** Returns an argument of type {@code boolean}. */
    public final boolean getBoolean(int index) {
        return this.<Boolean>get(index);
    }

    /** Returns an argument of type {@code char}. */
    public final char getChar(int index) {
        return this.<Character>get(index);
    }

    /** Returns an argument of any other type. It is null only where that was declared. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public abstract <V> V get(int index);

    /** Gives a result of a primitive numeric type. */
    public abstract void giveNumber(double result);

    /** Gives any other result. */
    public abstract void give(@Nullable Object result);
}
