package dev.copra.render;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Batch;
import dev.copra.asset.internal.Lookalikes;
import dev.copra.asset.internal.Names;
import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Preloaders;
import dev.copra.asset.internal.Value;
import dev.copra.platform.internal.CurrentGame;
import dev.copra.platform.internal.GameThread;
import dev.copra.render.SheetLoader.Prepared;
import dev.copra.render.internal.sheet.AnimationFile;
import dev.copra.render.internal.sheet.Clip;
import dev.copra.render.internal.sheet.Sheet;
import dev.copra.render.internal.sheet.SheetFiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps animations by name: the game's own, those of animation plists, and those that sprite sheets bring. */
@Service
@Scriptable(value = "cc", properties = false)
public final class AnimationCache {
    private final FileUtils files;
    private final SpriteFrameCache frames;
    private final SheetLoader loader;
    private final Preloaders preloaders;
    private final GameThread thread;

    /** An animation file that has been read, with those of its sheets that may not be loaded. */
    private record Pending(List<Clip> clips, List<Prepared> sheets) {}

    /** For the engine. A game asks the Director for its cache. */
    @Hidden
    public AnimationCache(FileUtils files, SpriteFrameCache frames, Preloaders preloaders, GameThread thread) {
        this.files = files;
        this.frames = frames;
        this.preloaders = preloaders;
        this.thread = thread;
        loader = frames.loader;
        preloaders.register(this::preload, "plist", "json");
    }

    /** Returns the cache of the calling thread's game. A hook can simply take it as a parameter. */
    public static AnimationCache getInstance() {
        return CurrentGame.service(AnimationCache.class);
    }

    /** Keeps an animation under a name, in place of any that had it. */
    public void addAnimation(Animation animation, String name) {
        animations().put(name, Objects.requireNonNull(animation, "An animation cannot be null."));
    }

    /**
     * Adds the animations of a plist, and the sprite sheets that it lists. Any other frames that it uses must already be
     * in the {@link SpriteFrameCache}.
     *
     * @throws AssetException if a file is missing or wrong, or a frame is unknown; no cache has changed then
     */
    public void addAnimationsWithFile(String filename) {
        thread.check();
        Value top = loader.files.parse(files.requireFullPath(filename));
        add(prepare(filename, top, frames::isSpriteFramesWithFileLoaded, new Batch()));
    }

    /** Returns the animation of a name, or null. It is shared: {@code clone()} it before changing it for one sprite. */
    public @Nullable Animation getAnimation(String name) {
        return animations().get(name);
    }

    /**
     * Returns the animation of a name.
     *
     * @throws AssetException if there is none
     */
    public Animation requireAnimation(String name) {
        Animation animation = getAnimation(name);
        if (animation == null) {
            throw new AssetException("There is no animation \"" + name + "\" among the " + getCachedCount()
                    + " in the AnimationCache."
                    + Lookalikes.hint(name, animations().keySet())
                    + " Load its sheet or animation file first.");
        }
        return animation;
    }

    /** Returns the names as they are now, sorted. The set cannot be changed. */
    public Set<String> getAnimationNames() {
        return Collections.unmodifiableSet(new TreeSet<>(animations().keySet()));
    }

    /** Returns how many animations there are. One with two names counts once. */
    public int getCachedCount() {
        return new HashSet<>(animations().values()).size();
    }

    /** Returns the bytes of the textures that the animations show, which the {@link TextureCache} may count too. */
    public long getCachedBytes() {
        Set<Texture2D> used = new HashSet<>();
        for (Animation animation : animations().values()) {
            animation
                    .getFrames()
                    .forEach(frame -> used.add(frame.getSpriteFrame().getTexture()));
        }
        return TextureCache.bytesOf(used);
    }

    /** Forgets a name. An action that is playing the animation goes on. */
    public void removeAnimation(String name) {
        animations().remove(name);
    }

    /** Forgets every animation. */
    public void removeAllAnimations() {
        animations().clear();
    }

    /** Only its content tells whether a plist or a JSON file is a sheet, animations, or something else. */
    private Runnable preload(String name, String path, Batch batch) {
        Value top = loader.files.parse(path);
        if (SheetFiles.isSheet(top)) {
            Prepared sheet = loader.prepare(name, top, null, batch);
            return () -> frames.addIfAbsent(sheet);
        }
        if (AnimationFile.isOne(top) && !SheetFiles.isJson(path)) {
            Pending pending = prepare(name, top, sheet -> false, batch);
            return () -> {
                if (firstUnknown(pending, knownNames(pending)) == null) {
                    add(pending);
                } else {
                    // The sheets with its frames may come later in the list.
                    batch.atEnd(() -> add(pending));
                }
            };
        }
        return preloaders.prepareByKey(top, batch);
    }

    private Pending prepare(String name, Value top, Predicate<String> isLoaded, Batch batch) {
        AnimationFile file = AnimationFile.read(top);
        Set<String> paths = new HashSet<>();
        List<Prepared> sheets = new ArrayList<>();
        for (Value mention : file.sheets()) {
            String path = loader.files.findSheet(name, mention);
            if (paths.add(path) && !isLoaded.test(path)) {
                String sheetName = Names.resolve(name, mention.asString());
                sheets.add(loader.prepare(sheetName, loader.files.parse(path), null, batch));
            }
        }
        return new Pending(file.clips(), sheets);
    }

    private void add(Pending pending) {
        Set<String> known = knownNames(pending);
        Clip.Step unknown = firstUnknown(pending, known);
        if (unknown != null) {
            String name = unknown.frameName();
            throw unknown.place()
                    .error("there is no sprite frame " + Place.quote(name) + "." + Lookalikes.hint(name, known)
                            + " Load its sheet first");
        }
        pending.sheets().forEach(frames::addIfAbsent);
        animations()
                .putAll(SheetLoader.animations(pending.clips(), step -> frames.requireSpriteFrame(step.frameName())));
    }

    private Set<String> knownNames(Pending pending) {
        Set<String> known = new HashSet<>(frames.getSpriteFrameNames());
        for (Prepared prepared : pending.sheets()) {
            for (Sheet.Page page : prepared.sheet().pages()) {
                page.frames().forEach(frame -> known.addAll(frame.names()));
            }
        }
        return known;
    }

    private static Clip.@Nullable Step firstUnknown(Pending pending, Set<String> known) {
        for (Clip clip : pending.clips()) {
            for (Clip.Step step : clip.steps()) {
                if (!known.contains(step.frameName())) {
                    return step;
                }
            }
        }
        return null;
    }

    private Map<String, Animation> animations() {
        thread.check();
        return frames.animationsByName;
    }
}
