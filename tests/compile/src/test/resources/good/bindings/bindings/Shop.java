package bindings;

import dev.copra.annotations.Scriptable;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.io.Serializable;
import java.util.function.Supplier;

/** Generic, abstract and nested classes, and members from supertypes that are not scriptable. */
public final class Shop {
    private Shop() {}

    interface Named {
        default String title() {
            return "stock";
        }
    }

    abstract static class Stock implements Named {
        public int count() {
            return 0;
        }

        public Class<?> kind() {
            return getClass();
        }
    }

    @Scriptable
    public abstract static class Shelf<T extends Node> extends Stock implements Serializable {
        private static final long serialVersionUID = 1;

        /** Has the name of a class that bindings use. */
        public static final class Overrides {}

        protected Shelf() {}

        public abstract T make(String name);

        public int total(int first, int... more) {
            return first;
        }

        public Supplier<String> labeller() {
            return () -> "plain";
        }

        public final String describe() {
            return title() + " " + count() + " " + make("jar").getName() + " " + total(1, 2, 3) + " "
                    + labeller().get();
        }
    }

    @Scriptable
    public static class SpriteShelf extends Shelf<Sprite> {
        private static final long serialVersionUID = 1;

        public SpriteShelf() {}

        @Override
        public Sprite make(String name) {
            Sprite sprite = new Sprite();
            sprite.setName(name);
            return sprite;
        }
    }
}
