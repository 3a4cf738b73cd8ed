package dev.copra.spi;

import dev.copra.annotations.ResolutionPolicy;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What the engine must know of a game before it launches. A generated launcher fills it from {@code @GameDelegate};
 * a handwritten delegate may return its own. Immutable: each {@code with…} method returns a changed copy.
 */
public final class GameSettings {
    /** The longest side that a design or a frame may have. */
    public static final int MAX_SIDE = 16384;

    private static final int MAX_FPS = 1000;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{M}\\p{N}_$-]+(\\.[\\p{L}\\p{M}\\p{N}_$-]+)*");

    private final String id;
    private String title;
    private boolean hasDesignResolution;
    private int designWidth = 960;
    private int designHeight = 640;
    private ResolutionPolicy policy = ResolutionPolicy.SHOW_ALL;
    private int fps = 60;
    private boolean displayStats;
    private List<String> searchPaths = List.of();
    private String startupScript = "";
    private List<Class<?>> bindings = List.of();

    private GameSettings(String id) {
        this.id = id;
        this.title = id.substring(id.lastIndexOf('.') + 1);
    }

    /** Returns the defaults of {@code @GameDelegate} for the game with this id, which names its save folder. */
    public static GameSettings of(String id) {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException("\"" + id + "\" cannot be a game's id, which names its save folder."
                    + " Use letters, digits, _, $ and -, in parts joined by dots, like \"com.example.stars\".");
        }
        return new GameSettings(id);
    }

    /** Returns a copy with another window title. */
    public GameSettings withTitle(String title) {
        GameSettings copy = copy();
        copy.title = title;
        return copy;
    }

    /** Returns a copy with another design size, in points, and policy. */
    public GameSettings withDesignResolution(int width, int height, ResolutionPolicy policy) {
        GameSettings copy = copy();
        copy.designWidth = inRange("design width", width, MAX_SIDE);
        copy.designHeight = inRange("design height", height, MAX_SIDE);
        copy.policy = policy;
        copy.hasDesignResolution = true;
        return copy;
    }

    /** Returns a copy with another number of frames a second. */
    public GameSettings withFps(int fps) {
        GameSettings copy = copy();
        copy.fps = inRange("fps", fps, MAX_FPS);
        return copy;
    }

    /** Returns a copy that shows or hides the stats overlay. */
    public GameSettings withDisplayStats(boolean displayStats) {
        GameSettings copy = copy();
        copy.displayStats = displayStats;
        return copy;
    }

    /** Returns a copy with other search paths for assets. */
    public GameSettings withSearchPaths(String... searchPaths) {
        GameSettings copy = copy();
        copy.searchPaths = List.of(searchPaths);
        return copy;
    }

    /** Returns a copy with a script to run once the game has launched; "" is none. */
    public GameSettings withStartupScript(String filename) {
        GameSettings copy = copy();
        copy.startupScript = filename;
        return copy;
    }

    /** Returns a copy with other {@code @Scriptable} classes for scripts to use. */
    public GameSettings withBindings(Class<?>... classes) {
        GameSettings copy = copy();
        copy.bindings = List.of(classes);
        return copy;
    }

    /** Returns the name of the game's save folder. */
    public String id() {
        return id;
    }

    /** Returns the window's title. */
    public String title() {
        return title;
    }

    /** Returns whether a design size was chosen. If not, the design is as large as the frame that the game opens in. */
    public boolean hasDesignResolution() {
        return hasDesignResolution;
    }

    /** Returns the design width, in points. */
    public int designWidth() {
        return designWidth;
    }

    /** Returns the design height, in points. */
    public int designHeight() {
        return designHeight;
    }

    /** Returns how the design is fitted to the frame. */
    public ResolutionPolicy policy() {
        return policy;
    }

    /** Returns the number of frames a second. */
    public int fps() {
        return fps;
    }

    /** Returns whether the stats overlay shows. */
    public boolean displayStats() {
        return displayStats;
    }

    /** Returns the folders that are searched for assets before the resource root. */
    public List<String> searchPaths() {
        return searchPaths;
    }

    /** Returns the script that runs once the game has launched, or "". */
    public String startupScript() {
        return startupScript;
    }

    /** Returns the game's own classes that scripts may use. */
    public List<Class<?>> bindings() {
        return bindings;
    }

    private GameSettings copy() {
        GameSettings copy = new GameSettings(id);
        copy.title = title;
        copy.hasDesignResolution = hasDesignResolution;
        copy.designWidth = designWidth;
        copy.designHeight = designHeight;
        copy.policy = policy;
        copy.fps = fps;
        copy.displayStats = displayStats;
        copy.searchPaths = searchPaths;
        copy.startupScript = startupScript;
        copy.bindings = bindings;
        return copy;
    }

    private static int inRange(String name, int value, int max) {
        if (value < 1 || value > max) {
            throw new IllegalArgumentException("The " + name + " must be from 1 to " + max + ", not " + value + ".");
        }
        return value;
    }
}
