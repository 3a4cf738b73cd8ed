package dev.copra.tests.endurance;

/** What a soak watches, and by how much it may rise. That is the same for a run of any length. */
enum Gauge {
    HEAP_KIB(512),
    DIRECT_BUFFERS_KIB(256),
    /** Whatever else the process holds outside its heap, but for the textures, which Mesa keeps there. */
    NATIVE_KIB(20 * 1024),
    /** A little over one page, which a single glyph can keep. */
    TEXTURES_KIB(17 * 1024),
    GL_OBJECTS(4),
    THREADS(1),
    OPEN_FILES(1),
    SCENES(2);

    final long allowance;

    Gauge(long allowance) {
        this.allowance = allowance;
    }
}
