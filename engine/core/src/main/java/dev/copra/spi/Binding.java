package dev.copra.spi;

/**
 * Opens one class to scripts of any language. The processor writes a public subclass, {@code XBinding}, beside each
 * scriptable class, and the engine finds it by that name. Inherited members come from the superclass's own binding.
 *
 * <p>Members go by numbers, which mean something within one binding alone.
 *
 * @param <T> the bound class
 */
public abstract class Binding<T> {
    /** For generated subclasses. */
    protected Binding() {}

    /** Reports the class and its members. */
    public abstract void declare(Members members);

    /** Calls a member of an object. */
    public void call(int member, T self, Call call) throws Throwable {
        throw unknown(member);
    }

    /** Calls a constructor or a static member. */
    public void callStatic(int member, Call call) throws Throwable {
        throw unknown(member);
    }

    /** Returns a script's function as the interface that {@link ScriptType#callback} gave a number. */
    public Object adapt(int callback, Callback function) {
        throw unknown(callback);
    }

    /** Returns what to throw for a number that was not declared. */
    protected final RuntimeException unknown(int number) {
        return new IllegalArgumentException(getClass().getName() + " has declared no number " + number + ".");
    }
}
