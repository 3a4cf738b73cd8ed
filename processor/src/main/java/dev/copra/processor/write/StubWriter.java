package dev.copra.processor.write;

import com.palantir.javapoet.ClassName;
import dev.copra.processor.model.Binding;
import dev.copra.processor.model.BoundMember;
import dev.copra.processor.model.BoundType;
import dev.copra.processor.model.Doc;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Gives the declarations that let editors complete a scriptable class. */
public final class StubWriter {
    private static final String FOLDER = "META-INF/copra/stubs/";

    private StubWriter() {}

    /** Returns the text of each file, by its path among the classes. */
    public static Map<String, String> write(Binding binding) {
        String name = binding.subject().sibling("").canonicalName();
        return new TreeMap<>(Map.of(
                FOLDER + "js/" + name + ".d.ts", new TypeScriptWriter(binding).write(),
                FOLDER + "lua/" + name + ".lua", new LuaStubWriter(binding).write()));
    }

    static String simpleName(BoundType enumeration) {
        return ((ClassName) enumeration.erased()).simpleName();
    }

    /** Returns whether a script may leave a parameter out: it and all after it are marked as nullable. */
    static boolean isOptional(BoundMember member, int index) {
        return IntStream.range(index, member.parameters().size())
                .allMatch(i -> member.takesMany(i)
                        || member.parameters().get(i).type().nullness() == BoundType.Nullness.MARKED);
    }

    /** A record documents its components in its own comment. */
    static Doc docOf(Binding.Property property, Binding binding) {
        return binding.assembler() == null
                ? property.getter().doc()
                : new Doc(StubDoc.of(binding.doc()).parameters().getOrDefault(property.name(), ""), false);
    }
}
