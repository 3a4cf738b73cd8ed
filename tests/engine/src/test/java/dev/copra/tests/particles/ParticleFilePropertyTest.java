package dev.copra.tests.particles;

import static dev.copra.tests.particles.ParticleFiles.embed;
import static dev.copra.tests.particles.ParticleFiles.picture;
import static dev.copra.tests.particles.ParticleFiles.plist;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.particle.ParticleSystem;
import dev.copra.testing.TestGame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ParticleFilePropertyTest {
    private static final List<String> KEYS =
            List.of(("duration particleLifespan particleLifespanVariance angle speed gravityy"
                            + " startParticleSize finishParticleSize rotationEnd startColorRed finishColorVarianceAlpha maxRadius"
                            + " minRadius rotatePerSecond radialAcceleration tangentialAccelVariance yCoordFlipped")
                    .split(" "));

    @Property(seed = "11", tries = 60)
    void anyNumbersGiveASystemThatRunsWithinItsRoom(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        int room = random.nextInt(50);
        List<String> entries =
                new ArrayList<>(List.of("maxParticles", "" + room, "emitterType", "" + random.nextInt(2)));
        for (String key : KEYS) {
            entries.add(key);
            entries.add(
                    random.nextInt(4) == 0 ? "0" : "" + random.nextGaussian() * Math.pow(10, random.nextInt(12) - 4));
        }

        load(plist(entries.toArray(String[]::new)), file -> {
            ParticleSystem system = new ParticleSystem(file);
            for (int step = 0; step < 20; step++) {
                system.simulate(random.nextFloat() / 4);
                assertThat(system.getParticleCount()).isBetween(0, room);
            }
        });
    }

    @Property(seed = "12", tries = 150)
    void aDamagedTiffLoadsOrIsRefusedByName(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] tiff = picture("tiff", BufferedImage.TYPE_4BYTE_ABGR, 3);
        for (int i = 0; i < 3; i++) {
            tiff[4 + random.nextInt(tiff.length - 4)] = (byte) random.nextInt(256);
        }

        load(plist("maxParticles", "1", "textureImageData", embed(tiff)), file -> {
            try {
                assertThat(new ParticleSystem(file).getTexture().getPixelsWide())
                        .isBetween(1, 2048);
            } catch (AssetException e) {
                assertThat(e).hasMessageContainingAll(file, "textureImageData", "TIFF");
            }
        });
    }

    private static void load(String text, Consumer<String> check) throws IOException {
        try (TestGame game = TestGame.open()) {
            Path saves = Path.of(game.director().getService(FileUtils.class).getWritablePath());
            check.accept(Files.writeString(saves.resolve("random.plist"), text).toString());
        }
    }
}
