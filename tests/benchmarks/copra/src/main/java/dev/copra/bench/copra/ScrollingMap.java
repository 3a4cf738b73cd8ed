package dev.copra.bench.copra;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnUpdate;
import dev.copra.bench.Trial;
import dev.copra.bench.Workload;
import dev.copra.tilemap.TMXTiledMap;

/** A tile map that scrolls. */
@GameNode
final class ScrollingMap extends TMXTiledMap {
    private final Workload workload;
    private int frame;

    ScrollingMap(Workload workload) {
        super(Trial.asset("map-" + workload.mapSide() + ".tmx"));
        this.workload = workload;
    }

    @OnUpdate
    void scroll() {
        int pixels = workload.scroll(++frame);
        setPosition(-pixels, -pixels);
    }
}
