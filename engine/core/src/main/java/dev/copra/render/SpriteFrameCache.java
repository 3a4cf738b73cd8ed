package dev.copra.render;

import dev.copra.annotations.Hidden;
import dev.copra.annotations.Scriptable;
import dev.copra.annotations.Service;
import dev.copra.asset.AssetException;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Batch;
import dev.copra.asset.internal.Lookalikes;
import dev.copra.platform.internal.CurrentGame;
import dev.copra.platform.internal.GameThread;
import dev.copra.platform.internal.Log;
import dev.copra.render.SheetLoader.Loaded;
import dev.copra.render.internal.Texture;
import dev.copra.render.internal.sheet.SheetFiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Loads sprite sheets, and keeps frames by name. A sheet is a cocos2d plist, or the JSON of TexturePacker or Aseprite,
 * whose animations go to the {@link AnimationCache}. A frame that is forgotten goes on working for whoever holds it.
 *
 * <p>A sheet that is missing or wrong, or whose image is, throws {@link AssetException} and changes no cache.
 */
@Service
@Scriptable(value = "cc", properties = false)
public final class SpriteFrameCache {
    final SheetLoader loader;

    /** Here rather than in the AnimationCache, since a sheet's animations come and go with its frames. */
    final Map<String, Animation> animationsByName = new HashMap<>();

    private final FileUtils files;
    private final TextureCache textures;
    private final GameThread thread;
    private final Map<String, SpriteFrame> framesByName = new HashMap<>();
    private final Map<String, Loaded> sheetsByPath = new HashMap<>();

    /** For the engine. A game asks the Director for its cache. */
    @Hidden
    public SpriteFrameCache(FileUtils files, TextureCache textures, GameThread thread) {
        this.files = files;
        this.textures = textures;
        this.thread = thread;
        loader = new SheetLoader(new SheetFiles(files), textures);
    }

    /** Returns the cache of the calling thread's game. A hook can simply take it as a parameter. */
    public static SpriteFrameCache getInstance() {
        return CurrentGame.service(SpriteFrameCache.class);
    }

    /**
     * Adds a sheet's frames, unless they are there. Its image is the one that it names or else the PNG of its own name.
     * A name that another frame already has stays with that frame, with a warning.
     */
    public void addSpriteFramesWithFile(String filename) {
        if (!isSpriteFramesWithFileLoaded(filename)) {
            load(filename, null);
        }
    }

    /** Adds a sheet's frames with another image file. If the sheet was loaded with a different one, they change to it. */
    public void addSpriteFramesWithFile(String filename, String textureFilename) {
        Texture2D cached = textures.getTextureForKey(textureFilename);
        if (cached != null) {
            addSpriteFramesWithFile(filename, cached);
        } else {
            load(filename, textures.prepare(textureFilename, files.requireFullPath(textureFilename), new Batch()));
        }
    }

    /** Adds a sheet's frames with a texture. If the sheet was loaded with a different one, they change to it. */
    public void addSpriteFramesWithFile(String filename, Texture2D texture) {
        Loaded sheet = sheetOf(filename);
        if (sheet == null || !isWhole(sheet) || !texturesOf(sheet).equals(Set.of(texture))) {
            load(filename, PendingTexture.of("the texture", texture));
        }
    }

    /**
     * Reads a loaded sheet's file again, and replaces its frames and animations. Sprites keep those that they have.
     *
     * @return false if the sheet was not loaded, and so was not read
     */
    public boolean reloadTexture(String filename) {
        if (sheetOf(filename) == null) {
            return false;
        }
        load(filename, null);
        return true;
    }

    /** Returns whether a sheet was added, and none of its names has been forgotten since. */
    public boolean isSpriteFramesWithFileLoaded(String filename) {
        Loaded sheet = sheetOf(filename);
        return sheet != null && isWhole(sheet);
    }

    /** Keeps a frame under a name, in place of any that had it. */
    public void addSpriteFrame(SpriteFrame frame, String name) {
        thread.check();
        framesByName.put(name, Objects.requireNonNull(frame, "A sprite frame cannot be null."));
    }

    /** Returns the frame of a name or an alias, or null. The name may have the {@code #} that sprites take. */
    public @Nullable SpriteFrame getSpriteFrameByName(String name) {
        thread.check();
        SpriteFrame frame = framesByName.get(name);
        return frame != null ? frame : framesByName.get(keyOf(name));
    }

    /**
     * Returns the frame of a name or an alias.
     *
     * @throws AssetException if there is none
     */
    public SpriteFrame requireSpriteFrame(String name) {
        SpriteFrame frame = getSpriteFrameByName(name);
        if (frame == null) {
            throw new AssetException("There is no sprite frame \"" + name + "\" among the " + framesByName.size()
                    + " in the SpriteFrameCache." + Lookalikes.hint(name, framesByName.keySet())
                    + " Add its sheet with addSpriteFramesWithFile before a sprite asks for it.");
        }
        return frame;
    }

