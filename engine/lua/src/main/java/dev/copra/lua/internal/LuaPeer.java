package dev.copra.lua.internal;

import dev.copra.scene.internal.Moment;
import dev.copra.script.internal.BoundClass;
import dev.copra.script.internal.Peer;
import dev.copra.script.internal.ScriptFunction;
import org.jspecify.annotations.Nullable;

/** Stands for the userdata of a Java object. It knows enough to leave Lua alone where a script has added nothing. */
final class LuaPeer extends Peer {
    final Anchor anchor;
    final int classNumber;
    /** Whether Lua is known to have made its userdata. */
    boolean delivered;
    /** Whether the script has given it fields, any of which may be an override. */
    boolean extended;
    /** Whether the script wants to hear of its life as a node. */
    boolean watched;
    /** Whether it is a node that has been cleaned up, and has not entered since. */
    boolean cleanedUp;

    private final Link link;

    LuaPeer(Link link, Object target, @Nullable BoundClass type) {
        super(link.bridge, target, type);
        this.link = link;
        this.classNumber = link.catalog.numberOf(type);
        this.anchor = link.anchors.add(this);
    }

    @Override
    protected @Nullable ScriptFunction findOverride(String method) {
        return extended && Boolean.TRUE.equals(link.request(Service.HAS_OVERRIDE, this, method))
                ? new NamedFunction(link, Service.CALL_OVERRIDE, new Object[] {this, method})
                : null;
    }

    @Override
    protected void onMoment(Moment moment, Runnable passOn) {
        cleanedUp = moment == Moment.CLEANUP;
        if (watched) {
            // In cocos2d-x a Lua handler runs after those of the children, except at cleanup.
            if (moment != Moment.CLEANUP) {
                passOn.run();
            }
            link.request(Service.MOMENT, this, moment.name());
        }
    }
}
