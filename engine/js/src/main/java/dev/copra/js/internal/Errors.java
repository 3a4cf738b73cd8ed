package dev.copra.js.internal;

import dev.copra.platform.internal.Log;
import dev.copra.script.ScriptException;
import dev.copra.script.internal.CallException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.EcmaError;
import org.mozilla.javascript.EvaluatorException;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.ScriptStackElement;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** Errors on their way between Java and script. Their place is always in the game's code, never in the prelude. */
final class Errors {
    static final String RECURSION = "too much recursion";

    private static final int MAX_FRAMES = 16;

    private static final Pattern OVERFLOW =
            Pattern.compile("Exceeded maximum stack depth|java\\.lang\\.StackOverflowError");
    /** The name of a method that Rhino compiled: the function's name, then a number. */
    private static final Pattern COMPILED = Pattern.compile("_c_(.*)_\\d+");

    private static final Pattern NEWER = Pattern.compile(
            "\\b(class|import|export|async|await|new\\.target)\\b|\\.\\.\\.|\\bfor\\s*\\(\\s*const\\b|[{,]\\s*\\[.*]\\s*:");

    private Errors() {}

    /** Initialises the classes that report an error. One that first ran on a full stack would stay broken. */
    static void prepare() {
        ScriptException unused = toJava(error(RECURSION));
    }

    static EcmaError error(String message) {
        return raise("Error", message, null);
    }

    static EcmaError typeError(String message) {
        return raise("TypeError", message, null);
    }

    /** Returns a call's failure as an error that the script can catch. */
    static RhinoException toScript(CallException failure) {
        return raise(failure.getCause() == null ? "TypeError" : "Error", failure.getMessage(), failure.getCause());
    }

    /** Returns the error of a script that Java called, for the script that called Java: it catches what was thrown. */
    static RhinoException toScript(ScriptException error) {
        return error.getCause() instanceof RhinoException original
                ? original
                : raise("Error", error.getMessage(), error);
    }

    static ScriptException toJava(RhinoException error) {
        if (error.getCause() instanceof ScriptException original && original.getLine() > 0) {
            return original;
        }
        List<ScriptStackElement> stack = ownFrames(Arrays.asList(error.getScriptStack()));
        String reason = OVERFLOW.matcher(error.details()).find() ? RECURSION : error.details();
        return stack.isEmpty()
                ? new ScriptException(reason, Objects.toString(error.sourceName(), ""), error.lineNumber(), "", error)
                : describe(reason, stack, error);
    }

    /** Compiled script has its frames on Java's stack. */
    static ScriptException toJava(StackOverflowError error) {
        List<ScriptStackElement> stack = new ArrayList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            Matcher name = COMPILED.matcher(frame.getMethodName());
            if (name.matches() && frame.getLineNumber() > 0) {
                stack.add(new ScriptStackElement(frame.getFileName(), name.group(1), frame.getLineNumber()));
            }
        }
        if (stack.size() > 1) {
            // The innermost call overflowed on its way in, and may have no line of its own yet.
            stack.remove(0);
        }
        return stack.isEmpty() ? new ScriptException(RECURSION, "", 0, "", null) : describe(RECURSION, stack, null);
    }

    /** Returns what to report for a source that does not compile. */
    static ScriptException ofSyntax(EvaluatorException error) {
        String reason = "SyntaxError: " + error.details();
        String line = Objects.toString(error.lineSource(), "").trim();
        if (NEWER.matcher(line).find()) {
            reason += ". Copra runs ES5 and only some newer syntax; a compiler such as tsc or Babel can turn the rest"
                    + " into ES5.";
        }
        if (!line.isEmpty() && line.length() <= 200) {
            reason += "\n    " + line;
        }
        return new ScriptException(reason, Objects.toString(error.sourceName(), ""), error.lineNumber(), "", null);
    }

    static void logRejection(Object reason) {
        String stack = reason instanceof Scriptable error
                        && ScriptableObject.getProperty(error, "stack") instanceof CharSequence text
                ? "\n" + text
                : "";
        Log.error(("A promise was rejected, and nothing handles that: " + Context.toString(reason) + stack).trim());
    }

    /** Returns the file and line in the game's code that is running, followed by a colon, or else "". */
    static String currentPlace() {
        EcmaError here = raise("Error", "", null);
        return here.lineNumber() > 0 ? here.sourceName() + ":" + here.lineNumber() + ": " : "";
    }

    private static EcmaError raise(String type, @Nullable String message, @Nullable Throwable cause) {
        EcmaError error = ScriptRuntime.constructError(type, String.valueOf(message), null, 0, null, 0);
        List<ScriptStackElement> stack = ownFrames(Arrays.asList(error.getScriptStack()));
        if (!stack.isEmpty()) {
            error.initSourceName(stack.get(0).fileName);
            error.initLineNumber(stack.get(0).lineNumber);
        }
        if (cause != null) {
            error.initCause(cause);
        }
        return error;
    }

    private static List<ScriptStackElement> ownFrames(List<ScriptStackElement> stack) {
        return stack.stream()
                .filter(frame -> frame.lineNumber > 0 && !Prelude.isPart(frame.fileName))
                .collect(Collectors.toList());
    }

    private static ScriptException describe(String reason, List<ScriptStackElement> stack, @Nullable Throwable cause) {
        StringBuilder text = new StringBuilder();
        for (ScriptStackElement frame : stack.subList(0, Math.min(stack.size(), MAX_FRAMES))) {
            String place = frame.fileName + ":" + frame.lineNumber;
            String name = Objects.toString(frame.functionName, "");
            text.append("    at ")
                    .append(name.isEmpty() || name.equals("anonymous") ? place : name + " (" + place + ")")
                    .append('\n');
        }
        if (stack.size() > MAX_FRAMES) {
            text.append("    ...\n");
        }
        return new ScriptException(reason, stack.get(0).fileName, stack.get(0).lineNumber, text.toString(), cause);
    }
}
