package dev.copra.js.internal;

import dev.copra.scene.Node;
import dev.copra.scene.internal.Moment;
import dev.copra.script.ScriptException;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** A node's base {@code onEnter} and its kin, which an override reaches through {@code _super}. */
@SuppressWarnings("serial")
final class MomentMethod extends JavaFunction {
    private final Moment moment;

    private MomentMethod(Realm realm, String name, Moment moment) {
        super(realm, name);
        this.moment = moment;
    }

    static void defineAll(Realm realm, ScriptableObject nodePrototype) {
        for (Moment moment : Moment.values()) {
            String name = nameOf(moment);
            if (name != null) {
                nodePrototype.defineProperty(name, new MomentMethod(realm, name, moment), DONTENUM);
            }
        }
    }

    /** Returns the method by which a script hears a moment, if cocos2d-js has one. */
    static @Nullable String nameOf(Moment moment) {
        return switch (moment) {
            case ENTER -> "onEnter";
            case ENTER_TRANSITION_DID_FINISH -> "onEnterTransitionDidFinish";
            case EXIT_TRANSITION_DID_START -> "onExitTransitionDidStart";
            case EXIT -> "onExit";
            case CLEANUP -> "cleanup";
            case READY, BACKGROUND, FOREGROUND -> null;
        };
    }

    @Override
    public Object call(Context cx, Scriptable scope, Scriptable self, Object[] arguments) {
        JsPeer peer = realm.values.peerOf(self);
        if (peer == null || !(peer.target instanceof Node node)) {
            throw Errors.typeError("cc.Node." + getFunctionName() + " must be called on a cc.Node");
        }
        try {
            if (!peer.passOn(moment) && moment == Moment.CLEANUP) {
                stopTree(node);
            }
        } catch (ScriptException error) {
            throw Errors.toScript(error);
        }
        return Undefined.instance;
    }

    @Override
    boolean isBase() {
        return true;
    }

    /** Games also call {@code cleanup} themselves. */
    private static void stopTree(Node node) {
        node.stopAllActions();
        node.unscheduleAllCallbacks();
        node.getChildren().forEach(MomentMethod::stopTree);
    }
}
