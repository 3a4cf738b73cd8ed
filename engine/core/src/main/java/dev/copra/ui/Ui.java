package dev.copra.ui;

import static java.util.Objects.requireNonNull;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.event.internal.InputState;
import dev.copra.math.Color3B;
import dev.copra.platform.internal.CurrentGame;
import dev.copra.scene.internal.Stage;
import dev.copra.text.Label;
import org.jspecify.annotations.Nullable;

/** What the widgets of one game share: the defaults of their look, and the focus. */
@Service
@Scriptable(value = "cc", properties = false)
public final class Ui {
    final Focus focus;
    final Navigator navigator;
    final Shapes shapes = new Shapes();
    String menuFontName = Label.DEFAULT_FONT;
    float menuFontSize = 32;

    private final InputState input;
    private Color3B accentColor = new Color3B(47, 111, 222);

    /** For the engine. A game asks for the service. */
    @Hidden
    public Ui(Stage stage, InputState input) {
        this.input = input;
        focus = new Focus();
        navigator = new Navigator(stage, input, focus);
    }

    /** Returns the calling thread's game's. */
    public static Ui getInstance() {
        return CurrentGame.service(Ui.class);
    }

    /** Returns the colour of buttons and bars that have no images. */
    public Color3B getAccentColor() {
        return accentColor;
    }

    /** Sets the colour of buttons and bars that have no images, also of those that exist. */
    public void setAccentColor(Color3B color) {
        accentColor = requireNonNull(color, "The accent colour cannot be null.");
    }

    /** Returns the widget that keys and gamepads act on, or null. */
    public @Nullable Widget getFocusedWidget() {
        return focus.current();
    }

    /** Returns whether the focus is marked: keys or a gamepad have been used since the last touch or click. */
    public boolean isFocusMarkVisible() {
        return input.playingByKeys;
    }
}
