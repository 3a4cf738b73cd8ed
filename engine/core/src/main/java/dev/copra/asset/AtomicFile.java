package dev.copra.asset;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** Replaces a file so that a crash at any moment leaves the old content or the new, whole. */
final class AtomicFile {
    private static final long ABANDONED_AFTER_MILLIS = TimeUnit.HOURS.toMillis(1);

    private AtomicFile() {}

    /** Returns once the bytes are on disk. A symbolic link is followed and stays a link. */
    static void write(Path file, byte[] bytes) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path folder = Objects.requireNonNull(target.getParent());
        makeFolder(folder);
        // Each write has its own temporary file, as two copies of a game may save at once.
        String prefix = target.getFileName() + ".";
        Path temporary = Files.createTempFile(folder, prefix, ".tmp");
        try {
            // A stream, unlike a channel, also works on a thread that was interrupted.
            try (FileOutputStream out = new FileOutputStream(temporary.toFile())) {
                out.write(bytes);
                out.getFD().sync();
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            temporary.toFile().delete();
        }
        sync(folder);
        deleteAbandoned(folder, prefix);
    }

    private static void makeFolder(Path folder) throws IOException {
        Path parent = folder.getParent();
        if (parent != null && !Files.isDirectory(folder)) {
            makeFolder(parent);
            Files.createDirectories(folder);
            sync(parent);
        }
    }

    /** Makes a change to a folder's names outlast a power cut. */
    private static void sync(Path folder) {
        boolean interrupted = Thread.interrupted();
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException ignored) {
            // Windows and some file systems cannot sync a folder.
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Clears away what writers that were killed have left. */
    private static void deleteAbandoned(Path folder, String prefix) {
        File[] files = folder.toFile()
                .listFiles((dir, name) -> name.startsWith(prefix)
                        && name.substring(prefix.length()).matches("\\d+\\.tmp"));
        for (File file : files == null ? new File[0] : files) {
            if (System.currentTimeMillis() - file.lastModified() > ABANDONED_AFTER_MILLIS) {
                file.delete();
            }
        }
    }
}
