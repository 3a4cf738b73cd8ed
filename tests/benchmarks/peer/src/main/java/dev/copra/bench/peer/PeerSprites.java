package dev.copra.bench.peer;

import static com.badlogic.gdx.scenes.scene2d.actions.Actions.forever;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.moveBy;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.rotateBy;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.sequence;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.copra.bench.SceneKind;
import dev.copra.bench.Workload;
import java.util.Comparator;

/** The scenes that are made of sprites, on a stage. */
final class PeerSprites implements PeerScene {
    private static final Comparator<Actor> HIGHEST_FIRST = (a, b) -> Float.compare(b.getY(), a.getY());

    private final Workload workload;
    private final Texture[] textures;
    private final Stage stage;
    private int sprites;
    private int nestedNodes;

    PeerSprites(Workload workload) {
        this.workload = workload;
        textures = new Texture[workload.textureCount()];
        for (int i = 0; i < textures.length; i++) {
            textures[i] = texture(workload, i);
        }
        stage = new Stage(new FitViewport(Workload.WIDTH, Workload.HEIGHT), new SpriteBatch(LARGEST_BATCH));
        stage.setActionsRequestRendering(false);
        while (sprites < workload.count()) {
            stage.addActor(workload.scene() == SceneKind.NESTED ? nextNested(0) : nextSprite());
        }
    }

    @Override
    public void step(float dt) {
        Group root = stage.getRoot();
        for (int i = workload.churnPerFrame(); i > 0; i--) {
            root.removeActorAt(0, false);
            root.addActor(nextSprite());
        }
        stage.act(dt);
        if (workload.scene() == SceneKind.SORTED) {
            root.getChildren().sort(HIGHEST_FIRST);
        }
    }

    @Override
    public void draw() {
        stage.draw();
    }

    private Actor nextSprite() {
        int number = sprites++;
        Texture texture = textures[workload.textureOf(number)];
        Actor actor = switch (workload.scene()) {
            case UPDATE, SORTED -> new MovingActor(texture, workload.moveX(number), workload.moveY(number));
            case MIXED -> new MixedActor(texture, workload, number);
            default -> new LeanActor(texture);
        };
        actor.setPosition(workload.x(number), workload.y(number));
        if (workload.runsActions(number)) {
            float x = workload.moveX(number);
            float y = workload.moveY(number);
            float seconds = workload.moveSeconds(number);
            actor.addAction(forever(sequence(moveBy(x, y, seconds), moveBy(-x, -y, seconds))));
        }
        return actor;
    }

    private Actor nextNested(int depth) {
        int number = nestedNodes++;
        Actor actor = depth == Workload.GROUP_DEPTH ? nextSprite() : nextGroup(number, depth);
        actor.setPosition(workload.nestedX(number, depth), workload.nestedY(number, depth));
        return actor;
    }

    private Group nextGroup(int number, int depth) {
        Group group = new Group();
        group.setRotation(Workload.START_DEGREES);
        group.addAction(forever(rotateBy(workload.turnDegrees(number), workload.moveSeconds(number))));
        for (int i = 0; i < Workload.GROUP_CHILDREN && sprites < workload.count(); i++) {
            group.addActor(nextNested(depth + 1));
        }
        return group;
    }

    static Texture texture(Workload workload, int number) {
        Pixmap pixmap = new Pixmap(workload.textureSize(number), workload.textureSize(number), Pixmap.Format.RGBA8888);
        pixmap.getPixels().put(workload.texturePixels(number)).flip();
        Texture texture = new Texture(pixmap);
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        return texture;
    }
}
