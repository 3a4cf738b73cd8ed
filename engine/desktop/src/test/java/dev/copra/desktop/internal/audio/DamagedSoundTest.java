package dev.copra.desktop.internal.audio;

import static dev.copra.desktop.internal.audio.Sounds.decode;
import static dev.copra.desktop.internal.audio.Sounds.resource;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DamagedSoundTest {
    @Property(seed = "3", tries = 400)
    void aDamagedFileDecodesOrIsRefusedButNothingElse(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> names = List.of("s24-extensible.wav", "piped.wav", "mono.ogg", "vbr-id3.mp3", "mpeg25.mp3");
        byte[] file = resource(names.get(random.nextInt(names.size())));
        for (int i = random.nextInt(4); i > 0; i--) {
            file[random.nextInt(random.nextBoolean() ? 100 : file.length)] = (byte) random.nextInt();
        }
        try {
            Clip clip = decode(random.nextInt(3) == 0 ? Arrays.copyOf(file, random.nextInt(file.length)) : file);
            assertThat(clip.samples).isNotEmpty();
        } catch (IOException refused) {
            assertThat(refused).hasMessageEndingWith(".");
        }
    }
}
