// cc.eventManager, listeners whose callbacks are their fields, and the getters of touches and mouse events.
(function (copra) {
    var dispatcher = cc.director.getEventDispatcher(), Listener = cc.EventListener;
    var KINDS = {
        TOUCH_ONE_BY_ONE: [1, cc.EventListenerTouchOneByOne, "onTouchBegan onTouchMoved onTouchEnded onTouchCancelled"],
        TOUCH_ALL_AT_ONCE: [2, cc.EventListenerTouchAllAtOnce, "onTouchesBegan onTouchesMoved onTouchesEnded onTouchesCancelled"],
        KEYBOARD: [3, cc.EventListenerKeyboard, "onKeyPressed onKeyReleased"],
        MOUSE: [4, cc.EventListenerMouse, "onMouseDown onMouseUp onMouseMove onMouseScroll"],
        CUSTOM: [8, cc.EventListenerCustom, ""]
    };
    copra.spread({ UNKNOWN: 0, ACCELERATION: 6, FOCUS: 7 }, "", Listener);

    // Removing every listener of a kind ends that kind's round, and each goes when next it would hear. A list of them
    // would keep their nodes alive.
    var types = {}, rounds = {};

    function hear(listener, name) {
        return function (first, second) {
            if (listener._round && (listener._round.over || listener._life.over)) return dispatcher.removeEventListener(listener);
            return typeof listener[name] === "function" && listener[name](first, second);
        };
    }

    cc.each(KINDS, function (kind, name) {
        var members = kind[1].prototype;
        Listener[name] = kind[0];
        types[kind[0]] = kind[1];
        rounds[kind[0]] = {};
        copra.methods(members, { _kind: kind[0] });
        copra.wrap(members, "_ctor", function (base) {
            if (name === "CUSTOM") {
                return function (eventName, callback) {
                    base.call(this, eventName, hear(this, "callback"));
                    Object.assign(this, { eventName: eventName, callback: callback });
                };
            }
            return function () {
                base.call(this);
                kind[2].split(" ").forEach(function (field) { this["setO" + field.slice(1)](hear(this, field)); }, this);
            };
        });
    });
    copra.plainProperties(cc.EventListenerTouchOneByOne.prototype, "swallowTouches");

    function copy(settings, kind) {
        var listener = new types[kind](settings.eventName, settings.callback);
        for (var name in settings) if (name !== "event") listener[name] = settings[name];
        return listener;
    }

    Listener.create = function (settings) {
        var kind = settings && settings.event;
        if (kind === Listener.ACCELERATION || kind === Listener.FOCUS) copra.lacking("A listener for acceleration or focus")();
        if (!types[kind]) copra.fail("A listener needs an event, which is cc.EventListener." + Object.keys(KINDS).join(" or "));
        return copy(settings, kind);
    };

    copra.methods(Listener.prototype, {
        clone: function () {
            var twin = copy(this, this._kind);
            if (this.isSwallowTouches) twin.setSwallowTouches(this.isSwallowTouches());
            return twin;
        }
    });

    function endRound(kind) {
        rounds[kind].over = true;
        rounds[kind] = {};
    }

    var FOR_EVER = {};
    var manager = cc.eventManager = {
        addListener: function (listener, nodeOrPriority) {
            if (!(listener instanceof Listener)) listener = Listener.create(listener);
            var fixed = typeof nodeOrPriority === "number";
            if (fixed) dispatcher.addEventListenerWithFixedPriority(listener, nodeOrPriority);
            else dispatcher.addEventListenerWithSceneGraphPriority(listener, nodeOrPriority);
            copra.methods(listener, { _round: rounds[listener._kind], _life: fixed ? copra.life() : FOR_EVER });
            return listener;
        },
        addCustomListener: function (eventName, callback, target) {
            return manager.addListener(new cc.EventListenerCustom(eventName, copra.bound(callback, target)), 1);
        },
        removeListener: function (listener) { if (listener) dispatcher.removeEventListener(listener); },
        removeListeners: function (nodeOrKind, recursive) {
            if (rounds[nodeOrKind] && typeof nodeOrKind === "number") endRound(nodeOrKind);
            else dispatcher.removeEventListenersForTarget(nodeOrKind, !!recursive);
        },
        removeAllListeners: function () { Object.keys(rounds).forEach(endRound); }
    };
    cc.each({
        removeCustomListeners: "removeCustomEventListeners", pauseTarget: "pauseEventListenersForTarget",
        resumeTarget: "resumeEventListenersForTarget", setPriority: "setPriority", setEnabled: "setEnabled",
        isEnabled: "isEnabled", dispatchEvent: "dispatchEvent", dispatchCustomEvent: "dispatchCustomEvent"
    }, function (method, name) {
        var holds = name.endsWith("Target");
        manager[name] = holds
            ? function (node, recursive) { dispatcher[method](node, !!recursive); }
            : dispatcher[method].bind(dispatcher);
    });

    var pointer = {
        getLocationX: function () { return this.getLocation().x; },
        getLocationY: function () { return this.getLocation().y; },
        getDeltaX: function () { return this.getDelta().x; },
        getDeltaY: function () { return this.getDelta().y; },
        getLocationInView: function () { return cc.director.convertToUI(this.getLocation()); }
    };
    copra.methods(cc.Touch.prototype, pointer);
    copra.methods(cc.EventMouse.prototype, pointer);
    copra.alias(cc.Touch.prototype, { getID: "getId" });
    copra.alias(cc.EventMouse.prototype, { getButton: "getMouseButton" });
    copra.spread(cc.MouseButton, "BUTTON_", cc.EventMouse);
})
