package dev.copra.lua.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.copra.annotations.Key;
import dev.copra.app.GameRandom;
import dev.copra.asset.FileUtils;
import dev.copra.asset.internal.Plist;
import dev.copra.platform.internal.Log;
import dev.copra.platform.internal.WallClock;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import dev.copra.script.internal.BoundClass;
import dev.copra.script.internal.Bridge;
import dev.copra.script.internal.ScriptTable;
import java.io.File;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What our own Lua code needs of Java beyond the bindings. It knows these as {@code calls.host}; games do not. */
final class HostFunctions {
    private final Bridge bridge;
    private final List<String> names = new ArrayList<>();
    private final List<Function<Arguments, @Nullable Object>> functions = new ArrayList<>();

    HostFunctions(Bridge bridge, Anchors anchors) {
        this.bridge = bridge;
        function("findFile", in -> files().fullPathForFilename(in.text(0)));
        function("readFile", in -> files().getDataFromFile(in.text(0)));
        function("readPlist", in -> readPlist(in.text(0)));
        function("isFolder", in -> new File(in.text(0)).isDirectory());
        function("makeFolder", in -> makeFolder(new File(in.text(0))));
        procedure("write", in -> write(in.get(0, byte[].class)));
        procedure("warn", in -> Log.warn(in.text(0)));
        procedure("setKeyCodes", in -> setKeyCodes(in.get(0, ScriptTable.class)));

        procedure("extend", in -> in.peer(0).extended = true);
        procedure("watch", in -> in.peer(0).watched = true);
        function("isCleanedUp", in -> in.peer(0).cleanedUp);
        function("findComponent", in -> findComponent((Node) in.peer(0).target, in.text(1)));

        function("takeCollected", in -> anchors.takeCollected());
        procedure("mirror", in -> {
            ByteBuffer description = ByteBuffer.wrap(in.get(0, byte[].class));
            anchors.mirror(description.order(ByteOrder.nativeOrder()).asIntBuffer());
        });
        function("countAnchors", in -> anchors.count());
        procedure("collectJava", in -> System.gc());
        function("time", in -> Math.floor(bridge.service(WallClock.class).millis() / 1e3));
        function("randomSeed", in -> bridge.service(GameRandom.class).nextInt());
        function("seconds", in -> System.nanoTime() / 1e9);
    }

    List<String> names() {
        return names;
    }

    @Nullable
    Object call(int index, @Nullable Object[] arguments) {
        return functions.get(index).apply(new Arguments(arguments));
    }

    private void function(String name, Function<Arguments, @Nullable Object> function) {
        names.add(name);
        functions.add(function);
    }

    private void procedure(String name, Consumer<Arguments> procedure) {
        function(name, in -> {
            procedure.accept(in);
            return null;
        });
    }

    private FileUtils files() {
        return bridge.service(FileUtils.class);
    }

    private @Nullable Object readPlist(String filename) {
        return Plist.parse(filename, files().getDataFromFile(filename)).toJava();
    }

    private static boolean makeFolder(File folder) {
        return folder.mkdirs() || folder.isDirectory();
    }

    /** Lua's own output would bypass {@code System.out}, and overtake what Java prints. */
    private static void write(byte[] bytes) {
        System.out.write(bytes, 0, bytes.length);
        System.out.flush();
    }

    private void setKeyCodes(ScriptTable byName) {
        Map<Key, Integer> codes = new EnumMap<>(Key.class);
        for (Key key : Key.values()) {
            if (byName.get(key.name()) instanceof Double code) {
                codes.put(key, code.intValue());
            }
        }
        bridge.setCodes(Key.class, key -> codes.getOrDefault(key, 0));
    }

    private @Nullable Object findComponent(Node node, String className) {
        BoundClass type = requireNonNull(bridge.classes.named(className));
        return bridge.toScript(node.getComponent(type.javaType.asSubclass(Component.class)));
    }

    private static final class Arguments {
        private final @Nullable Object[] values;

        Arguments(@Nullable Object[] values) {
            this.values = values;
        }

        <T> T get(int index, Class<T> type) {
            if (index >= values.length || !type.isInstance(values[index])) {
                throw new IllegalArgumentException(
                        type == byte[].class ? "a string is needed here" : "an object of the engine is needed here");
            }
            return type.cast(values[index]);
        }

        String text(int index) {
            return new String(get(index, byte[].class), UTF_8);
        }

        LuaPeer peer(int index) {
            return get(index, LuaPeer.class);
        }
    }
}
