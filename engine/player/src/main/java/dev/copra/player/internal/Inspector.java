package dev.copra.player.internal;

import dev.copra.app.Director;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Names;
import dev.copra.asset.internal.Place;
import dev.copra.asset.internal.Value;
import dev.copra.particle.ParticleSystem;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.Platform;
import dev.copra.render.Texture2D;
import dev.copra.render.internal.sheet.AnimationFile;
import dev.copra.render.internal.sheet.SheetFiles;
import java.io.IOException;

/** Tells the kind of an asset, and loads it as a game would. */
final class Inspector {
    private final Platform platform;
    private final Director director;
    private final FileUtils files;

    Inspector(Platform platform, Director director) {
        this.platform = platform;
        this.director = director;
        this.files = director.getService(FileUtils.class);
    }

    Facts inspect(String name) {
        String path = files.requireFullPath(name);
        return switch (Names.extension(name)) {
            case "png", "jpg", "jpeg" -> image(name);
            case "wav", "ogg", "mp3" -> sound(path);
            case "ttf", "otf", "ttc" -> FontFacts.ofOutlines(path, files, platform.fonts());
            case "fnt" -> FontFacts.ofBitmaps(path, files);
            case "tmx", "tmj" -> MapFacts.ofMap(path, files);
            case "tsx", "tsj" -> MapFacts.ofTileset(path, files);
            case "plist", "json" -> byContent(name, path);
            default ->
                throw Place.of(path)
                        .error("Copra reads no such kind of file. It reads .png, .jpg, .wav, .ogg, .mp3,"
                                + " .ttf, .otf, .ttc, .fnt, .tmx, .tmj, .tsx, .tsj, .plist and .json");
        };
    }

    private Facts byContent(String name, String path) {
        Value top = new SheetFiles(files).parse(path);
        if (top.isDictionary()) {
            if (top.has("frames") || top.has("textures")) {
                return SheetFacts.ofSheet(name, top, director);
            } else if (AnimationFile.isOne(top)) {
                return SheetFacts.ofAnimations(name, top, director);
            } else if (top.has("maxParticles")) {
                return ParticleFacts.of(new ParticleSystem(name));
            } else if (top.has("layers") && top.has("tilewidth")) {
                return MapFacts.ofMap(path, files);
            } else if (top.has("tilewidth")) {
                return MapFacts.ofTileset(path, files);
            }
        }
        return Facts.ofKind("data").with("content", top.toJava());
    }

    private Facts image(String name) {
        Texture2D texture = director.getTextureCache().addImage(name);
        return Facts.ofKind("image").with("width", texture.getPixelsWide()).with("height", texture.getPixelsHigh());
    }

    private Facts sound(String path) {
        AudioDevice device = platform.audio();
        try {
            AudioDevice.Sound sound = device.loadMusic(files.getDataFromFile(path));
            return Facts.ofKind("sound").with("seconds", sound.seconds());
        } catch (IOException e) {
            throw Place.of(path).error(String.valueOf(e.getMessage()), e);
        } finally {
            device.close();
        }
    }
}
