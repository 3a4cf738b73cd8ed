package dev.copra.app;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.app.Supervisor.Afterwards;
import dev.copra.app.internal.replay.Feed;
import dev.copra.asset.FileUtils;
import dev.copra.platform.TargetPlatform;
import dev.copra.platform.internal.Host;
import dev.copra.platform.internal.HostException;
import dev.copra.platform.internal.HostSession;
import dev.copra.platform.internal.HostedGame;
import dev.copra.platform.internal.Log;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.RunOptions;
import dev.copra.scene.internal.Stage;
import dev.copra.script.ScriptException;
import dev.copra.spi.GameSettings;
import java.util.Iterator;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run of a game, from launch to exit. */
@Service
@Scriptable(value = "cc", properties = false)
public final class Application {
    private static final int FAILURE = 1;

    private final ApplicationDelegate delegate;
    private @Nullable Game game;
    private @Nullable String startupScript;

    /** Creates an application that has not started. */
    @Hidden
    public Application(ApplicationDelegate delegate) {
        this.delegate = delegate;
    }

    /**
     * Returns the application of the calling thread's game.
     *
     * @throws IllegalStateException on a thread that runs no game
     */
    public static Application getInstance() {
        return Stage.current().services.get(Application.class);
    }

    /**
     * Launches the game on this thread, and plays it until its window is closed or it calls {@link Director#end()}.
     * However it ends, its scenes exit, the delegate is told and preferences are saved.
     *
     * @return the exit status: 0 or that given to {@link Director#end(int)}; 1 if the launch returned false, or after an
     *     error, which is printed to standard error
     */
    @Hidden
    public int run() {
        return run(System::getProperty);
    }

    /** Does the same with the {@code copra.*} flags from elsewhere than system properties, such as a command line. */
    @Hidden
    public int run(Function<String, @Nullable String> flags) {
        checkNotStarted();
        try {
            GameSettings settings = delegate.getSettings();
            DebugFlags debug = DebugFlags.read(flags, settings);
            RunOptions options = debug.adjust(RunOptions.read(flags));
            try (HostSession session = findHost().open(settings, options);
                    Feed feed = debug.feed(settings, session)) {
                boolean watched = !options.headless() && options.frames() == 0;
                Supervisor started =
                        start(feed, settings, watched ? Afterwards.END_ONCE_THE_OVERLAY_IS_CLOSED : Afterwards.END);
                if (debug.overlay() != null) {
                    started.game.overlay.setEnabled(debug.overlay());
                    started.game.overlay.setOpen(true);
                }
                return play(started, session, flags.apply("copra.watch"));
            }
        } catch (RuntimeException | Error e) {
            return report(e);
        }
    }

    /** For the engine: sets the game up without launching it, on a host that drives the frames itself. */
    @Hidden
    public HostedGame attach(Platform platform) {
        return attach(Feed.live(platform));
    }

    /** For the engine: does the same for a game that is recorded or replayed. */
    @Hidden
    public HostedGame attach(Feed feed) {
        checkNotStarted();
        return start(feed, delegate.getSettings(), Afterwards.WAIT);
    }

    /** Sets the seconds from one frame to the next, as {@link Director#setAnimationInterval} does. */
    public void setAnimationInterval(double seconds) {
        game().director.setAnimationInterval(seconds);
    }

    /** Returns the user's language and region. */
    @Hidden
    public Locale getCurrentLanguage() {
        return game().platform.locale();
    }

    /** Returns the user's language as an ISO 639 code, such as {@code "en"}. */
    public String getCurrentLanguageCode() {
        return getCurrentLanguage().getLanguage();
    }

    /** Returns the kind of system that the game is running on. */
    public TargetPlatform getTargetPlatform() {
        return game().platform.target();
    }

    /** Returns what finds the game's assets: it holds the resource root and the search paths. */
    public FileUtils getFileUtils() {
        return game().director.getService(FileUtils.class);
    }

    /** Looks for assets under a folder, or in a jar, rather than on the class path. */
    public void setResourceRootPath(String path) {
        getFileUtils().setDefaultResourceRootPath(path);
    }

    /** Returns where assets are looked for. */
    public String getResourceRootPath() {
        return getFileUtils().getDefaultResourceRootPath();
    }

    /**
     * Sets the script that runs once the delegate's launch has returned true, in place of the delegate's own
     * {@code startupScript}; "" is none. Call this before or during the launch.
     */
    public void setStartupScriptFilename(String filename) {
        startupScript = filename;
    }

    /** Returns the script that runs after the launch, or "". */
    public String getStartupScriptFilename() {
        return startupScript != null ? startupScript : delegate.getSettings().startupScript();
    }

    private Supervisor start(Feed feed, GameSettings settings, Afterwards afterwards) {
        game = new Game(this, delegate, settings, feed);
        return new Supervisor(game, feed, afterwards);
    }

    private static int play(Supervisor supervisor, HostSession session, @Nullable String watched) {
        Game game = supervisor.game;
        int status;
        try {
            status = FAILURE;
            if (watched != null) {
                game.watch(watched);
            }
            if (supervisor.launch()) {
                if (!game.hasEnded()) {
                    session.loop(supervisor);
                }
                status = game.director.exitStatus();
            }
        } catch (Throwable e) {
            status = report(e);
        }
        try {
            supervisor.shutdown();
        } catch (Throwable e) {
            status = report(e);
        }
        return status;
    }

    private static int report(Throwable failure) {
        if (failure instanceof HostException || failure instanceof ScriptException) {
            Log.error(String.valueOf(failure.getMessage()));
        } else {
            Log.error("the game ends because of an uncaught error", failure);
        }
        return FAILURE;
    }

    private static Host findHost() {
        Iterator<Host> hosts =
                ServiceLoader.load(Host.class, Host.class.getClassLoader()).iterator();
        if (!hosts.hasNext()) {
            throw new HostException("No host was found to run the game on. Add the dependency dev.copra:copra-desktop;"
                    + " when merging jars into one, keep their META-INF/services files.");
        }
        return hosts.next();
    }

    private void checkNotStarted() {
        if (game != null) {
            throw new IllegalStateException("An Application runs once. Create another to run the game again.");
        }
    }

    private Game game() {
        if (game == null) {
            throw new IllegalStateException("The application has not started. Call this from the launch hook on.");
        }
        return game;
    }
}
