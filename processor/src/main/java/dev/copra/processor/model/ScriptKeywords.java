package dev.copra.processor.model;

import java.util.Set;

/** The words that are names in Java but not in a script language. */
public final class ScriptKeywords {
    public static final Set<String> JAVASCRIPT = Set.of(
            "arguments",
            "await",
            "debugger",
            "delete",
            "eval",
            "export",
            "function",
            "in",
            "let",
            "typeof",
            "var",
            "with",
            "yield");
    public static final Set<String> LUA =
            Set.of("and", "elseif", "end", "function", "in", "local", "nil", "not", "or", "repeat", "then", "until");

    private ScriptKeywords() {}
}
