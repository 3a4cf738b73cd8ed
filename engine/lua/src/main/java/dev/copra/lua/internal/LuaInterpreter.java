package dev.copra.lua.internal;

import dev.copra.asset.FileUtils;
import dev.copra.script.internal.BoundClass;
import dev.copra.script.internal.Bridge;
import dev.copra.script.internal.Interpreter;
import dev.copra.script.internal.Peer;
import dev.copra.script.internal.ScriptFunction;
import org.jspecify.annotations.Nullable;

/** Lua in one game. The work is done by the Lua code in this module's resources, which it reaches as {@link Service}s. */
final class LuaInterpreter implements Interpreter {
    private final Bridge bridge;
    private final Link link;

    LuaInterpreter(Bridge bridge) {
        this.bridge = bridge;
        this.link = new Link(bridge);
    }

    @Override
    public void start() {
        link.open();
        link.request(Service.PREPARE);
        bridge.classes.all().forEach(this::publish);
        link.request(Service.START);
    }

    @Override
    public void publish(BoundClass type) {
        link.request(Service.PUBLISH, link.catalog.add(type));
    }

    @Override
    public void executeFile(String filename) {
        FileUtils files = bridge.service(FileUtils.class);
        link.request(Service.RUN, files.getDataFromFile(filename), filename, files.requireFullPath(filename));
    }

    @Override
    public void execute(String source, String name) {
        link.request(Service.RUN, source, name);
    }

    @Override
    public boolean reload(String fullPath) {
        return Boolean.TRUE.equals(link.request(Service.RELOAD, fullPath));
    }

    @Override
    public @Nullable ScriptFunction findFunction(String name) {
        return Boolean.TRUE.equals(link.request(Service.HAS_GLOBAL, name))
                ? new NamedFunction(link, Service.CALL_GLOBAL, name)
                : null;
    }

    @Override
    public void setGlobal(String name, @Nullable Object neutral) {
        link.request(Service.SET_GLOBAL, name, neutral);
    }

    @Override
    public Peer newPeer(Object target, @Nullable BoundClass type) {
        return new LuaPeer(link, target, type);
    }

    @Override
    public void close() {
        link.close();
    }
}
