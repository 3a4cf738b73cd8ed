package dev.copra.tests.tilemap;

import static dev.copra.tests.tilemap.MapFolder.layer;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.copra.math.Color4B;
import dev.copra.math.Vec2;
import dev.copra.render.internal.Renderer;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import dev.copra.tilemap.TMXLayer;
import dev.copra.tilemap.TMXTiledMap;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class TileCostTest {
    private static final int TILES_IN_CHUNK = 32 * 16;
    private static final int BYTES_IN_QUAD = 4 * 9 * Float.BYTES;

    private final TestGame game;
    private final Scene scene;
    private final MapFolder folder;
    private final GlCounter gl;

    TileCostTest(TestGame game, @TempDir Path path) {
        this.game = game;
        scene = game.show(new Scene());
        folder = MapFolder.in(path);
        gl = GameDriver.current().graphics().count();
        game.step();
        gl.reset();
    }

    @ParameterizedTest
    @CsvSource({"orthogonal, 4", "isometric, 12"})
    void aMillionTilesCostWhatIsOnScreen(String orientation, int mostChunks) {
        TMXTiledMap map = folder.map(
                "orientation='" + orientation + "' width='1000' height='1000' tilewidth='16' tileheight='16'",
                MapFolder.SHEET.formatted("") + layer("", 1000, 1000, (x, y) -> 1 + (x + y) % 4));
        TMXLayer layer = map.requireLayer("tiles");
        map.setPosition(new Vec2(240, 160).subtract(layer.getCenterAt(500, 500)));
        scene.addChild(map);

        game.step();
        int quads = game.director().getService(Renderer.class).quads();
        assertThat(quads).isBetween(30 * 20, mostChunks * TILES_IN_CHUNK);
        assertThat(gl.drawCalls()).isLessThanOrEqualTo(mostChunks);
        assertThat(gl.bufferBytes()).isLessThan(2L * quads * BYTES_IN_QUAD);

        assertThat(bytesOfNextFrame()).as("still").isZero();
        map.setPositionX(map.getPositionX() + 0.5f);
        assertThat(bytesOfNextFrame()).as("scrolled").isLessThan(BYTES_IN_QUAD);
        layer.setTileGID(2, 500, 500);
        assertThat(bytesOfNextFrame()).as("edited").isBetween(1L, (long) TILES_IN_CHUNK * BYTES_IN_QUAD);
        layer.setTileGID(2, 0, 0);
        assertThat(bytesOfNextFrame()).as("edited off screen").isZero();
    }

    @Test
    void anAnimationUploadsOnlyItsChunkAndOnlyWhenItsFrameChanges() {
        scene.addChild(animated());
        game.step();

        assertThat(bytesOfNextFrame()).isZero();
        gl.reset();
        game.advance(0.1);
        assertThat(gl.bufferBytes()).isBetween(1L, (long) TILES_IN_CHUNK * BYTES_IN_QUAD);
    }

    @Test
    void scrollingAnimatingAndAskingAllocateNothing() {
        GameDriver.current().graphics().wrap(plain -> plain);
        TMXTiledMap map = animated();
        TMXLayer layer = map.requireLayer("tiles");
        scene.addChild(map);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long least = Long.MAX_VALUE;
        int found = 0;
        // The least of several runs, since the first builds the chunks, and the JVM itself allocates now and then.
        for (int run = 0; run < 5; run++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 20; frame++) {
                map.setPosition(-frame * 40.5f, -frame * 3f);
                int gid = layer.getTileGIDAt(layer.getColumnAt(frame * 40, 8), layer.getRowAt(frame * 40, 8));
                found += map.getPropertiesForGID(gid).getBoolean("solid", false) ? 1 : 0;
                game.step();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(found).isEqualTo(100);
        assertThat(least).isZero();
    }

    @Test
    void chunksFarApartCostNothingBetweenAndComeBackAfterALongWayRound() {
        String chunks = IntStream.rangeClosed(-50, 50)
                .mapToObj(
                        i -> "<chunk x='%d' y='%<d' width='1' height='1'>%d</chunk>".formatted(i * 10_000, 1 + (i & 3)))
                .collect(Collectors.joining());
        TMXTiledMap map = folder.map(
                "infinite='1' width='1' height='1' tilewidth='16' tileheight='16'",
                MapFolder.SHEET.formatted("") + "<layer name='tiles'><data encoding='csv'>" + chunks
                        + "</data></layer>");
        scene.addChild(map);

        for (int i : IntStream.concat(IntStream.rangeClosed(-50, 50), IntStream.of(-49))
                .toArray()) {
            map.setPosition(map.requireLayer("tiles")
                    .getPositionAt(i * 10_000, i * 10_000)
                    .scale(-1));
            game.step();
            assertThat(game.director().getService(Renderer.class).quads()).isEqualTo(1);
        }
        assertThat(game.screenshot().colorAt(8, 8)).isEqualTo(Color4B.YELLOW);
    }

    private TMXTiledMap animated() {
        return folder.flat(100, 30, """
                <tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="100"/></animation></tile>
                <tile id="3"><properties><property name="solid" type="bool" value="true"/></properties></tile>
                """, layer("parallaxx='0.9'", 100, 30, (x, y) -> x == 5 && y == 25 ? 1 : 4));
    }

    private long bytesOfNextFrame() {
        gl.reset();
        game.step();
        return gl.bufferBytes();
    }
}