    /** Returns the names and aliases as they are now, sorted. The set cannot be changed. */
    public Set<String> getSpriteFrameNames() {
        thread.check();
        return Collections.unmodifiableSet(new TreeSet<>(framesByName.keySet()));
    }

    /** Returns how many frames there are. An alias is not another frame. */
    public int getCachedCount() {
        thread.check();
        return new HashSet<>(framesByName.values()).size();
    }

    /** Returns the bytes of the textures that the frames are in, which the {@link TextureCache} may count too. */
    public long getCachedBytes() {
        thread.check();
        Set<Texture2D> used = new HashSet<>();
        framesByName.values().forEach(frame -> used.add(frame.getTexture()));
        return TextureCache.bytesOf(used);
    }

    /** Forgets one name or alias. */
    public void removeSpriteFrameByName(String name) {
        thread.check();
        framesByName.remove(keyOf(name));
    }

    /** Forgets the frames and animations that a sheet added, if it was loaded. Its texture stays in its own cache. */
    public void removeSpriteFramesFromFile(String filename) {
        Loaded sheet = sheetOf(filename);
        if (sheet != null) {
            forget(sheet);
        }
    }

    /** Forgets the frames of a texture. */
    public void removeSpriteFramesFromTexture(Texture2D texture) {
        removeIf(texture::equals);
    }

    /** Forgets the frames whose texture no running node shows. So one sprite on screen keeps all of its sheet's page. */
    public void removeUnusedSpriteFrames() {
        removeIf(texture -> !Texture.isInUse(texture));
    }

    /** Forgets every frame, and the animations that sheets added. */
    public void removeSpriteFrames() {
        removeIf(texture -> true);
    }

    /** Adds a sheet that may have been loaded since it was prepared. */
    void addIfAbsent(SheetLoader.Prepared prepared) {
        Loaded sheet = sheetsByPath.get(prepared.sheet().files().get(0));
        if (sheet == null || !isWhole(sheet)) {
            add(SheetLoader.finish(prepared));
        }
    }

    private String keyOf(String name) {
        String key = Lookalikes.spelling(name, framesByName.keySet());
        return name.startsWith("#") && !framesByName.containsKey(key)
                ? Lookalikes.spelling(name.substring(1), framesByName.keySet())
                : key;
    }

    private void load(String filename, @Nullable PendingTexture image) {
        thread.check();
        String path = files.requireFullPath(filename);
        add(SheetLoader.finish(loader.prepare(filename, loader.files.parse(path), image, new Batch())));
    }

    private void add(Loaded sheet) {
        for (String path : sheet.files()) {
            Loaded earlier = sheetsByPath.get(path);
            if (earlier != null) {
                forget(earlier);
            }
            sheetsByPath.put(path, sheet);
        }
        List<String> taken = new ArrayList<>();
        sheet.frames().forEach((name, frame) -> {
            if (framesByName.putIfAbsent(name, frame) != null) {
                taken.add(name);
            }
        });
        animationsByName.putAll(sheet.animations());
        if (!taken.isEmpty()) {
            Log.warn("The sprite frame \"" + taken.get(0) + "\""
                    + (taken.size() > 1 ? " and " + (taken.size() - 1) + " more" : "") + " of "
                    + sheet.files().get(0) + " cannot be added, as other frames have the same names. Rename them, or"
                    + " remove the other sheet first.");
        }
    }

    private void forget(Loaded sheet) {
        sheet.files().forEach(sheetsByPath::remove);
        sheet.frames().forEach(framesByName::remove);
        sheet.animations().forEach(animationsByName::remove);
    }

    private void removeIf(Predicate<Texture2D> unwanted) {
        thread.check();
        framesByName.values().removeIf(frame -> unwanted.test(frame.getTexture()));
        for (Loaded sheet : new ArrayList<>(sheetsByPath.values())) {
            if (texturesOf(sheet).stream().allMatch(unwanted)) {
                forget(sheet);
            }
        }
    }

    private @Nullable Loaded sheetOf(String filename) {
        thread.check();
        return files.isFileExist(filename) ? sheetsByPath.get(files.requireFullPath(filename)) : null;
    }

    private boolean isWhole(Loaded sheet) {
        return framesByName.keySet().containsAll(sheet.frames().keySet())
                && animationsByName.keySet().containsAll(sheet.animations().keySet());
    }

    private static Set<Texture2D> texturesOf(Loaded sheet) {
        Set<Texture2D> used = new HashSet<>();
        sheet.frames().values().forEach(frame -> used.add(frame.getTexture()));
        return used;
    }
}
