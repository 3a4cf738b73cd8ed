package dev.copra.processor.read;

import dev.copra.processor.model.Binding;
import dev.copra.processor.model.BoundMember;
import dev.copra.processor.model.BoundType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Pairs getters with setters. */
final class ScriptProperties {
    private static final Pattern GETTER = Pattern.compile("(get|is)(\\p{Lu}.*)");

    private ScriptProperties() {}

    /** Returns a property for each getter among some methods, unless its name is taken. */
    static List<Binding.Property> of(List<BoundMember> methods, Predicate<String> isTaken) {
        Map<String, List<BoundMember>> byName =
                methods.stream().collect(Collectors.groupingBy(BoundMember::scriptName));
        Map<String, Binding.Property> properties = new LinkedHashMap<>();
        for (BoundMember getter : methods) {
            Matcher match = GETTER.matcher(getter.scriptName());
            if (!match.matches() || !isGetter(getter, match.group(1))) {
                continue;
            }
            BoundMember setter = byName.getOrDefault("set" + match.group(2), List.of()).stream()
                    .filter(method -> method.parameters().size() == 1
                            && method.parameters()
                                    .get(0)
                                    .type()
                                    .erased()
                                    .equals(getter.result().erased()))
                    .findFirst()
                    .orElse(null);
            String name = Names.decapitalised(match.group(2));
            if (!isTaken.test(name)) {
                properties.putIfAbsent(name, new Binding.Property(name, getter, setter));
            }
        }
        return List.copyOf(properties.values());
    }

    private static boolean isGetter(BoundMember method, String prefix) {
        BoundType.Kind result = method.result().kind();
        return method.parameters().isEmpty()
                && (prefix.equals("is") ? result == BoundType.Kind.BOOLEAN : result != BoundType.Kind.VOID);
    }
}
