package dev.copra.samples.gallery;

import dev.copra.annotations.GameScene;
import dev.copra.annotations.OnReady;
import dev.copra.scene.Scene;
import dev.copra.text.Label;
import dev.copra.ui.Menu;
import dev.copra.ui.MenuItem;
import dev.copra.ui.MenuItemFont;
import dev.copra.ui.MenuItemToggle;
import dev.copra.ui.MessageDialog;

/** A menu of text items and a toggle. Try the mouse, the arrows and a gamepad. */
@GameScene
class MenuScene extends Scene {
    @OnReady
    void populate() {
        Label status = new Label("Choose with the mouse, the arrows or a gamepad", 22);
        status.setPosition(480, 80);
        addChild(status);

        MenuItem start = new MenuItemFont("New game", item -> status.setString("A new game would begin"));
        MenuItem resume = new MenuItemFont("Continue", null);
        resume.setEnabled(false);
        MenuItem sound = new MenuItemToggle(
                item -> status.setString("The sound was switched"),
                new MenuItemFont("Sound: on", null),
                new MenuItemFont("Sound: off", null));
        MenuItem quit = new MenuItemFont("Quit", item -> askToQuit(status));

        Menu menu = new Menu(start, resume, sound, quit);
        menu.alignItemsVerticallyWithPadding(24);
        addChild(menu);
        menu.requestFocus();
    }

    private void askToQuit(Label status) {
        MessageDialog dialog =
                new MessageDialog("Quit the game?", "Everything since the last checkpoint will be lost.");
        dialog.addButton("Stay", null);
        dialog.addButton("Quit", () -> status.setString("The game would end"));
        dialog.showIn(this);
    }
}
