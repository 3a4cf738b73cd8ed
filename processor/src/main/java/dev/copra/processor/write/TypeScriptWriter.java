package dev.copra.processor.write;

import dev.copra.processor.model.Binding;
import dev.copra.processor.model.BoundMember;
import dev.copra.processor.model.BoundMember.Sort;
import dev.copra.processor.model.BoundType;
import dev.copra.processor.model.Doc;
import dev.copra.processor.model.ScriptKeywords;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the TypeScript declarations of one class, which merge with those of the others in its namespace. */
final class TypeScriptWriter {
    private final Binding binding;
    private final StringBuilder text = new StringBuilder();
    private int depth;

    TypeScriptWriter(Binding binding) {
        this.binding = binding;
    }

    String write() {
        String name = binding.scriptName();
        line("// " + Code.banner(binding));
        open("declare namespace " + binding.namespace());
        comment(binding.doc(), List.of());
        open("interface " + name + (binding.parent().isEmpty() ? "" : " extends " + binding.parent()));
        binding.properties().forEach(this::property);
        binding.members(Sort.METHOD).stream()
                .collect(Collectors.groupingBy(BoundMember::scriptName, LinkedHashMap::new, Collectors.toList()))
                .forEach(this::method);
        close("");
        boolean isExtensible = binding.assembler() == null
                && binding.members().stream()
                        .anyMatch(member -> !member.factories().isEmpty());
        open("interface " + name + "Class"
                + (isExtensible ? " extends cc.Extensible<" + binding.fullName() + ">" : ""));
        statics();
        close("");
        comment(binding.doc(), List.of());
        line("var " + name + ": " + name + "Class;");
        for (BoundType loose : binding.looseEnums()) {
            String enumName = StubWriter.simpleName(loose);
            open("interface " + enumName + "Constants");
            constants(loose);
            close("");
            line("var " + enumName + ": " + enumName + "Constants;");
        }
        close("");
        return text.toString();
    }

    private void property(Binding.Property property) {
        comment(StubWriter.docOf(property, binding), List.of());
        boolean isFixed = property.setter() == null && binding.assembler() == null;
        line((isFixed ? "readonly " : "") + property.name() + ": "
                + type(property.getter().result()) + ";");
    }

    private void method(String name, List<BoundMember> overloads) {
        if (!binding.inheritedNames().contains(name)) {
            overloads.forEach(overload -> function(name, overload, type(overload.result())));
            return;
        }
        // Declaring the method anew would hide the inherited overloads.
        open(name + ": " + binding.parent() + "[\"" + name + "\"] &");
        overloads.forEach(overload -> function("", overload, type(overload.result())));
        close(";");
    }

    private void statics() {
        if (binding.assembler() == null) {
            line("readonly prototype: " + binding.fullName() + ";");
        }
        for (BoundMember creator : binding.members()) {
            if (creator.factories().contains("create")) {
                function("new ", creator, binding.fullName());
            }
            creator.factories().forEach(factory -> function(factory, creator, binding.fullName()));
        }
        binding.members(Sort.FUNCTION, Sort.VALUE_METHOD)
                .forEach(function -> function(function.scriptName(), function, type(function.result())));
        for (BoundMember constant : binding.members(Sort.CONSTANT)) {
            comment(constant.doc(), List.of());
            line("readonly " + constant.scriptName() + ": " + type(constant.result()) + ";");
        }
        for (BoundType nested : binding.enums()) {
            open("readonly " + StubWriter.simpleName(nested) + ":");
            constants(nested);
            close(";");
        }
    }

    private void constants(BoundType enumeration) {
        enumeration.names().forEach(constant -> line("readonly " + constant + ": number;"));
    }

    private void function(String name, BoundMember member, String result) {
        comment(member.doc(), member.parameters());
        List<String> parameters = new ArrayList<>();
        for (BoundMember.Parameter parameter : member.parameters()) {
            int index = parameters.size();
            String variable = variable(parameter.name());
            if (member.takesMany(index)) {
                parameters.add("..." + variable + ": " + list(parameter.type().first()));
            } else {
                parameters.add(
                        variable + (StubWriter.isOptional(member, index) ? "?: " : ": ") + type(parameter.type()));
            }
        }
        line(name + "(" + String.join(", ", parameters) + "): " + result + ";");
    }

    private static String type(BoundType type) {
        String bare = switch (type.kind()) {
            case VOID -> "void";
            case ANY -> "any";
            case BOOLEAN -> "boolean";
            case NUMBER, ENUM -> "number";
            case CHARACTER, STRING -> "string";
            case OBJECT, VALUE -> type.scriptName().isEmpty() ? "any" : type.scriptName();
            case LIST, SET, ARRAY -> list(type.first());
            case MAP -> "{ [key: string]: " + type(type.first()) + " }";
            case CALLBACK -> callback(type) + (type.scriptName().isEmpty() ? "" : " | " + type.scriptName());
        };
        return type.nullness() == BoundType.Nullness.MARKED && !bare.equals("any") ? bare + " | null" : bare;
    }

    private static String list(BoundType element) {
        String type = type(element);
        return (type.contains(" | ") ? "(" + type + ")" : type) + "[]";
    }

    private static String callback(BoundType callback) {
        return IntStream.range(0, callback.names().size())
                .mapToObj(i -> variable(callback.names().get(i)) + ": "
                        + type(callback.parameters().get(i)))
                .collect(Collectors.joining(", ", "((", ") => " + type(callback.first()) + ")"));
    }

    private static String variable(String name) {
        return ScriptKeywords.JAVASCRIPT.contains(name) ? name + "_" : name;
    }

    private void comment(Doc source, List<BoundMember.Parameter> parameters) {
        StubDoc doc = StubDoc.of(source);
        List<String> lines = new ArrayList<>(doc.lines());
        parameters.stream()
                .map(BoundMember.Parameter::name)
                .filter(doc.parameters()::containsKey)
                .forEach(name -> lines.add(
                        "@param " + variable(name) + " " + doc.parameters().get(name)));
        if (!doc.result().isEmpty()) {
            lines.add("@returns " + doc.result());
        }
        if (doc.deprecated()) {
            lines.add("@deprecated");
        }
        // Taking tags out may have brought these two together.
        lines.replaceAll(line -> line.replace("*/", "*&#47;"));
        if (lines.size() == 1) {
            line("/** " + lines.get(0) + " */");
        } else if (!lines.isEmpty()) {
            line("/**");
            lines.forEach(each -> line((" * " + each).stripTrailing()));
            line(" */");
        }
    }

    private void open(String header) {
        line(header + " {");
        depth++;
    }

    private void close(String after) {
        depth--;
        line("}" + after);
    }

    private void line(String line) {
        text.append("  ".repeat(depth)).append(line).append('\n');
    }
}
