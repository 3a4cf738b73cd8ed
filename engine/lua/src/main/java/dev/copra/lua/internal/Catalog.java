package dev.copra.lua.internal;

import dev.copra.script.internal.BoundClass;
import dev.copra.script.internal.BoundMethod;
import dev.copra.script.internal.BoundProperty;
import dev.copra.script.internal.Bridge;
import dev.copra.script.internal.Peer;
import dev.copra.spi.ScriptType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Numbers the bound classes and their members, and describes them to {@code runtime/classes.lua}. */
final class Catalog {
    private final Bridge bridge;
    private final List<Member> members = new ArrayList<>();
    private final IdentityHashMap<BoundClass, Integer> classNumbers = new IdentityHashMap<>();

    Catalog(Bridge bridge) {
        this.bridge = bridge;
    }

    Member member(int number) {
        return members.get(number);
    }

    /** Returns 0 for no class. */
    int numberOf(@Nullable BoundClass type) {
        return classNumbers.getOrDefault(type, 0);
    }

    /** Numbers a class, and returns its description. */
    Map<String, Object> add(BoundClass type) {
        classNumbers.put(type, classNumbers.size() + 1);
        Function<Object, Peer> newPeer = created -> bridge.interpreter().newPeer(created, type);
        Map<String, Object> description = new HashMap<>();
        description.put("number", numberOf(type));
        description.put("parent", numberOf(type.parent));
        description.put("namespace", type.namespace());
        description.put("name", type.name());
        description.put("methods", number(type.methods(), true, null));
        description.put("functions", number(type.functions(), false, null));
        description.put("factories", number(type.factories(), false, newPeer));
        description.put("constants", number(type.constants(), false, null));
        description.put("nestedEnums", enums(type.nestedEnums()));
        description.put("usedEnums", enums(type.usedEnums()));
        description.put("createsBlank", createsBlank(type));
        if (type.isValue()) {
            description.put("fields", List.copyOf(type.properties().keySet()));
        } else {
            description.put("properties", properties(type));
        }
        return description;
    }

    private Map<String, Integer> number(
            Map<String, BoundMethod> methods, boolean takeReceiver, @Nullable Function<Object, Peer> newPeer) {
        Map<String, Integer> numbers = new HashMap<>();
        methods.forEach((name, method) -> numbers.put(name, number(new Member(method, takeReceiver, newPeer))));
        return numbers;
    }

    private int number(Member member) {
        members.add(member);
        return members.size() - 1;
    }

    private Map<String, Object> properties(BoundClass type) {
        Map<String, Object> properties = new HashMap<>();
        for (BoundProperty property : type.properties().values()) {
            Map<String, Integer> accessors = new HashMap<>();
            accessors.put("get", number(new Member(property.getter(), true, null)));
            if (property.setter() != null) {
                accessors.put("set", number(new Member(property.setter(), true, null)));
            }
            properties.put(property.name(), accessors);
        }
        return properties;
    }

    private Map<String, Object> enums(List<ScriptType> types) {
        Map<String, Object> enums = new HashMap<>();
        types.forEach(type -> enums.put(type.javaType().getSimpleName(), bridge.constantsOf(type)));
        return enums;
    }

    private static boolean createsBlank(BoundClass type) {
        BoundMethod create = type.factories().get(BoundClass.CREATE);
        return create != null
                && create.overloads().stream()
                        .anyMatch(overload -> overload.parameters().isEmpty());
    }
}
