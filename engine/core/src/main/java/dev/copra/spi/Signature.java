package dev.copra.spi;

/** Takes down one constructor or method. Each method returns this. */
public abstract class Signature {
    /** For the engine. */
    protected Signature() {}

    /** Adds a parameter. */
    public abstract Signature takes(String name, ScriptType type);

    /** Adds a last parameter that takes any number of arguments; its type is the array's. */
    public abstract Signature takesMany(String name, ScriptType array);

    /** Gives the result, of a member that has one. */
    public abstract Signature returns(ScriptType type);

    /**
     * Names the factory methods that a constructor yields, or an {@code init…} method after the constructor without
     * parameters. Those called {@code create} also serve for {@code new} and {@code _super}.
     */
    public abstract Signature creates(String... factories);
}
