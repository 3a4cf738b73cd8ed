package dev.copra.tests.particles;

import static dev.copra.tests.particles.ParticleFiles.embed;
import static dev.copra.tests.particles.ParticleFiles.picture;
import static dev.copra.tests.particles.ParticleFiles.plist;
import static dev.copra.tests.particles.ParticleFiles.texel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.AssetLoader;
import dev.copra.asset.AssetException;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.particle.ParticleCache;
import dev.copra.particle.ParticleSun;
import dev.copra.particle.ParticleSystem;
import dev.copra.render.Texture2D;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.tests.SharedFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class ParticleFileTest {
    @TempDir
    Path folder;

    @Test
    void theFilesOfRealEditorsGiveTheirKnownValues() throws IOException {
        Path formats = SharedFiles.folder("formats");
        List<String> facts = Files.readAllLines(formats.resolve("FACTS.tsv")).stream()
                .filter(line -> line.startsWith("particles/"))
                .toList();
        assertThat(facts).hasSize(15);
        for (String line : facts) {
            String[] fact = line.split("\t", -1);
            ParticleSystem system =
                    new ParticleSystem(formats.resolve(fact[0]).toAbsolutePath().toString());
            assertThat(fact[2]).as(line).contains(describe(system, fact[1]));
        }
    }

    @ParameterizedTest
    @CsvSource({"png, 2", "tiff, 2", "tiff, 3", "tiff, 6"})
    void anEmbeddedPictureKeepsItsColourAndAlpha(String format, int type) throws IOException {
        String file = write("a.plist", plist("maxParticles", "9", "textureImageData", embed(picture(format, type, 4))));

        Color4B texel = texel(new ParticleSystem(file), 1, 1);

        assertThat(new int[] {texel.r(), texel.b(), texel.a()}).containsExactly(255, 0, 128);
        assertThat(texel.g()).isCloseTo(128, within(2));
        assertThat(new ParticleSystem(file).getTexture()).isSameAs(new ParticleSystem(file).getTexture());
    }

    @Test
    void aPictureBesideTheFileWinsHoweverTheFileWasSaved() throws IOException {
        Files.createDirectories(folder.resolve("éclats"));
        Files.write(folder.resolve("éclats/my spark.png"), picture("png", BufferedImage.TYPE_INT_ARGB, 6));
        String text = plist(
                "maxParticles", "77.6",
                "speed", "12.5",
                "sourcePositionx", "30",
                "textureFileName", "C:\\Art\\my spark.png",
                "textureImageData", embed(picture("png", BufferedImage.TYPE_INT_ARGB, 4)));

        ParticleSystem system = new ParticleSystem(write("éclats/b c.plist", "\uFEFF" + text.replace("\n", "\r\n")));

        assertThat(system.getTexture().getPixelsWide()).isEqualTo(6);
        assertThat(system.getTotalParticles()).isEqualTo(77);
        assertThat(system.getSpeed()).isEqualTo(12.5f);
        assertThat(system.getPosition()).isEqualTo(new Vec2(30, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "speed, 1, not a particle file",
        "maxParticles, 2e9, 0 to 1000000",
        "emitterType, 2, emitterType",
        "blendFuncSource, 5, blend factor",
        "textureFileName, gone.png, neither embedded nor beside",
        "textureImageData, AAAA, embedded image",
        "textureImageData, !!, base64"
    })
    void aWrongFileIsNamedWithItsCauseAndChangesNothing(String key, String value, String cause) throws IOException {
        boolean alone = key.equals("speed") || key.equals("maxParticles");
        String file = write("wrong.plist", alone ? plist(key, value) : plist("maxParticles", "3", key, value));
        ParticleSystem system = new ParticleSun();
        Texture2D texture = system.getTexture();

        assertThatThrownBy(() -> system.initWithFile(file))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("wrong.plist", cause);
        assertThat(system.getTotalParticles()).isEqualTo(350);
        assertThat(system.getTexture()).isSameAs(texture);
    }

    @ParameterizedTest
    @CsvSource({"textureImageData", "textureFileName"})
    void aPreloadedFileAndItsPictureAreNotReadAgainUntilAPurge(String key, TestGame game) throws IOException {
        byte[] png = picture("png", BufferedImage.TYPE_INT_ARGB, 4);
        Files.write(folder.resolve("a.png"), png);
        String file = write("a.plist", plist("maxParticles", "9", key, key.endsWith("Data") ? embed(png) : "a.png"));
        // Every system starts with the soft dot.
        assertThat(new ParticleSystem().getTexture()).isNotNull();
        long bytes = game.director().getCachedBytes();

        game.director().getService(AssetLoader.class).preload(file).finish();
        assertThat(game.director().getCachedBytes()).isEqualTo(bytes + 4 * 4 * 4);
        write("a.plist", plist("maxParticles", "5"));
        new ParticleSystem(file).setTotalParticles(1);

        assertThat(new ParticleSystem(file).getTotalParticles()).isEqualTo(9);
        assertThat(game.director().getCachedBytes()).isEqualTo(bytes + 4 * 4 * 4);
        game.director().purgeCachedData();
        assertThat(new ParticleSystem(file).getTotalParticles()).isEqualTo(5);
    }

    @Test
    void aWrongFileIsFoundOutWhenItIsPreloadedAndIsNotKept(TestGame game) throws IOException {
        String file = write("wrong.plist", plist("maxParticles", "3", "emitterType", "2"));
        List<AssetException> errors = new ArrayList<>();

        game.director()
                .getService(AssetLoader.class)
                .preload(file)
                .onError(errors::add)
                .finish();
        assertThatThrownBy(() -> new ParticleSystem(file))
                .hasMessage(errors.get(0).getMessage());

        assertThat(game.director().getService(ParticleCache.class).getCachedCount())
                .isZero();
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static String describe(ParticleSystem system, String fact) {
        boolean falling = system.getEmitterMode() == ParticleSystem.Mode.GRAVITY;
        Texture2D texture = system.getTexture();
        return switch (fact) {
            case "emitter" ->
                "mode=%s maxParticles=%d duration=%s lifespan=%s"
                        .formatted(
                                falling ? "gravity" : "radius",
                                system.getTotalParticles(),
                                text(system.getDuration()),
                                text(system.getLife()));
            case "motion" ->
                falling
                        ? "gravityx=%s gravityy=%s speed=%s angle=%s"
                                .formatted(
                                        text(system.getGravity().x()),
                                        text(system.getGravity().y()),
                                        text(system.getSpeed()),
                                        text(system.getAngle()))
                        : "maxRadius=%s minRadius=%s rotatePerSecond=%s"
                                .formatted(
                                        text(system.getStartRadius()),
                                        text(system.getEndRadius()),
                                        text(system.getRotatePerSecond()));
            case "embedded texture" -> " " + texture.getPixelsWide() + "x" + texture.getPixelsHigh() + " ";
            case "blend source,destination" ->
                system.getBlendFunc().src().glValue() + ","
                        + system.getBlendFunc().dst().glValue();
            default -> {
                String[] at = fact.substring("texture alpha at ".length()).split(",", -1);
                yield "%03d"
                        .formatted(texel(system, Integer.parseInt(at[0]), Integer.parseInt(at[1]))
                                .a());
            }
        };
    }

    private static String text(float number) {
        return Float.toString(number).replaceFirst("\\.0$", "");
    }
}
