package dev.copra.script.internal;

import dev.copra.spi.ScriptType;
import dev.copra.spi.Signature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One constructor, method or accessor. */
public final class Overload extends Signature {
    enum Sort {
        CONSTRUCTOR,
        INSTANCE,
        STATIC
    }

    final BoundClass owner;
    final int member;
    final Sort sort;
    final String name;
    final List<String> parameterNames = new ArrayList<>();
    ScriptType[] parameters = {};
    boolean varargs;
    /** See {@link BoundClasses#numberOfName}. */
    int nameNumber;

    ScriptType result = ScriptType.VOID;

    Overload(BoundClass owner, int member, Sort sort, String name) {
        this.owner = owner;
        this.member = member;
        this.sort = sort;
        this.name = name;
    }

    /** Returns the name of a method; for a factory's overload, that of its {@code init…} method or else "". */
    public String name() {
        return name;
    }

    public List<ScriptType> parameters() {
        return List.of(parameters);
    }

    public ScriptType result() {
        return result;
    }

    @Override
    public Signature takes(String name, ScriptType type) {
        parameterNames.add(name);
        parameters = Arrays.copyOf(parameters, parameters.length + 1);
        parameters[parameters.length - 1] = type;
        return this;
    }

    @Override
    public Signature takesMany(String name, ScriptType array) {
        varargs = true;
        return takes(name, array);
    }

    @Override
    public Signature returns(ScriptType type) {
        result = type;
        return this;
    }

    @Override
    public Signature creates(String... factories) {
        for (String factory : factories) {
            owner.factories
                    .computeIfAbsent(factory, key -> new BoundMethod(owner, key))
                    .add(this);
        }
        return this;
    }

    /** Returns the number of parameters before any that takes many. */
    int fixedCount() {
        return varargs ? parameters.length - 1 : parameters.length;
    }

    /** Returns the type of the argument at an index. */
    ScriptType typeAt(int index) {
        return index < fixedCount()
                ? parameters[index]
                : parameters[parameters.length - 1].parts().get(0);
    }
}
