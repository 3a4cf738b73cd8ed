package dev.copra.res.internal;

/** The groups of constants, each a class within {@code Res}. */
enum Kind {
    IMAGES("Images", "Image files."),
    SHEETS("Sheets", "Sprite sheets, for the SpriteFrameCache."),
    FRAMES("Frames", "The frames of the sheets. A sprite can show one once its sheet is loaded."),
    ANIMATIONS("Animations", "The animations in sheets and animation files, for the AnimationCache."),
    FONTS("Fonts", "Font files."),
    SOUNDS("Sounds", "Sound effects and music."),
    MAPS("Maps", "Tile maps."),
    PARTICLES("Particles", "Particle systems."),
    FILES("Files", "All other files.");

    final String className;
    final String summary;

    Kind(String className, String summary) {
        this.className = className;
        this.summary = summary;
    }
}
