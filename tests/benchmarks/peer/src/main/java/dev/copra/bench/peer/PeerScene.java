package dev.copra.bench.peer;

/** One workload. */
interface PeerScene {
    int LARGEST_BATCH = 8191;

    void step(float dt);

    void draw();
}
