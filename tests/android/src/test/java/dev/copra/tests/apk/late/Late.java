package dev.copra.tests.apk.late;

import android.annotation.TargetApi;
import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A game that calls what Android 26 lacks, beside what the dexer rewrites. */
@GameDelegate
class Late {
    record Pair(String left, ByteBuffer right) {}

    @OnLaunch
    boolean launch() {
        Pair pair = new Pair(" ".repeat(2).strip(), ByteBuffer.allocate(4).flip());
        return !List.of(Stream.of(pair).toList(), pair.right().slice(0, 0), guarded())
                .isEmpty();
    }

    @TargetApi(34)
    private static Path guarded() {
        return Path.of("saves");
    }
}
