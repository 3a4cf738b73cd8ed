package dev.copra.bench.peer;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.renderers.OrthoCachedTiledMapRenderer;
import dev.copra.bench.Trial;
import dev.copra.bench.Workload;

/** A tile map that scrolls, with the renderer that keeps its vertices. */
final class PeerMap implements PeerScene {
    private final Workload workload;
    private final OrthographicCamera camera = new OrthographicCamera(Workload.WIDTH, Workload.HEIGHT);
    private final OrthoCachedTiledMapRenderer renderer;
    private int frame;

    PeerMap(Workload workload) {
        this.workload = workload;
        String file = Trial.asset("map-" + workload.mapSide() + ".tmx");
        renderer = new OrthoCachedTiledMapRenderer(new TmxMapLoader().load(file), 1, LARGEST_BATCH);
    }

    @Override
    public void step(float dt) {
        int pixels = workload.scroll(++frame);
        camera.position.set(pixels + Workload.WIDTH / 2f, pixels + Workload.HEIGHT / 2f, 0);
        camera.update(false);
    }

    @Override
    public void draw() {
        renderer.setView(camera);
        renderer.render();
    }
}
