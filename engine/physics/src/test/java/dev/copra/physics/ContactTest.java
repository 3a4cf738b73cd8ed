package dev.copra.physics;

import static dev.copra.physics.Bench.assertNear;
import static dev.copra.physics.Bench.at;
import static dev.copra.physics.Bench.ball;
import static dev.copra.physics.Bench.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.annotations.GameNode;
import dev.copra.annotations.OnContact;
import dev.copra.app.Director;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class ContactTest {
    @GameNode
    static class Witness extends Node {
        final List<PhysicsContact> heard = new ArrayList<>();
        Consumer<PhysicsContact> reaction = contact -> {};

        @OnContact
        void meet(Director director, PhysicsContact contact) {
            heard.add(contact);
            reaction.accept(contact);
        }

        List<Boolean> phases() {
            return heard.stream().map(PhysicsContact::isBegan).toList();
        }
    }

    @Test
    void bothSidesHearOfTheBeginningAndTheSeparationOnce(TestGame game) {
        Bench bench = new Bench(game, -500);
        PhysicsBody floor = bench.fixed(0, -10, box(200, 20));
        List<PhysicsContact> floorHeard = new ArrayList<>();
        floor.setOnContactCallback(floorHeard::add);
        Witness witness = new Witness();
        PhysicsBody ball = bench.add(witness, 30, 40, ball(10), PhysicsBody.Type.DYNAMIC);
        game.step(90);
        ball.setVelocity(0, 300);
        game.step(5);

        assertThat(witness.phases()).containsExactly(true, false);
        assertThat(witness.heard.get(0).getOtherNode()).isSameAs(floor.getOwner());
        assertNear(witness.heard.get(0).getNormal(), 0, 1, 1e-3);
        assertNear(witness.heard.get(0).getPoint(), 30, 0, 0.5);
        assertThat(floorHeard).hasSize(2);
        assertNear(floorHeard.get(0).getNormal(), 0, -1, 1e-3);
    }

    @ParameterizedTest
    @CsvSource({
        "false, 2, 2, true, true",
        "true, 2, 2, false, true",
        "false, 1, 2, false, true",
        "false, 2, 1, true, false",
        "false, 1, 1, false, false"
    })
    void sensorsAndMasksDecideWhatStopsAndWhatIsTold(
            boolean sensor, int collision, int contactTest, boolean stops, boolean told, TestGame game) {
        Bench bench = new Bench(game, 0);
        PhysicsShape wall = box(10, 100);
        wall.setSensor(sensor);
        bench.fixed(50, 0, wall).setCategoryBitmask(2);
        Witness witness = new Witness();
        PhysicsBody ball = bench.add(witness, 0, 0, ball(5), PhysicsBody.Type.DYNAMIC);
        ball.setCollisionBitmask(collision);
        ball.setContactTestBitmask(contactTest);
        ball.setVelocity(100, 0);
        game.step(60);

        assertNear(at(ball), stops ? 40 : 100, 0, 0.5);
        assertThat(!witness.heard.isEmpty()).isEqualTo(told);
    }

    @Test
    void aNodeRemovedInAContactHearsNoMoreAndTheOtherStillDoes(TestGame game) {
        Bench bench = new Bench(game, 0);
        Witness coin = new Witness();
        coin.reaction = contact -> coin.removeFromParent();
        PhysicsShape sensor = ball(20);
        sensor.setSensor(true);
        bench.add(coin, 0, 0, sensor, PhysicsBody.Type.STATIC);
        Witness hero = new Witness();
        bench.add(hero, 0, 0, box(10, 10), PhysicsBody.Type.DYNAMIC).addShape(ball(4));
        game.step(5);

        assertThat(coin.phases()).containsExactly(true);
        assertThat(hero.phases()).containsExactly(true, false);
        assertThat(bench.world.getAllBodies()).hasSize(1);
    }

    @Test
    void aContactMayEmptyTheScene(TestGame game) {
        Bench bench = new Bench(game, 0);
        List<PhysicsContact> heard = new ArrayList<>();
        IntStream.range(0, 4).forEach(x -> bench.dynamic(x, 0, ball(10)));
        bench.world.setOnContactCallback(contact -> {
            heard.add(contact);
            bench.scene.removeAllChildren();
        });
        game.step(2, 0.1);

        assertThat(heard).extracting(PhysicsContact::isBegan).containsExactly(true, false);
        assertThat(bench.world.getAllBodies()).isEmpty();
    }

    @Test
    void queriesSeeTheHollowOfAConcavePolygon(TestGame game) {
        Bench bench = new Bench(game, 0);
        PhysicsShape corner = new PhysicsShapePolygon(
                List.of(
                        Vec2.ZERO,
                        new Vec2(0, 60),
                        new Vec2(20, 60),
                        new Vec2(20, 20),
                        new Vec2(60, 20),
                        new Vec2(60, 0)),
                Bench.ICE);
        PhysicsShape ball = ball(10);
        assertThat(bench.fixed(100, 0, corner).getMass()).isCloseTo(2000, within(0.1f));
        bench.fixed(200, 40, ball);

        List<PhysicsRayHit> hits = bench.world.rayCast(new Vec2(300, 40), new Vec2(0, 40));
        assertThat(hits).extracting(PhysicsRayHit::shape).containsExactly(ball, corner);
        assertNear(hits.get(1).point(), 120, 40, 0.01);
        assertNear(hits.get(1).normal(), 1, 0, 0.001);
        assertThat(hits.get(0).fraction()).isCloseTo(0.3f, within(1e-4f));
        assertThat(bench.world.queryPoint(new Vec2(140, 40))).isEmpty();
        assertThat(bench.world.queryPoint(new Vec2(110, 40))).containsExactly(corner);
        assertThat(bench.world.queryRect(new Rect(90, 5, 105, 50))).containsExactlyInAnyOrder(corner, ball);
    }

    @Test
    void aComponentEntersAndLeavesWithItsNodeOrWhenItIsAddedAndRemoved(TestGame game) {
        List<String> events = new ArrayList<>();
        Node node = new Node();
        node.setOnEnterCallback(() -> events.add("node"));
        Component component = node.addComponent(new Component() {
            @Override
            protected void onEnter(Node owner) {
                events.add("in");
            }

            @Override
            protected void onExit(Node owner) {
                events.add("out");
            }
        });
        Scene scene = game.show(new Scene());
        scene.addChild(node);
        node.removeFromParent();
        assertThat(node.getComponent(Component.class)).isSameAs(component);
        assertThatThrownBy(() -> scene.addComponent(component)).hasMessageContaining("belongs to");
        node.removeComponent(component);
        scene.removeComponent(scene.addComponent(component));

        assertThat(events).containsExactly("node", "in", "out", "in", "out");
    }
}
