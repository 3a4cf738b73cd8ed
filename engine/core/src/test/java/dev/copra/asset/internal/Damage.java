package dev.copra.asset.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.asset.AssetException;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;

/** Spoils files, to see that a reader either reads them or says which file is wrong. */
public final class Damage {
    private Damage() {}

    /** Cuts a file short, or changes a few of its bytes. */
    public static byte[] spoil(byte[] bytes, long seed) {
        Random random = new Random(seed);
        if (random.nextInt(4) == 0) {
            return Arrays.copyOf(bytes, random.nextInt(bytes.length));
        }
        byte[] spoiled = bytes.clone();
        for (int i = random.nextInt(3); i >= 0; i--) {
            spoiled[random.nextInt(bytes.length)] =
                    random.nextBoolean() ? (byte) random.nextInt() : bytes[random.nextInt(bytes.length)];
        }
        return spoiled;
    }

    /** Fails if the reader throws anything but an AssetException that names the file. */
    public static void readsOrNames(String file, byte[] bytes, Consumer<byte[]> reader) {
        try {
            reader.accept(bytes);
        } catch (AssetException e) {
            assertThat(e).hasMessageStartingWith("Cannot read \"" + file + "\"");
        }
    }
}
