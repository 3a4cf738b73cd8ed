package dev.copra.spi;

/** Takes down what scripts may use of one class. */
public abstract class Members {
    /** For the engine. */
    protected Members() {}

    /** Names the class. This comes first. */
    public abstract void name(String namespace, String name);

    /** Reports a constructor, which only a {@link Signature#creates} lets scripts call. */
    public abstract Signature constructor(int member);

    /** Reports an instance method. */
    public abstract Signature method(int member, String name);

    /** Reports a static method. */
    public abstract Signature function(int member, String name);

    /** Reports a static field that never changes. */
    public abstract void constant(int member, String name, ScriptType type);

    /** Reports a property that can only be read. */
    public abstract void property(int getter, String name, ScriptType type);

    /** Reports a property that can be read and written. */
    public abstract void property(int getter, int setter, String name, ScriptType type);

    /** Reports that the class is a value, which a constructor makes from its properties in their order. */
    public abstract void value(int constructor);

    /** Reports an enum that is nested in the class. */
    public abstract void nested(ScriptType enumeration);
}
