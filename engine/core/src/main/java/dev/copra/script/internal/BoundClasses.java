package dev.copra.script.internal;

import dev.copra.spi.ScriptType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The classes and enums that the scripts of one game may use. */
public final class BoundClasses {
    private final Map<Class<?>, BoundClass> byType = new LinkedHashMap<>();
    private final Map<String, BoundClass> byName = new HashMap<>();
    private final Map<Class<?>, ScriptType> enums = new HashMap<>();
    private final Map<Class<?>, Optional<BoundClass>> nearest = new HashMap<>();

    private final List<String> calledNames = new ArrayList<>();

    /** Returns them all, each after its parent. */
    public List<BoundClass> all() {
        return List.copyOf(byType.values());
    }

    /** Returns the class with a name such as {@code cc.Sprite}. */
    public @Nullable BoundClass named(String name) {
        return byName.get(name);
    }

    /** Returns the most specific bound class that an instance of a Java class is, or else a bound interface. */
    public @Nullable BoundClass nearest(Class<?> type) {
        Optional<BoundClass> known = nearest.get(type);
        if (known == null) {
            known = search(type);
            nearest.put(type, known);
        }
        return known.orElse(null);
    }

    /** Returns a number above 0 that stands for an overload's name. It is cheaper to store than the name. */
    int numberOfName(Overload overload) {
        if (overload.nameNumber == 0) {
            calledNames.add(overload.name);
            overload.nameNumber = calledNames.size();
        }
        return overload.nameNumber;
    }

    String nameOfNumber(int number) {
        return calledNames.get(number - 1);
    }

    @Nullable
    ScriptType enumeration(Class<?> type) {
        return enums.get(type);
    }

    /** Binds classes and those that they lead to, and returns the new ones, each after its parent. */
    List<BoundClass> bind(List<Class<?>> classes) {
        int before = byType.size();
        Deque<Class<?>> named = new ArrayDeque<>();
        try {
            classes.forEach(type -> load(type, named));
            while (!named.isEmpty()) {
                loadNearest(named.remove(), named);
            }
        } catch (RuntimeException e) {
            // Half a binding would name classes that are not there.
            for (BoundClass added : all().subList(before, byType.size())) {
                byType.remove(added.javaType);
                byName.remove(added.toString());
            }
            throw e;
        } finally {
            nearest.clear();
        }
        return all().subList(before, byType.size());
    }

    private @Nullable BoundClass loadNearest(@Nullable Class<?> type, Deque<Class<?>> named) {
        if (type == null) {
            return null;
        }
        return byType.containsKey(type) || BindingLoader.isScriptable(type)
                ? load(type, named)
                : loadNearest(type.getSuperclass(), named);
    }

    private BoundClass load(Class<?> type, Deque<Class<?>> named) {
        BoundClass known = byType.get(type);
        if (known != null) {
            return known;
        }
        BoundClass bound = new BoundClass(type, loadNearest(type.getSuperclass(), named), BindingLoader.load(type));
        Declarations.read(bound).forEach(use -> note(use, bound, named));
        BoundClass namesake = byName.putIfAbsent(bound.toString(), bound);
        if (namesake != null) {
            throw new IllegalStateException("Scripts would know both " + namesake.javaType.getName() + " and "
                    + type.getName() + " as " + bound + ". Give one a @ScriptName, or another namespace.");
        }
        byType.put(type, bound);
        return bound;
    }

    private void note(ScriptType use, BoundClass user, Deque<Class<?>> named) {
        Class<?> type = use.javaType();
        switch (use.kind()) {
            case OBJECT, VALUE, CALLBACK -> named.add(type);
            case ENUM -> {
                enums.putIfAbsent(type, use);
                Class<?> outer = type.getEnclosingClass();
                if (outer != null && BindingLoader.isScriptable(outer)) {
                    named.add(outer);
                } else if (user.usedEnums.stream().noneMatch(other -> other.javaType() == type)) {
                    user.usedEnums.add(use);
                }
            }
            default -> {}
        }
    }

    private Optional<BoundClass> search(Class<?> type) {
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            if (byType.containsKey(each)) {
                return Optional.of(byType.get(each));
            }
        }
        return byType.values().stream()
                .filter(bound -> bound.javaType.isAssignableFrom(type))
                .reduce((one, other) -> one.javaType.isAssignableFrom(other.javaType) ? other : one);
    }
}
