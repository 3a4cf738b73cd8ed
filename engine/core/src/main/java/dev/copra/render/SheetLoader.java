package dev.copra.render;

import dev.copra.asset.AssetException;
import dev.copra.asset.internal.Batch;
import dev.copra.asset.internal.Names;
import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Value;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.render.internal.sheet.Clip;
import dev.copra.render.internal.sheet.Sheet;
import dev.copra.render.internal.sheet.SheetFiles;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a sheet's file into frames. All that can go wrong does so in {@link #prepare}, before any cache changes. */
final class SheetLoader {
    final SheetFiles files;
    private final TextureCache textures;

    /** A sheet whose images are decoded, and known to hold its frames. */
    record Prepared(Sheet sheet, List<PendingTexture> images) {}

    /** A sheet's frames and animations, by every name that they have. */
    record Loaded(List<String> files, Map<String, SpriteFrame> frames, Map<String, Animation> animations) {}

    SheetLoader(SheetFiles files, TextureCache textures) {
        this.files = files;
        this.textures = textures;
    }

    /**
     * Reads a sheet and its images. Safe on any thread.
     *
     * @param given an image to use in place of the one that the sheet names
     */
    Prepared prepare(String name, Value top, @Nullable PendingTexture given, Batch batch) {
        Sheet sheet = files.read(name, top);
        if (given != null && sheet.pages().size() != 1) {
            throw top.error("it has " + sheet.pages().size() + " images, so it cannot take one texture; give none");
        }
        List<PendingTexture> images = new ArrayList<>();
        for (Sheet.Page page : sheet.pages()) {
            PendingTexture image = given != null ? given : decode(name, page, batch);
            page.frames().forEach(frame -> frame.checkWithin(image.name(), image.width(), image.height()));
            images.add(image);
        }
        return new Prepared(sheet, images);
    }

    /** Puts the images in the texture cache, and makes the frames. */
    static Loaded finish(Prepared prepared) {
        Sheet sheet = prepared.sheet();
        Map<String, SpriteFrame> frames = new LinkedHashMap<>();
        IdentityHashMap<Sheet.Frame, SpriteFrame> made = new IdentityHashMap<>();
        for (int i = 0; i < sheet.pages().size(); i++) {
            Texture2D texture = prepared.images().get(i).keep();
            for (Sheet.Frame frame : sheet.pages().get(i).frames()) {
                SpriteFrame spriteFrame = inPoints(frame, texture);
                made.put(frame, spriteFrame);
                frames.put(frame.names().get(0), spriteFrame);
                frame.names().forEach(alias -> frames.putIfAbsent(alias, spriteFrame));
            }
        }
        Map<String, Animation> animations =
                animations(sheet.clips(), step -> Objects.requireNonNull(made.get(step.frame())));
        return new Loaded(sheet.files(), frames, animations);
    }

    static Map<String, Animation> animations(List<Clip> clips, Function<Clip.Step, SpriteFrame> frameOf) {
        Map<String, Animation> animations = new LinkedHashMap<>();
        for (Clip clip : clips) {
            List<AnimationFrame> frames = new ArrayList<>();
            for (Clip.Step step : clip.steps()) {
                frames.add(new AnimationFrame(frameOf.apply(step), step.delayUnits(), step.userInfo()));
            }
            Animation animation = new Animation();
            animation.initWithAnimationFrames(frames, clip.delayPerUnit(), clip.loops());
            animation.setRestoreOriginalFrame(clip.restores());
            clip.names().forEach(name -> animations.put(name, animation));
        }
        return animations;
    }

    private PendingTexture decode(String name, Sheet.Page page, Batch batch) {
        String path = files.findImage(name, page);
        try {
            return textures.prepare(Names.lastPart(path), path, batch);
        } catch (AssetException e) {
            throw Place.of(page.file()).error("its image does not load. " + e.getMessage(), e);
        }
    }

    private static SpriteFrame inPoints(Sheet.Frame frame, Texture2D texture) {
        float scale = texture.getContentSize().width() / texture.getPixelsWide();
        Rect rect = frame.rect();
        SpriteFrame made = new SpriteFrame(
                        texture,
                        new Rect(rect.x() * scale, rect.y() * scale, rect.width() * scale, rect.height() * scale),
                        frame.rotated(),
                        new Vec2(frame.offset().x() * scale, frame.offset().y() * scale),
                        new Size(
                                frame.originalSize().width() * scale,
                                frame.originalSize().height() * scale))
                .withPolygon(frame.polygon());
        Vec2 anchor = frame.anchor();
        return anchor == null ? made : made.withAnchorPoint(anchor);
    }
}
