package dev.copra.script.internal;

import dev.copra.spi.Members;
import dev.copra.spi.ScriptType;
import dev.copra.spi.Signature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Fills a {@link BoundClass} from its binding. */
final class Declarations extends Members {
    private final BoundClass type;
    private final List<Overload> overloads = new ArrayList<>();

    private Declarations(BoundClass type) {
        this.type = type;
    }

    /** Fills the class, and returns every type that its members name, those inside other types included. */
    static List<ScriptType> read(BoundClass type) {
        Declarations declarations = new Declarations(type);
        type.binding.declare(declarations);
        return declarations.finish();
    }

    @Override
    public void name(String namespace, String name) {
        type.namespace = namespace;
        type.name = name;
    }

    @Override
    public Signature constructor(int member) {
        return overload(member, Overload.Sort.CONSTRUCTOR, "");
    }

    @Override
    public Signature method(int member, String name) {
        return add(type.methods, overload(member, Overload.Sort.INSTANCE, name));
    }

    @Override
    public Signature function(int member, String name) {
        return add(type.functions, overload(member, Overload.Sort.STATIC, name));
    }

    @Override
    public void constant(int member, String name, ScriptType of) {
        add(type.constants, overload(member, Overload.Sort.STATIC, name)).returns(of);
    }

    @Override
    public void property(int getter, String name, ScriptType of) {
        type.properties.put(name, new BoundProperty(name, of, accessor(getter, name, of, false), null));
    }

    @Override
    public void property(int getter, int setter, String name, ScriptType of) {
        type.properties.put(
                name, new BoundProperty(name, of, accessor(getter, name, of, false), accessor(setter, name, of, true)));
    }

    @Override
    public void value(int constructor) {
        Overload assembler = overload(constructor, Overload.Sort.CONSTRUCTOR, "");
        type.properties.values().forEach(property -> assembler.takes(property.name(), property.type()));
        type.assembler = assembler;
        type.propertyNames = List.copyOf(type.properties.keySet());
    }

    @Override
    public void nested(ScriptType enumeration) {
        type.nestedEnums.add(enumeration);
    }

    private BoundMethod accessor(int member, String name, ScriptType of, boolean sets) {
        // An accessor that is also a method keeps that name, by which a script may have overridden it.
        String method = overloads.stream()
                .filter(other -> other.member == member && other.sort == Overload.Sort.INSTANCE)
                .map(Overload::name)
                .findFirst()
                .orElse(name);
        Overload overload = overload(member, Overload.Sort.INSTANCE, method);
        if (sets) {
            overload.takes(name, of);
        } else {
            overload.returns(of);
        }
        BoundMethod accessor = new BoundMethod(type, name);
        accessor.add(overload);
        return accessor;
    }

    private Overload overload(int member, Overload.Sort sort, String name) {
        Overload overload = new Overload(type, member, sort, name);
        overloads.add(overload);
        return overload;
    }

    private Overload add(Map<String, BoundMethod> methods, Overload overload) {
        methods.computeIfAbsent(overload.name, name -> new BoundMethod(type, name))
                .add(overload);
        return overload;
    }

    private List<ScriptType> finish() {
        for (BoundMethod method : type.methods.values()) {
            BoundMethod inherited = type.parent == null ? null : type.parent.findMethod(method.name);
            if (inherited != null) {
                inherited.overloads().forEach(method::add);
            }
        }
        List<ScriptType> named = new ArrayList<>(type.nestedEnums);
        for (Overload overload : overloads) {
            if (overload.sort == Overload.Sort.CONSTRUCTOR && overload.parameters.length == 0) {
                type.blank = overload;
            }
            Collections.addAll(named, overload.parameters);
            named.add(overload.result);
        }
        for (int i = 0; i < named.size(); i++) {
            named.addAll(named.get(i).parts());
        }
        return named;
    }
}
