package dev.copra.samples.shooter;

import dev.copra.annotations.Key;
import dev.copra.math.Vec2;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;

/** What the shooter's tests share. */
final class Playing {
    private Playing() {}

    /** Starts a game in which no rocks fall but those that the test puts there. */
    static void startInEmptySky(TestGame game) {
        game.show(PlaySceneFactory.create());
        game.find(Battle.class).unschedule("dropRock");
    }

    /** Puts a rock that stands still so far above the ship. */
    static Rock placeRock(TestGame game, Rock.Kind kind, float aboveShip) {
        Battle battle = game.find(Battle.class);
        Rock rock = battle.rocks().spawn();
        rock.launch(kind, battle.ship().getPosition().add(new Vec2(0, aboveShip)), Vec2.ZERO);
        return rock;
    }

    /** Scores 50 points. */
    static void shootASmallRock(TestGame game) {
        placeRock(game, Rock.Kind.SMALL, 200);
        type(game, Key.SPACE);
        game.advance(1);
    }

    /** Loses a life, and waits for the shield to wear off. */
    static void crash(TestGame game) {
        placeRock(game, Rock.Kind.SMALL, 0);
        game.advance(2.5);
    }

    static void loseEveryLife(TestGame game) {
        for (int life = 0; life < Battle.LIVES; life++) {
            crash(game);
        }
    }

    static void type(TestGame game, Key key) {
        game.press(key);
        game.release(key);
        game.step();
    }

    static void click(TestGame game, String button) {
        game.tap(game.find(button));
        game.step();
    }

    static String text(TestGame game, String label) {
        return game.find(Label.class, label).getString();
    }
}
