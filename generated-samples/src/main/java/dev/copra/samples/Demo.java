package dev.copra.samples;

import dev.copra.app.Application;
import dev.copra.app.ApplicationDelegate;
import dev.copra.samples.gallery.GalleryLauncher;
import dev.copra.samples.hello.HelloWorldLauncher;
import dev.copra.samples.platformer.PlatformerLauncher;
import dev.copra.samples.scripted.SiegeLauncher;
import dev.copra.samples.scripted.SweeperLauncher;
import dev.copra.samples.shooter.SelfPlayLauncher;
import dev.copra.samples.shooter.ShooterLauncher;
import java.nio.file.Path;

/**
 * What {@code mvn -q -Pdemo} runs: a sample in a window or, with no display, a picture of it. The system property
 * {@code sample} chooses which.
 */
public final class Demo {
    private static final int BAD_USAGE = 2;

    private Demo() {}

    /** Takes the file for that picture. */
    public static void main(String[] args) {
        String sample = System.getProperty("sample", "shooter");
        ApplicationDelegate game = switch (sample) {
            case "shooter" -> hasDisplay() ? new ShooterLauncher() : new SelfPlayLauncher();
            case "platformer" -> new PlatformerLauncher();
            case "sweeper" -> new SweeperLauncher();
            case "siege" -> new SiegeLauncher();
            case "gallery" -> new GalleryLauncher();
            case "hello" -> new HelloWorldLauncher();
            default -> null;
        };
        if (game == null) {
            System.err.println("There is no sample \"" + sample
                    + "\". Choose shooter, platformer, sweeper, siege, gallery or hello.");
            System.exit(BAD_USAGE);
        } else if (hasDisplay()) {
            System.exit(new Application(game).run());
        } else {
            // Only the shooter has an autopilot, which needs a while to score.
            int frames = sample.equals("shooter") ? 360 : 60;
            System.exit(photograph(
                    game,
                    frames,
                    Path.of(args.length > 0 ? args[0] : sample + ".png").toAbsolutePath()));
        }
    }

    private static int photograph(ApplicationDelegate game, int frames, Path picture) {
        System.err.println("There is no display, so the sample runs off screen.");
        System.setProperty("copra.headless", "true");
        System.setProperty("copra.frames", String.valueOf(frames));
        System.setProperty("copra.screenshot", picture.toString());
        int status = new Application(game).run();
        if (status == 0) {
            System.out.println(picture);
        }
        return status;
    }

    private static boolean hasDisplay() {
        return !System.getProperty("os.name").equals("Linux")
                || !System.getenv().getOrDefault("DISPLAY", "").isEmpty()
                || !System.getenv().getOrDefault("WAYLAND_DISPLAY", "").isEmpty();
    }
}
