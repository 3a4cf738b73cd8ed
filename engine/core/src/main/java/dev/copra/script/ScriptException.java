package dev.copra.script;

import org.jspecify.annotations.Nullable;

/** An error in a script, or a script that cannot run. Its message has the file, the line, the cause and the stack. */
public final class ScriptException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final String file;
    private final int line;
    private final String scriptStack;

    /** Describes an error. An unknown file or stack is empty, and an unknown line is 0. */
    public ScriptException(String reason, String file, int line, String scriptStack, @Nullable Throwable cause) {
        super(place(file, line) + reason + (scriptStack.isBlank() ? "" : "\n" + scriptStack.stripTrailing()), cause);
        this.reason = reason;
        this.file = file;
        this.line = line;
        this.scriptStack = scriptStack;
    }

    /** Returns what went wrong, without the place. */
    public String getReason() {
        return reason;
    }

    /** Returns the name of the script's file. */
    public String getFile() {
        return file;
    }

    /** Returns the line, counted from 1. */
    public int getLine() {
        return line;
    }

    /** Returns the script's calls, a line each, innermost first. */
    public String getScriptStack() {
        return scriptStack;
    }

    private static String place(String file, int line) {
        return file.isEmpty() ? "" : file + (line > 0 ? ":" + line : "") + ": ";
    }
}
