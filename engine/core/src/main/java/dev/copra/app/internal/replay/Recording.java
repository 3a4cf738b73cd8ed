package dev.copra.app.internal.replay;

import dev.copra.platform.internal.HostException;
import dev.copra.spi.GameSettings;
import java.nio.file.Path;

/**
 * A file that has been read to its end and found sound, so that no replay breaks off halfway.
 *
 * @param cutShort whether it ends in part of a line, as when the disk was full
 */
public record Recording(Path file, Start start, long frames, boolean cutShort) {
    /**
     * Reads a file through.
     *
     * @throws HostException if it is not a recording that this version can play
     */
    public static Recording open(Path file) {
        try (RecordingReader reader = new RecordingReader(file)) {
            Start start = reader.start();
            long frames = 0;
            for (Step step = reader.next(); step != null; step = reader.next()) {
                frames += step.kind() == Kind.FRAME ? 1 : 0;
            }
            return new Recording(file, start, frames, reader.wasCutShort());
        }
    }

    /**
     * Refuses another game. One that was renamed or, being a script game, moved has kept its id or its title.
     *
     * @throws HostException if both differ
     */
    public void checkIsOf(GameSettings game) {
        if (!start.game().equals(game.id()) && !start.title().equals(game.title())) {
            throw new HostException("Cannot replay " + file + ": it was recorded in \"" + start.title() + "\" ("
                    + start.game() + "), and this is \"" + game.title() + "\" (" + game.id()
                    + "). If they are one game, change the title in the file's first line.");
        }
    }
}
