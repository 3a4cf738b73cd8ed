package game;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.app.ApplicationDelegate;
import dev.copra.scene.Scene;
import java.io.IOException;
import java.util.List;

class Delegates {
    @GameDelegate
    // error: [copra:delegate-is-node] Delegates.First is a node, so it cannot be the @GameDelegate. Put that on a class of its own, whose @OnLaunch method runs the first scene.
    static class First extends Scene {}

    @GameDelegate
    // error: [copra:delegate-by-hand] Delegates.ByHand implements ApplicationDelegate, but its launcher would call only its hooks. Remove either the interface or @GameDelegate.
    abstract static class ByHand implements ApplicationDelegate {}

    @GameDelegate
    // error: [copra:delegate-constructor] The launcher calls 'new Delegates.NeedsArguments()'. Add a non-private constructor without parameters.
    static class NeedsArguments {
        NeedsArguments(String title) {}
    }

    @GameDelegate
    // error: [copra:delegate-constructor] The launcher calls 'new Delegates.Singleton()'. Add a non-private constructor without parameters.
    static class Singleton {
        private Singleton() {}
    }

    @GameDelegate
    static class Loading {
        // error: [copra:delegate-throws] The constructor of Delegates.Loading throws the checked exception IOException. Catch it, or wrap it in an unchecked one.
        Loading() throws IOException {}
    }

    @GameDelegate(title = "Stars")
    // error: [copra:delegate-abstract] Delegates.Unfinished is abstract, so it gets no launcher, and subclasses do not inherit 'title'. Remove 'abstract', or move the settings to a subclass.
    abstract static class Unfinished {}

    @GameDelegate(
            // error: [copra:delegate-id] "../stars" cannot be a game's id, which names its save folder. Give an id of letters, digits, _, $ and -, in parts joined by dots, like "com.example.stars".
            id = "../stars",
            // error: [copra:delegate-range] designWidth must be from 1 to 16384, not 0.
            designWidth = 0,
            // error: [copra:delegate-range] designHeight must be from 1 to 16384, not 16385.
            designHeight = 16385,
            // error: [copra:delegate-range] fps must be from 1 to 1000, not 1001.
            fps = 1001)
    static class Settings {}

    // error: [copra:delegate-id] "game.Delegates.Price€" cannot be a game's id, which names its save folder. Give an id of letters, digits, _, $ and -, in parts joined by dots, like "com.example.stars".
    @GameDelegate
    static class Price€ {}

    @GameDelegate
    abstract static class Base {
        @OnLaunch
        // error: [copra:hook-return] The @OnLaunch method launch() returns int, which the engine would ignore. Make it return void or boolean.
        int launch() {
            return 0;
        }
    }

    @GameDelegate
    static class InheritsAMistake extends Base {}

    List<ApplicationDelegate> usesAddNoErrors() {
        return List.of(new Delegates_SingletonLauncher(), new Delegates_InheritsAMistakeLauncher());
    }
}
