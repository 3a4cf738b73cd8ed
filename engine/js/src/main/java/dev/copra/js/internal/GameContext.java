package dev.copra.js.internal;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ErrorReporter;
import org.mozilla.javascript.Evaluator;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.Scriptable;

/** Rhino's settings for a game. */
final class GameContext extends Context {
    /** Bounds recursion in interpreted code, whose frames are on the heap. */
    private static final int MAX_FRAMES = 10_000;

    /** Android cannot load the classes that Rhino's compiler writes. */
    private final boolean interpretsAll =
            "Dalvik".equals(System.getProperty("java.vm.name")) || Boolean.getBoolean("copra.js.interpreted");

    GameContext() {
        super(new TopCalls());
        setLanguageVersion(VERSION_ECMASCRIPT);
        setInterpretedMode(true);
        setMaximumInterpreterStackDepth(MAX_FRAMES);
        setInterpretedMode(interpretsAll);
        setTrackUnhandledPromiseRejections(true);
        // Without this, a caught error would carry its Java exception, and with it getClass.
        setClassShutter(name -> false);
    }

    @Override
    public boolean hasFeature(int feature) {
        return switch (feature) {
            case FEATURE_E4X -> false;
            case FEATURE_LOCATION_INFORMATION_IN_ERROR, FEATURE_LITTLE_ENDIAN -> true;
            // This opens nothing, since the shutter hides every class. It lets a script catch a stack overflow.
            case FEATURE_ENHANCED_JAVA_ACCESS -> true;
            default -> super.hasFeature(feature);
        };
    }

    /** Every source comes through here, that of {@code eval} and {@code new Function} too. */
    @Override
    protected Object compileImpl(
            @Nullable Scriptable scope,
            String source,
            String name,
            int line,
            @Nullable Object securityDomain,
            boolean returnFunction,
            @Nullable Evaluator compiler,
            @Nullable ErrorReporter reporter,
            @Nullable Consumer<CompilerEnvirons> settings) {
        boolean prelude = Prelude.isPart(name);
        boolean interpreted = isInterpretedMode();
        // The prelude is mostly definitions: writing classes for it would only delay the first frame.
        setInterpretedMode(interpreted || prelude);
        try {
            Object compiled = super.compileImpl(
                    scope, source, name, line, securityDomain, returnFunction, compiler, reporter, settings);
            if (!prelude) {
                CompilerEnvirons environment = new CompilerEnvirons();
                environment.initFromContext(this);
                if (settings != null) {
                    settings.accept(environment);
                }
                SyntaxCheck.check(new Parser(environment).parse(source, name, line), name);
            }
            return compiled;
        } finally {
            setInterpretedMode(interpreted);
        }
    }
}
