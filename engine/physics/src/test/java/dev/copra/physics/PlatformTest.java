package dev.copra.physics;

import static dev.copra.physics.Bench.assertNear;
import static dev.copra.physics.Bench.at;
import static dev.copra.physics.Bench.ball;
import static dev.copra.physics.Bench.box;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.testing.CopraTest;
import dev.copra.testing.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class PlatformTest {
    @ParameterizedTest
    @CsvSource({"tiles, box", "tiles, ball", "shapes, box", "one-way, box", "one-way, ball", "chain, box", "chain, ball"
    })
    void aCharacterSlidesOverSeamsWithoutCatching(String floor, String character, TestGame game) {
        Bench bench = new Bench(game, -1800);
        PhysicsBody level =
                bench.fixed(0, 0, new PhysicsShapeEdgeSegment(new Vec2(1500, 0), new Vec2(1500, 99), Bench.ICE));
        for (int x = -32; x < 1600; x += 32) {
            PhysicsShape tile = box(32, 32);
            tile.setOneWay(floor.equals("one-way"));
            switch (floor) {
                case "chain" ->
                    level.addShape(new PhysicsShapeEdgeSegment(new Vec2(x, 0), new Vec2(x + 32, 0), Bench.ICE));
                case "shapes" -> level.addShape(new PhysicsShapeBox(new Size(32, 32), Bench.ICE, new Vec2(x, -16)));
                default -> bench.fixed(x, -16, tile);
            }
        }
        PhysicsBody hero = bench.dynamic(0.1f, 40, character.equals("box") ? box(20, 30) : ball(15));
        hero.setRotationEnable(false);
        game.step(30);

        for (float speed : new float[] {7, 173, 900}) {
            float start = at(hero).x();
            hero.setVelocity(speed, 0);
            for (int frame = 1; frame <= 60; frame++) {
                game.step();
                assertNear(at(hero), start + speed * frame / 60, 15, 0.6);
            }
        }
        game.step(60);
        assertNear(at(hero), character.equals("box") ? 1490 : 1485, 15, 0.6);
    }

    @Test
    void aCharacterThatPushesIntoAWallOfTilesJumpsAndFallsFreely(TestGame game) {
        Bench bench = new Bench(game, -1800);
        for (int i = -4; i < 8; i++) {
            bench.fixed(i * 32, -16, box(32, 32));
            bench.fixed(128, 16 + (i + 4) * 32, box(32, 32));
        }
        PhysicsBody hero = bench.dynamic(0, 15, box(20, 30));
        hero.setRotationEnable(false);
        bench.scene.scheduleUpdate(
                dt -> hero.setVelocity(240, hero.getVelocity().y()));
        game.step(60);
        assertNear(at(hero), 102, 15, 0.6);

        hero.setVelocity(0, 720);
        for (int frame = 1; frame <= 46; frame++) {
            game.step();
            double t = frame / 60.0;
            assertNear(at(hero), 102, 15 + 720 * t - 900 * t * (t + 1 / 60.0), 0.6);
            assertThat(hero.getContacts())
                    .noneMatch(contact -> contact.getNormal().y() > 0.7f);
        }
        game.step(10);
        assertNear(at(hero), 102, 15, 0.6);
        assertThat(hero.getContacts()).anyMatch(contact -> contact.getNormal().y() > 0.7f);
    }

    @Test
    void aOneWayPlatformIsPassedFromBelowAndLandedOn(TestGame game) {
        Bench bench = new Bench(game, -1000);
        PhysicsShape platform = box(200, 10);
        platform.setOneWay(true);
        bench.fixed(0, 95, platform);
        PhysicsBody high = bench.dynamic(-50, 10, box(20, 20));
        PhysicsBody low = bench.dynamic(50, 10, box(20, 20));
        high.setVelocity(0, 600);
        low.setVelocity(0, 440);
        game.step(90);

        assertNear(at(high), -50, 110, 0.5);
        assertNear(high.getContacts().get(0).getNormal(), 0, 1, 1e-4);
        assertThat(at(low).y()).isNegative();
    }

    @Test
    void aKinematicPlatformCarriesItsRider(TestGame game) {
        Bench bench = new Bench(game, -1000);
        PhysicsBody lift =
                bench.add(new Node(), 0, -5, new PhysicsShapeBox(new Size(99, 10)), PhysicsBody.Type.KINEMATIC);
        PhysicsBody rider = bench.dynamic(0, 9.9f, new PhysicsShapeBox(new Size(20, 20)));
        lift.setVelocity(30, 20);
        game.step(120);

        assertNear(at(lift), 60, 35, 0.001);
        // The jolt upwards lets friction give the rider 5 of the 30 at once; it slips until it has the rest.
        assertNear(at(rider), 60 - 25 * 25 / (2 * 0.25 * 1000), 50, 0.6);
    }

    @Test
    void aFastBodyOnTheFloorDoesNotPassThroughAThinWall(TestGame game) {
        Bench bench = new Bench(game, -1000);
        bench.fixed(0, 200, new PhysicsShapeEdgeBox(new Size(400, 400)));
        PhysicsBody ball = bench.dynamic(0, 5, ball(5));
        game.step(10);
        ball.setVelocity(9000, 0);
        game.step(10);

        assertNear(at(ball), 195, 5, 0.6);
    }
}
