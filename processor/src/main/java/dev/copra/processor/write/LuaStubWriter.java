package dev.copra.processor.write;

import dev.copra.processor.model.Binding;
import dev.copra.processor.model.BoundMember;
import dev.copra.processor.model.BoundMember.Sort;
import dev.copra.processor.model.BoundType;
import dev.copra.processor.model.Doc;
import dev.copra.processor.model.ScriptKeywords;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the Lua language server's definitions of one class. */
final class LuaStubWriter {
    private static final Pattern NOT_IN_NAME = Pattern.compile("\\W");

    private final Binding binding;
    private final StringBuilder text = new StringBuilder();

    LuaStubWriter(Binding binding) {
        this.binding = binding;
    }

    String write() {
        String namespace = binding.namespace();
        line("---@meta");
        line("-- " + Code.banner(binding));
        line("");
        line("---@class " + namespace);
        line(namespace + " = {}");
        line("");
        comment(StubDoc.of(binding.doc()));
        line("---@class " + binding.fullName() + (binding.parent().isEmpty() ? "" : " : " + binding.parent()));
        for (Binding.Property property : binding.properties()) {
            Doc doc = StubWriter.docOf(property, binding);
            field(property.name(), property.getter().result(), doc);
        }
        binding.members(Sort.CONSTANT)
                .forEach(constant -> field(constant.scriptName(), constant.result(), constant.doc()));
        line(index(namespace, binding.scriptName()) + " = {}");
        for (BoundMember creator : binding.members()) {
            creator.factories().forEach(factory -> function(factory, creator, binding.fullName()));
        }
        for (BoundMember method : binding.members(Sort.METHOD, Sort.FUNCTION, Sort.VALUE_METHOD)) {
            // As in cocos2d-x, a method with no result returns its object.
            String instead = method.sort() == Sort.METHOD ? "self" : "";
            function(
                    method.scriptName(),
                    method,
                    method.result().kind() == BoundType.Kind.VOID ? instead : type(method.result()));
        }
        binding.enums().forEach(nested -> constants(table(), nested));
        binding.looseEnums().forEach(loose -> constants(namespace, loose));
        return text.toString();
    }

    private String table() {
        return index(binding.namespace(), binding.scriptName());
    }

    private void field(String name, BoundType type, Doc doc) {
        String summary = String.join(" ", StubDoc.of(doc).lines());
        line("---@field " + key(name) + " " + type(type) + (summary.isEmpty() ? "" : " # " + summary));
    }

    private void constants(String owner, BoundType enumeration) {
        String name = StubWriter.simpleName(enumeration);
        line("");
        line("---@class " + owner + "." + name);
        enumeration.names().forEach(constant -> line("---@field " + key(constant) + " integer"));
        line(index(owner, name) + " = {}");
    }

    private void function(String name, BoundMember member, String result) {
        StubDoc doc = StubDoc.of(member.doc());
        line("");
        comment(doc);
        List<String> variables = new ArrayList<>();
        for (BoundMember.Parameter parameter : member.parameters()) {
            boolean takesMany = member.takesMany(variables.size());
            String mark = StubWriter.isOptional(member, variables.size()) && !takesMany ? "? " : " ";
            String variable = takesMany ? "..." : variable(parameter.name());
            String type = type(takesMany ? parameter.type().first() : parameter.type());
            line("---@param " + variable + mark + type + note(doc.parameters().getOrDefault(parameter.name(), "")));
            variables.add(variable);
        }
        if (!result.isEmpty()) {
            line("---@return " + result + note(doc.result()));
        }
        if (isName(name)) {
            line("function " + table() + ":" + name + "(" + String.join(", ", variables) + ") end");
        } else {
            variables.add(0, "self");
            line(index(table(), name) + " = function(" + String.join(", ", variables) + ") end");
        }
    }

    private static String type(BoundType type) {
        String bare = switch (type.kind()) {
            case VOID -> "nil";
            case ANY -> "any";
            case BOOLEAN -> "boolean";
            case NUMBER -> "number";
            case ENUM -> "integer";
            case CHARACTER, STRING -> "string";
            case OBJECT, VALUE -> type.scriptName().isEmpty() ? "any" : type.scriptName();
            case LIST, SET, ARRAY -> grouped(type(type.first())) + "[]";
            case MAP -> "table<string, " + type(type.first()) + ">";
            case CALLBACK ->
                type.scriptName().isEmpty() ? callback(type) : grouped(callback(type)) + "|" + type.scriptName();
        };
        return type.nullness() == BoundType.Nullness.MARKED && !bare.equals("any") ? grouped(bare) + "|nil" : bare;
    }

    private static String callback(BoundType callback) {
        String result = callback.first().kind() == BoundType.Kind.VOID ? "" : ": " + type(callback.first());
        return IntStream.range(0, callback.names().size())
                .mapToObj(i -> variable(callback.names().get(i)) + ": "
                        + grouped(type(callback.parameters().get(i))))
                .collect(Collectors.joining(", ", "fun(", ")" + result));
    }

    private static String grouped(String type) {
        return type.contains("|") || type.startsWith("fun(") ? "(" + type + ")" : type;
    }

    private static String note(String text) {
        return text.isEmpty() ? "" : " # " + text;
    }

    /** LuaJIT takes any letter beyond ASCII in a name, as Java does. */
    private static boolean isName(String name) {
        return !name.contains("$") && !ScriptKeywords.LUA.contains(name);
    }

    private static String key(String name) {
        return isName(name) ? name : "[\"" + name + "\"]";
    }

    private static String index(String table, String name) {
        return table + (isName(name) ? "." : "") + key(name);
    }

    private static String variable(String name) {
        return isName(name) && !name.equals("self")
                ? name
                : NOT_IN_NAME.matcher(name).replaceAll("_") + "_";
    }

    private void comment(StubDoc doc) {
        doc.lines().forEach(each -> line(("--- " + each).stripTrailing()));
        if (doc.deprecated()) {
            line("---@deprecated");
        }
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
