package dev.copra.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Set;

/**
 * An {@code XLauncher}.
 *
 * @param hooks inherited ones first, then in source order
 * @param hasJspecify whether the launcher may use its marks
 * @param works false if the delegate has an error. The launcher is still declared, so that its users add no more errors.
 */
public record Launcher(
        Subject subject,
        Settings settings,
        List<Hook> hooks,
        Set<String> suppressions,
        boolean hasJspecify,
        boolean works)
        implements Sibling {
    @Override
    public ClassName name() {
        return subject.sibling("Launcher");
    }

    /** The values of {@code @GameDelegate}, with the defaults filled in. */
    public record Settings(
            String id,
            String title,
            int designWidth,
            int designHeight,
            String policy,
            int fps,
            boolean displayStats,
            List<String> searchPaths,
            String startupScript,
            List<ClassName> bindings) {}
}
