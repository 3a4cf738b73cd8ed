package dev.copra.player.internal;

import dev.copra.app.Director;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Value;
import dev.copra.render.internal.sheet.AnimationFile;
import dev.copra.render.internal.sheet.Clip;
import dev.copra.render.internal.sheet.Sheet;
import dev.copra.render.internal.sheet.SheetFiles;
import java.util.ArrayList;
import java.util.List;

/** What the engine reads from sprite sheets and animation files. */
final class SheetFacts {
    private SheetFacts() {}

    static Facts ofSheet(String name, Value top, Director director) {
        director.getSpriteFrameCache().addSpriteFramesWithFile(name);
        SheetFiles files = new SheetFiles(director.getService(FileUtils.class));
        Sheet sheet = files.read(name, top);
        List<String> images = new ArrayList<>();
        Facts frames = new Facts();
        for (Sheet.Page page : sheet.pages()) {
            page.frames().forEach(frame -> frames.with(frame.names().get(0), of(frame, images.size())));
            images.add(files.findImage(name, page));
        }
        return Facts.ofKind("sprite sheet")
                .with("images", images)
                .with(
                        "frameCount",
                        sheet.pages().stream()
                                .mapToInt(page -> page.frames().size())
                                .sum())
                .with("frames", frames)
                .with("animations", of(sheet.clips()));
    }

    static Facts ofAnimations(String name, Value top, Director director) {
        AnimationFile file = AnimationFile.read(top);
        // One that names no sheets counts on the game to have loaded them.
        if (!file.sheets().isEmpty()) {
            director.getAnimationCache().addAnimationsWithFile(name);
        }
        return Facts.ofKind("animations")
                .with("sheets", file.sheets().stream().map(Value::asString).toList())
                .with("animations", of(file.clips()));
    }

    private static Facts of(Sheet.Frame frame, int image) {
        List<String> aliases = frame.names().subList(1, frame.names().size());
        return new Facts()
                .with("image", image)
                .with("rect", frame.rect())
                .with("rotated", frame.rotated())
                .with("offset", frame.offset())
                .with("sourceSize", frame.originalSize())
                .with("anchor", frame.anchor())
                .with("aliases", aliases.isEmpty() ? null : aliases);
    }

    private static Facts of(List<Clip> clips) {
        Facts animations = new Facts();
        for (Clip clip : clips) {
            animations.with(
                    clip.names().get(0),
                    new Facts()
                            .with(
                                    "frames",
                                    clip.steps().stream()
                                            .map(Clip.Step::frameName)
                                            .toList())
                            .with(
                                    "seconds",
                                    clip.steps().stream()
                                            .map(step -> step.delayUnits() * clip.delayPerUnit())
                                            .toList())
                            .with("loops", clip.loops())
                            .with("restoresOriginalFrame", clip.restores()));
        }
        return animations;
    }
}
