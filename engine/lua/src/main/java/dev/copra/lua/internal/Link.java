package dev.copra.lua.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.script.internal.Bridge;
import dev.copra.script.internal.DirectCall;
import dev.copra.script.internal.Frame;
import dev.copra.script.internal.Invocation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries calls between Java and Lua, both ways. {@code runtime/calls.lua} is the other end. */
final class Link {
    /** The heads of an answer. */
    private static final int DONE = 0;

    private static final int FAILED = 1;

    final Bridge bridge;
    final Catalog catalog;
    final Anchors anchors = new Anchors();

    private final Vm vm = new Vm();
    private final Wire wire = new Wire(vm::grow);
    private final Values values = new Values(this, wire);
    private final Failures failures = new Failures();
    private final HostFunctions host;
    private int depth;
    private boolean closed;

    Link(Bridge bridge) {
        this.bridge = bridge;
        this.catalog = new Catalog(bridge);
        this.host = new HostFunctions(bridge, anchors);
    }

    void open() {
        List<String> services = Stream.of(Service.values()).map(Service::name).toList();
        vm.boot(this::answer, wire::attach, services, host.names());
    }

    /** Calls Lua, and returns its first result. */
    @Nullable
    Object request(Service service, @Nullable Object... arguments) {
        begin(service, arguments.length);
        return first(finish(arguments));
    }

    /** Calls Lua with one argument before the others. */
    @Nullable
    Object requestOn(Service service, Object subject, @Nullable Object[] arguments) {
        begin(service, 1 + arguments.length);
        values.write(subject);
        return first(finish(arguments));
    }

    List<@Nullable Object> requestAll(Service service, Object... arguments) {
        begin(service, arguments.length);
        return Arrays.asList(finish(arguments));
    }

    /** Frees Lua: at once, or if a script has ended the game from within, when that script returns. */
    void close() {
        closed = true;
        if (depth == 0) {
            anchors.clear();
            vm.close();
        }
    }

    private void begin(Service service, int count) {
        // This refuses other threads and a game that has ended, for both of which the wire is not there to use.
        requireNonNull(bridge.interpreter());
        wire.begin(service.number(), count);
    }

    private @Nullable Object[] finish(@Nullable Object[] arguments) {
        for (Object argument : arguments) {
            values.write(argument);
        }
        depth++;
        try {
            vm.enter();
            int head = wire.open();
            @Nullable Object[] results = values.readAll();
            if (head == FAILED) {
                throw failures.fromLua(results);
            }
            return results;
        } finally {
            depth--;
            if (closed) {
                close();
            }
        }
    }

    private static @Nullable Object first(@Nullable Object[] results) {
        return results.length == 0 ? null : results[0];
    }

    /**
     * Answers a call from Lua, whose head is the number of a member or, if negative, of a host function.
     *
     * @return the number of results
     */
    private int answer() {
        try {
            int head = wire.open();
            return head >= 0 ? call(catalog.member(head)) : reply(host.call(-head - 1, values.readAllRaw()));
        } catch (Throwable failure) {
            List<Object> report = failures.toLua(failure);
            wire.begin(FAILED, report.size());
            report.forEach(values::write);
            vm.pushFailureFromWire();
            return Vm.RAISE;
        }
    }

    private int call(Member member) {
        int count = wire.readInt();
        if (!member.takesReceiver) {
            return callThroughFrame(member, null, count);
        }
        if (count == 0 || !wire.skip(Wire.OBJECT)) {
            throw Failures.noReceiver(member.method);
        }
        LuaPeer receiver = anchors.peer(wire.readInt());
        DirectCall direct = member.directCall(bridge, count - 1);
        if (direct == null || !values.offerAll(direct, count - 1)) {
            return callThroughFrame(member, receiver, count - 1);
        }
        direct.call(receiver);
        return replyTo(direct, receiver);
    }

    private int callThroughFrame(Member member, @Nullable LuaPeer receiver, int count) {
        Frame frame = bridge.frame();
        for (int i = 0; i < count; i++) {
            if (wire.skip(Wire.NUMBER)) {
                frame.pushNumber(wire.read());
            } else {
                frame.push(values.read());
            }
        }
        if (member.newPeer != null) {
            return reply(frame.create(member.method, member.newPeer));
        }
        frame.call(member.method, receiver);
        return replyTo(frame, receiver);
    }

    private int replyTo(Invocation call, @Nullable LuaPeer receiver) {
        if (call.returnsNothing()) {
            // The object, which is on the stack already: games chain their setters, as cocos2d-x lets them.
            return receiver == null ? 0 : 1;
        } else if (call.returnsNumber()) {
            vm.pushNumber(call.resultNumber());
            return 1;
        }
        return reply(call.takeResult());
    }

    private int reply(@Nullable Object result) {
        if (result == null) {
            vm.pushNil();
        } else if (result instanceof Boolean truth) {
            vm.pushBoolean(truth);
        } else if (result instanceof LuaPeer peer && peer.delivered) {
            vm.pushAnchored(anchors.wake(peer.anchor));
        } else {
            wire.begin(DONE, 1);
            values.write(result);
            vm.pushFromWire();
            if (result instanceof LuaPeer peer) {
                peer.delivered = true;
            }
        }
        return 1;
    }
}
