package dev.copra.scene;

import dev.copra.annotations.Create;
import dev.copra.annotations.Scriptable;
import dev.copra.asset.FileUtils;
import dev.copra.math.Color4B;
import dev.copra.math.Size;
import dev.copra.platform.Image;
import dev.copra.platform.internal.ImageCodec;
import dev.copra.render.Texture2D;
import dev.copra.render.TextureCache;
import dev.copra.render.internal.Renderer;
import dev.copra.render.internal.Texture;
import dev.copra.scene.internal.PreparingVisual;
import dev.copra.scene.internal.Stage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A picture that nodes can be drawn into, and that keeps what was drawn. It shows centred on its position.
 *
 * <p>The picture lives on the GPU, and a phone keeps a copy while the game is in the background. If the GL context is
 * lost without such warning, the picture becomes clear and the {@linkplain #setOnContentLost callback} is run.
 */
@SuppressWarnings("this-escape")
@Scriptable(value = "cc", properties = false)
public class RenderTexture extends Node {
    private final Sprite sprite = new Sprite();
    private Texture2D texture = new Texture2D(new Size(1, 1), 1);
    private float pixelsPerPoint = 1;
    private @Nullable Runnable onContentLost;

    /** Creates a clear picture of one point. */
    @Create
    public RenderTexture() {
        this(new PreparingVisual());
    }

    /** Creates a clear picture of so many points, each as many pixels as the content scale factor says. */
    public RenderTexture(float width, float height) {
        this();
        initWithWidthAndHeight(width, height);
    }

    private RenderTexture(PreparingVisual beforeDrawing) {
        super(beforeDrawing);
        beforeDrawing.setWork(this::reportLoss);
        // GL keeps a painted texture with its bottom row first.
        sprite.setFlippedY(true);
        addProtectedChild(sprite, 0);
        setCascadeColorEnabled(true);
        setCascadeOpacityEnabled(true);
    }

    /** Starts a clear picture of so many points, each as many pixels as the content scale factor says. */
    @Create
    public final void initWithWidthAndHeight(float width, float height) {
        initWithWidthAndHeight(width, height, getService(TextureCache.class).getContentScaleFactor());
    }

    /** Starts a clear picture of so many points, with so many pixels to a point. */
    @Create
    public final void initWithWidthAndHeight(float width, float height, float pixelsPerPoint) {
        checkThread();
        texture = new Texture2D(new Size(width, height), pixelsPerPoint);
        this.pixelsPerPoint = pixelsPerPoint;
        sprite.initWithTexture(texture);
    }

    /** Returns the sprite that shows the picture. Another sprite of its texture needs {@code setFlippedY(true)} too. */
    public final Sprite getSprite() {
        return sprite;
    }

    /** Fills the picture with a colour, alpha included. */
    public final void clear(Color4B color) {
        getService(Renderer.class).clear(texture, color);
    }

    /**
     * Draws a node and its children into the picture, at once. The picture's bottom-left corner stands for the world's
     * origin. The node is either in the running scene, or has no parent; then it is drawn as it is, without entering.
     */
    public final void draw(Node node) {
        Stage current = stageOrCurrent();
        node.checkThread();
        boolean visiting = node.stage == null;
        if (visiting && node.parent != null) {
            throw new IllegalArgumentException("Cannot draw " + node + " by itself: it is a child of " + node.parent
                    + ", which is not in the running scene. Draw the root of its tree.");
        }
        if (visiting) {
            Tree.attachRoot(node, current);
        }
        try {
            current.tree.prepare();
            // A callback in there may have removed the node.
            if (node.stage != null) {
                current.services.get(Renderer.class).draw(texture, pixelsPerPoint, node.slot);
            }
        } finally {
            if (visiting) {
                Tree.detach(node);
            }
        }
    }

    /** Returns a copy of the picture, upright and with straight alpha. */
    public final Image newImage() {
        return getService(Renderer.class).read(texture);
    }

    /**
     * Writes the picture as a PNG, and returns the file's full path. A relative name is under the game's save folder.
     *
     * @throws UncheckedIOException if it cannot be written
     */
    public final String saveToFile(String filename) {
        if (!filename.toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new IllegalArgumentException("A picture is saved as PNG, so end \"" + filename + "\" in .png.");
        }
        Path file = Paths.get(getService(FileUtils.class).getWritablePath()).resolve(filename);
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, getService(ImageCodec.class).encodePng(newImage()));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot save the picture to " + file + ": " + e, e);
        }
        getService(TextureCache.class).removeTextureForKey(file.toString());
        return file.toString();
    }

    /** Sets what to do when the picture was lost: draw it again. It runs before this node is next drawn. */
    public final void setOnContentLost(@Nullable Runnable callback) {
        onContentLost = callback;
    }

    private void reportLoss() {
        if (Texture.takePaintingLost(texture) && onContentLost != null) {
            onContentLost.run();
        }
    }
}
