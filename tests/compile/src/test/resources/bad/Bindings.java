package game;

import dev.copra.annotations.Create;
import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.GameNode;
import dev.copra.annotations.Hidden;
import dev.copra.annotations.Key;
import dev.copra.annotations.OnEvent;
import dev.copra.annotations.ScriptName;
import dev.copra.annotations.Scriptable;
import dev.copra.math.Color4B;
import dev.copra.math.Color4F;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

class Bindings {
    static class Plain {}

    private static class Secret {}

    @Scriptable
    // error: [copra:scriptable-kind] Bindings.Suit is an enum, so it cannot be @Scriptable. Remove the annotation: an enum is bound wherever a member names it.
    enum Suit {}

    // error: [copra:script-name] "my game" cannot be a name in scripts. Use ASCII letters, digits and _, and no keyword of JavaScript or Lua.
    @Scriptable("my game")
    static class Spaced {}

    @Scriptable
    // error: [copra:inner-class] Bindings.Inner is an inner class, which cannot exist without an instance of Bindings. Declare it static.
    class Inner {}

    @Scriptable
    static class Members {
        // error: [copra:unbindable] Scripts cannot use the field count, because it is static and can change. Make it final, or mark this member @Hidden.
        public static int count;

        // error: [copra:script-name-clash] Scripts would know both the field speed and speed() as 'speed'. Rename one, or mark one @Hidden.
        public float speed;

        // error: [copra:unbindable] Scripts cannot use Members(Thread), because Thread is not scriptable. Use another type, or mark this member @Hidden.
        public Members(Thread thread) {}

        public void speed() {}

        // error: [copra:unbindable] Scripts cannot use take(List<Bindings.Plain>), because Bindings.Plain is not scriptable. Annotate Bindings.Plain with @Scriptable, or mark this member @Hidden.
        public void take(List<Plain> plain) {}

        // error: [copra:unbindable] Scripts cannot use hear(BiConsumer<String, Thread>), because Thread is not scriptable. Use another type, or mark this member @Hidden.
        public void hear(BiConsumer<String, Thread> listener) {}

        // error: [copra:unbindable] Scripts cannot use index(Map<Integer, String>), because the keys of Map<Integer, String> are not strings. Use another type, or mark this member @Hidden.
        public void index(Map<Integer, String> map) {}

        // error: [copra:unbindable] Scripts cannot use fill(ArrayList<String>), because they cannot make ArrayList<String>. Take a List, a Set or a Map, or mark this member @Hidden.
        public void fill(ArrayList<String> list) {}

        // error: [copra:unbindable] Scripts cannot use tell(Bindings.Secret), because generated code cannot name Bindings.Secret. Make Bindings.Secret public, or mark this member @Hidden.
        public void tell(Secret secret) {}

        // error: [copra:unbindable] Scripts cannot use both(T), because T has several bounds. Give it one, or mark this member @Hidden.
        public <T extends Node & Runnable> void both(T value) {}

        // error: [copra:script-name] "end" cannot be a name in scripts. Use ASCII letters, digits and _, and no keyword of JavaScript or Lua.
        @ScriptName("end")
        public void finish() {}

        @Hidden
        public void hidden(Thread thread) {}

        void notPublic(Thread thread) {}
    }

    @GameNode
    @Scriptable
    static class Overloads extends Node {
        Overloads() {}

        @Create
        void initWithLives(int lives) {}

        @Create
        // error: [copra:script-overloads] Scripts could not tell initWithSpeed(float) from initWithLives(int) by the arguments. Give one @Create(value = "Other", plain = false), or mark one @Hidden.
        void initWithSpeed(float speed) {}

        public void hit(int damage) {}

        // error: [copra:script-overloads] Scripts could not tell hit(Key) from hit(int) by the arguments. Give one a @ScriptName, or mark one @Hidden.
        public void hit(Key key) {}

        public void paint(Color4B color) {}

        // error: [copra:script-overloads] Scripts could not tell paint(Color4F) from paint(Color4B) by the arguments. Give one a @ScriptName, or mark one @Hidden.
        public void paint(Color4F color) {}

        public void load(List<String> names) {}

        // error: [copra:script-overloads] Scripts could not tell load(String[]) from load(List<String>) by the arguments. Give one a @ScriptName, or mark one @Hidden.
        public void load(String[] names) {}

        // error: [copra:script-overloads] Scripts could not tell setTag(long) from Node.setTag(int) by the arguments. Give one a @ScriptName, or mark one @Hidden.
        public void setTag(long tag) {}

        @OnEvent
        // error: [copra:unbindable] Scripts cannot use hear(Bindings.Plain), because Bindings.Plain is not scriptable. Annotate Bindings.Plain with @Scriptable, or mark this member @Hidden.
        void hear(Plain event) {}
    }

    @Scriptable
    static class Base {
        public void fire() {}
    }

    @Scriptable
    static class Derived extends Base {
        @Hidden
        @Override
        // error: [copra:hidden-override] Scripts reach fire() through the superclass's binding, so it cannot be hidden here. Move @Hidden to the method that it overrides.
        public void fire() {}
    }

    // error: [copra:delegate-script] "main.py" cannot be the startup script. Name a .lua or .js file, or a project.json.
    @GameDelegate(startupScript = "main.py")
    static class Snake {}

    // error: [copra:delegate-binding] Bindings.Plain is not @Scriptable, so it has no binding. Annotate it, and list that class rather than the generated one.
    @GameDelegate(bindings = {Base.class, Plain.class})
    static class Lister {}
}
