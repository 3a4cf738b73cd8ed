package dev.copra.app;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameScene;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.OnCleanup;
import dev.copra.annotations.OnEnter;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.OnUpdate;
import dev.copra.annotations.Scriptable;
import dev.copra.asset.AssetException;
import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.GLView;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Scene;
import dev.copra.text.Label;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shows a progress bar while files load, and then moves on. It starts when it enters, and gives up if it is replaced or
 * popped first. For another look, restyle its parts or add children.
 *
 * <pre>{@code
 * director.runWithScene(new LoaderScene(List.of("hero.json", "jump.wav"), TitleSceneFactory::create));
 * }</pre>
 */
@GameScene
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class LoaderScene extends Scene {
    private final LayerColor background = new LayerColor(new Color4B(22, 24, 36, 255));
    private final LayerColor track = new LayerColor(new Color4B(58, 62, 84, 255));
    private final LayerColor bar = new LayerColor(new Color4B(255, 184, 76, 255));
    private final Label label = new Label();
    private List<String> filenames = List.of();
    private Runnable whenLoaded = () -> {};
    private @Nullable Consumer<AssetException> onError;
    private @Nullable Loading loading;
    private boolean movedOn;

    /** Creates a scene that loads nothing and stays. */
    @Create
    public LoaderScene() {
        addChild(background, -2);
        addChild(track, -1);
        track.addChild(bar);
        addChild(label, -1);
    }

    /** Creates a scene that loads files, and is then replaced by the next, which is made only then. */
    public LoaderScene(List<String> filenames, Supplier<? extends Scene> next) {
        this();
        initWithFiles(filenames, next);
    }

    /** Shows a loader in place of the running scene, if there is one, and runs a callback once the files are loaded. */
    public static LoaderScene preload(List<String> filenames, Runnable whenLoaded) {
        LoaderScene scene = new LoaderScene();
        scene.initWithCallback(filenames, whenLoaded);
        Director.getInstance().replaceScene(scene);
        return scene;
    }

    /** Takes the files, and what makes the scene that replaces this one. */
    @Create
    public final void initWithFiles(List<String> filenames, Supplier<? extends Scene> next) {
        initWithCallback(filenames, () -> getService(Director.class).replaceScene(next.get()));
    }

    /** Takes the files, and what runs once they are loaded and this scene is showing. */
    @Create(plain = false)
    public final void initWithCallback(List<String> filenames, Runnable whenLoaded) {
        this.filenames = List.copyOf(filenames);
        this.whenLoaded = whenLoaded;
        copraLoaderGiveUp();
        if (isRunning()) {
            copraLoaderStart();
        }
    }

    /** Sets what is told of a file that does not load; the rest then go on. Without one, the error ends the game. */
    public final void setOnErrorCallback(@Nullable Consumer<AssetException> callback) {
        onError = callback;
    }

    /** Returns the share of the files that have arrived, from 0 to 1. */
    public final float getProgress() {
        return loading == null ? 0 : loading.getProgress();
    }

    /** Returns the layer behind everything. */
    public final LayerColor getBackground() {
        return background;
    }

    /** Returns the bar's full length, of which the bar is a child. */
    public final LayerColor getTrack() {
        return track;
    }

    /** Returns the part of the bar that grows. */
    public final LayerColor getBar() {
        return bar;
    }

    /** Returns the label that shows the percentage. */
    public final Label getLabel() {
        return label;
    }

    @OnEnter
    @Hidden
    final void copraLoaderStart() {
        if (loading == null) {
            loading = getService(AssetLoader.class)
                    .preload(filenames)
                    .onProgress(progress -> showProgress())
                    .onError(this::report);
        }
        copraLoaderLayOut();
    }

    @OnEvent(GLView.EVENT_WINDOW_RESIZED)
    @Hidden
    final void copraLoaderLayOut() {
        Director director = getService(Director.class);
        Vec2 origin = director.getVisibleOrigin();
        Size size = director.getVisibleSize();
        float unit = Math.min(size.width(), size.height()) / 40;
        background.setPosition(origin);
        background.setContentSize(size);
        track.setContentSize(size.width() / 2, unit);
        track.setPosition(origin.x() + size.width() / 4, origin.y() + size.height() / 2 - unit);
        label.setFontSize(2 * unit);
        label.setPosition(origin.x() + size.width() / 2, origin.y() + size.height() / 2 + 2 * unit);
        showProgress();
    }

    /** An update, unlike a callback, waits while another scene covers this one, and lets the full bar be drawn. */
    @OnUpdate
    @Hidden
    final void copraLoaderMoveOn() {
        if (!movedOn && loading != null && loading.isDone()) {
            movedOn = true;
            whenLoaded.run();
        }
    }

    @OnCleanup
    @Hidden
    final void copraLoaderGiveUp() {
        if (loading != null) {
            loading.cancel();
        }
        loading = null;
        movedOn = false;
    }

    private void showProgress() {
        Size full = track.getContentSize();
        bar.setContentSize(full.width() * getProgress(), full.height());
        label.setString(Math.round(100 * getProgress()) + "%");
    }

    private void report(AssetException error) {
        if (onError == null) {
            if (loading != null) {
                loading.cancel();
            }
            throw error;
        }
        onError.accept(error);
    }
}
