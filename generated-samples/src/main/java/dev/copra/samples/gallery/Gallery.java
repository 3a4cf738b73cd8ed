package dev.copra.samples.gallery;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.app.Director;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.Scene;
import dev.copra.transition.TransitionScene;

/** Shows the {@link Pages} one at a time, under a {@link TitleBar}. */
@GameDelegate(title = "Copra gallery", designWidth = 960, designHeight = 640)
class Gallery {
    private int index;

    @OnLaunch
    void launch(Director director, EventDispatcher events) {
        // A page may lead to scenes of its own, so the bar goes on whatever scene arrives.
        events.addCustomEventListener(Director.EVENT_AFTER_SET_NEXT_SCENE, event -> addBar(director));
        director.runWithScene(Pages.ALL.get(index).scene().get());
    }

    private void addBar(Director director) {
        Scene running = director.getRunningScene();
        Scene scene = running instanceof TransitionScene transition ? transition.getInScene() : running;
        if (scene != null && scene.getChildByName("titleBar") == null) {
            String title = Pages.ALL.get(index).title() + "  ·  " + (index + 1) + " / " + Pages.ALL.size();
            scene.addChild(TitleBarFactory.create(title, by -> turn(director, by)), Integer.MAX_VALUE, "titleBar");
        }
    }

    private void turn(Director director, int by) {
        index = Math.floorMod(index + by, Pages.ALL.size());
        director.popToRootScene();
        director.replaceScene(Pages.ALL.get(index).scene().get());
    }
}
