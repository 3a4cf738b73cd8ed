package dev.copra.script.internal;

import dev.copra.spi.Binding;
import dev.copra.spi.ScriptType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What scripts may use of one class. Its maps hold what the class adds; the rest is its {@link #parent}'s. */
public final class BoundClass {
    /** The name of the factory methods that also serve for {@code new} and {@code _super}. */
    public static final String CREATE = "create";

    public final Class<?> javaType;
    public final @Nullable BoundClass parent;

    final Binding<Object> binding;
    final Map<String, BoundMethod> methods = new LinkedHashMap<>();
    final Map<String, BoundMethod> functions = new LinkedHashMap<>();
    final Map<String, BoundMethod> factories = new LinkedHashMap<>();
    final Map<String, BoundProperty> properties = new LinkedHashMap<>();
    final Map<String, BoundMethod> constants = new LinkedHashMap<>();
    final List<ScriptType> nestedEnums = new ArrayList<>();
    final List<ScriptType> usedEnums = new ArrayList<>();
    String namespace = "";
    String name = "";
    /** The constructor without parameters, which comes before an {@code init…} method. */
    @Nullable
    Overload blank;
    /** The constructor of a value, from its properties. */
    @Nullable
    Overload assembler;

    List<String> propertyNames = List.of();

    BoundClass(Class<?> javaType, @Nullable BoundClass parent, Binding<Object> binding) {
        this.javaType = javaType;
        this.parent = parent;
        this.binding = binding;
    }

    public String namespace() {
        return namespace;
    }

    public String name() {
        return name;
    }

    /** Returns whether scripts see plain objects or tables, with the {@link #properties}, in place of instances. */
    public boolean isValue() {
        return assembler != null;
    }

    /** Returns the instance methods. One that adds an overload also has the inherited ones. */
    public Map<String, BoundMethod> methods() {
        return methods;
    }

    /** Returns the static methods. A value's own methods are among them, and take the value first. */
    public Map<String, BoundMethod> functions() {
        return functions;
    }

    /** Returns {@code create} and its kin, for {@link Frame#create}. They are not inherited. */
    public Map<String, BoundMethod> factories() {
        return factories;
    }

    public Map<String, BoundProperty> properties() {
        return properties;
    }

    /** Returns the constants, each as a static method with no parameters. */
    public Map<String, BoundMethod> constants() {
        return constants;
    }

    /** Returns the enums that are members of the class, by their simple names. See {@link Bridge#constantsOf}. */
    public List<ScriptType> nestedEnums() {
        return nestedEnums;
    }

    /** Returns the other enums that its members name, which belong in its namespace by their simple names. */
    public List<ScriptType> usedEnums() {
        return usedEnums;
    }

    /** Returns an instance method, inherited or not. */
    public @Nullable BoundMethod findMethod(String name) {
        BoundMethod own = methods.get(name);
        return own != null || parent == null ? own : parent.findMethod(name);
    }

    /** Returns a property, inherited or not. */
    public @Nullable BoundProperty findProperty(String name) {
        BoundProperty own = properties.get(name);
        return own != null || parent == null ? own : parent.findProperty(name);
    }

    /** Returns the name as scripts write it, such as {@code cc.Sprite}. */
    @Override
    public String toString() {
        return namespace + "." + name;
    }
}
