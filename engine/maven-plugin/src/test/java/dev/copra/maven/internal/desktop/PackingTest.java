package dev.copra.maven.internal.desktop;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackingTest {
    @TempDir
    Path folder;

    @Test
    void theJarBehavesAsTheClassPathDid() throws IOException {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        Files.writeString(classes.resolve("a.txt"), "the game's");
        Path one = jar("one.jar", "a.txt", "META-INF/services/S", "META-INF/LICENSE", "META-INF/ONE.SF");
        Path two = jar("two.jar", "META-INF/services/S", "META-INF/LICENSE", "META-INF/versions/9/module-info.class");
        Game game = new Game(List.of(classes, one, two), "a.Launcher", null);
        Path merged = folder.resolve("out/game.jar");

        RunnableJar.write(game, "1\nMain-Class: b.Other", merged);

        try (JarFile jar = new JarFile(merged.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .containsExactly(
                            "META-INF/MANIFEST.MF",
                            "a.txt",
                            "META-INF/licenses/one.jar/LICENSE",
                            "META-INF/licenses/two.jar/LICENSE",
                            "META-INF/services/S");
            assertThat(jar.getInputStream(jar.getEntry("a.txt"))).hasContent("the game's");
            assertThat(jar.getInputStream(jar.getEntry("META-INF/services/S"))).hasContent("one.jar\ntwo.jar\n");
            assertThat(jar.getManifest().getMainAttributes().getValue("Main-Class"))
                    .isEqualTo("a.Launcher");
        }
        byte[] before = Files.readAllBytes(merged);
        Files.writeString(two, "damaged");
        assertThatThrownBy(() -> RunnableJar.write(game, "1", merged)).hasMessageContaining("two.jar");
        assertThat(merged).hasBinaryContent(before);
    }

    @Test
    void aGameWithNoLauncherIsToldWhatItLacks() {
        assertThatThrownBy(() -> Game.find(List.of(folder.resolve("classes")), null))
                .hasMessageContaining("not been compiled");
        assertThatThrownBy(() -> Game.find(List.of(folder), null)).hasMessageContaining("@GameDelegate");
        assertThatThrownBy(() -> Game.find(List.of(folder), "a.B")).hasMessageContaining("no class a.B");
        assertThatThrownBy(() -> Game.find(List.of(folder), "java.lang.String")).hasMessageContaining("no main");
    }

    @ParameterizedTest
    @CsvSource({"Zoë's 游戏, Zoës 游戏", "Stars: Part 2?, Stars Part 2", "../a/b, a b", "@--input $APPDIR., input APPDIR"})
    void aTitleBecomesAFilesName(String title, String name) {
        assertThat(image(title, "1").fileName()).isEqualTo(name);
    }

    @Test
    void aVersionIsCutToWhatTheSystemTakes() {
        assertThat(image("a", "1.2.3.4-SNAPSHOT").arguments(Os.MAC)).endsWith("--app-version", "1.2.3");
        assertThat(image("a", "0.1").arguments(Os.WINDOWS)).endsWith("--app-version", "0.1");
        assertThat(image("a", "0.1").arguments(Os.MAC)).doesNotContain("--app-version");
        assertThat(image("a", "beta").arguments(Os.LINUX)).doesNotContain("--app-version");
    }

    @Test
    void eachSystemsIconHoldsThePictureAtItsSizes() throws IOException {
        BufferedImage wide = new BufferedImage(64, 32, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 64 * 32; i += 2) {
            wide.setRGB(i % 64, i / 64, 0xFFFF8000);
        }
        Path file = folder.resolve("icon.png");
        ImageIO.write(wide, "png", file.toFile());

        ByteBuffer ico = ByteBuffer.wrap(Icons.convert(file, Os.WINDOWS)).order(ByteOrder.LITTLE_ENDIAN);
        List<BufferedImage> pictures = new ArrayList<>();
        for (int entry = 6; entry < 6 + 16 * ico.getShort(4); entry += 16) {
            pictures.add(png(ico, ico.getInt(entry + 12), ico.getInt(entry + 8)));
        }
        ByteBuffer icns = ByteBuffer.wrap(Icons.convert(file, Os.MAC));
        assertThat(new String(icns.array(), 0, 4, US_ASCII)).isEqualTo("icns");
        for (int at = 8; at < icns.getInt(4); at += icns.getInt(at + 4)) {
            pictures.add(png(icns, at + 8, icns.getInt(at + 4) - 8));
        }

        assertThat(pictures).extracting(BufferedImage::getWidth).containsExactly(16, 32, 48, 256, 128, 256, 512);
        assertThat(pictures.get(0).getRGB(8, 8))
                .as("half covered, and no darker")
                .isEqualTo(0x7FFF8000);
        assertThat(pictures.get(0).getRGB(8, 1)).as("the margin").isZero();
        assertThatThrownBy(() -> Icons.convert(folder.resolve("none.png"), Os.LINUX))
                .hasMessageContainingAll("none.png", "<icon>");
        ImageIO.write(wide, "gif", file.toFile());
        assertThatThrownBy(() -> Icons.convert(file, Os.LINUX)).hasMessageContaining("icon.png is not a PNG");
    }

    private static BufferedImage png(ByteBuffer file, int offset, int length) throws IOException {
        byte[] png = new byte[length];
        file.get(offset, png);
        return ImageIO.read(new ByteArrayInputStream(png));
    }

    private static AppImage image(String name, String version) {
        return new AppImage(name, version, null, List.of(), List.of());
    }

    /** Each entry holds the jar's name. */
    private Path jar(String name, String... entries) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            for (String entry : entries) {
                out.putNextEntry(new ZipEntry(entry));
                out.write(name.getBytes(UTF_8));
            }
        }
        return folder.resolve(name);
    }
}
