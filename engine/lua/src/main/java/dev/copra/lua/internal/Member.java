package dev.copra.lua.internal;

import dev.copra.script.internal.BoundMethod;
import dev.copra.script.internal.Bridge;
import dev.copra.script.internal.DirectCall;
import dev.copra.script.internal.Peer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a script can call. */
final class Member {
    final BoundMethod method;
    final boolean takesReceiver;
    /** Only a factory has one. */
    final @Nullable Function<Object, Peer> newPeer;

    /** Made at the first call, which most members never have. */
    private @Nullable DirectCall @Nullable [] directCalls;

    Member(BoundMethod method, boolean takesReceiver, @Nullable Function<Object, Peer> newPeer) {
        this.method = method;
        this.takesReceiver = takesReceiver;
        this.newPeer = newPeer;
    }

    /** Returns the direct call for a number of arguments, if there is one. */
    @Nullable
    DirectCall directCall(Bridge bridge, int count) {
        if (directCalls == null) {
            directCalls = DirectCall.byCount(bridge, method);
        }
        return count < directCalls.length ? directCalls[count] : null;
    }
}
