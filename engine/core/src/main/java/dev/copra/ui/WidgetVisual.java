package dev.copra.ui;

import dev.copra.platform.internal.Lineup;
import dev.copra.render.internal.Preparer;
import dev.copra.render.internal.Rgba;
import dev.copra.scene.internal.Stage;
import dev.copra.scene.internal.Visual;

/** Draws nothing: it has a widget bring its parts up to date just before each frame is drawn. */
final class WidgetVisual extends Visual {
    Runnable work = () -> {};
    int tint = Rgba.WHITE;
    boolean clipping;

    private final Preparer preparer = new Preparer(() -> work.run());

    @Override
    public boolean clipsTouches() {
        return clipping;
    }

    @Override
    protected void paint(Stage stage, int slot, float width, float height) {
        if (Lineup.placeOf(preparer) < 0) {
            stage.tree.preparers.add(preparer);
        }
    }

    @Override
    protected void paintTint(Stage stage, int slot, int tint) {
        this.tint = tint;
    }

    @Override
    protected void erase(Stage stage) {
        stage.tree.preparers.remove(preparer);
    }
}
