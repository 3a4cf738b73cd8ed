package dev.copra.scene.internal;

import dev.copra.platform.internal.Lineup;
import dev.copra.render.internal.Preparer;

/** Draws nothing, but has work done just before each frame is drawn, a parent's before its children's. */
public final class PreparingVisual extends Visual {
    private Runnable work = () -> {};
    private final Preparer preparer = new Preparer(() -> work.run());

    public void setWork(Runnable work) {
        this.work = work;
    }

    @Override
    protected void paint(Stage stage, int slot, float width, float height) {
        if (Lineup.placeOf(preparer) < 0) {
            stage.tree.preparers.add(preparer);
        }
    }

    @Override
    protected void paintTint(Stage stage, int slot, int tint) {}

    @Override
    protected void erase(Stage stage) {
        stage.tree.preparers.remove(preparer);
    }
}
