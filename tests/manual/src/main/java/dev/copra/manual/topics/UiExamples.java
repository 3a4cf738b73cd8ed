package dev.copra.manual.topics;

import dev.copra.app.Director;
import dev.copra.asset.Preferences;
import dev.copra.math.Size;
import dev.copra.scene.Scene;
import dev.copra.ui.Button;
import dev.copra.ui.Menu;
import dev.copra.ui.MenuItemFont;
import dev.copra.ui.MessageDialog;
import dev.copra.ui.ScrollView;
import dev.copra.ui.TextField;

abstract class UiExamples extends Scene {
    void showMenu() {
        Menu menu = new Menu(new MenuItemFont("Play", item -> play()), new MenuItemFont("Quit", item -> askToQuit()));
        menu.alignItemsVertically();
        addChild(menu);
    }

    void askToQuit() {
        MessageDialog dialog = new MessageDialog("Quit?", "The level will be lost.");
        dialog.addButton("Stay", null);
        dialog.addButton("Quit", Director.getInstance()::end);
        dialog.showIn(this);
    }

    abstract void play();

    void scroll(Button button) {
        ScrollView list = new ScrollView(new Size(300, 400), new Size(300, 1200)); // the window, the content
        list.setBounceEnabled(true);
        list.addChild(button); // placed from the content's bottom left
    }

    void askForAName(Preferences preferences) {
        TextField name = new TextField("Your name", 320); // a hint, and a width in points
        name.setPosition(480, 320);
        name.setMaxLength(16);
        name.setOnSubmit(text -> preferences.setStringForKey("name", text));
        addChild(name);
        name.attachWithIME(); // start editing without a tap
    }
}
