/** Rockfall, a small shooter. Start reading at {@code Shooter}; {@code ShooterLauncher} runs it. */
@NullMarked
package dev.copra.samples.shooter;

import org.jspecify.annotations.NullMarked;
