// The names of cocos2d-html5 v2 that the engine can serve, which games of v3 also still use.
(function (copra) {
    cc.c3b = cc.c4b = cc.c3 = cc.c4 = cc.color;
    cc.ArrayRemoveObject = cc.arrayRemoveObject;
    cc.EGLView = { getInstance: function () { return cc.view; } };
    cc.AudioEngine = { getInstance: function () { return cc.audioEngine; } };

    /** Returns a layer's switch for one kind of input, which then calls the layer's own methods. */
    function inputSwitch(field, settingsOf) {
        return function (enabled) {
            cc.eventManager.removeListener(this[field]);
            this[field] = enabled ? cc.eventManager.addListener(settingsOf(this), this) : null;
        };
    }

    function forward(layer, kind, methods) {
        var settings = { event: kind };
        cc.each(methods, function (method, callback) {
            settings[callback] = function (first, second) { return layer[method] && layer[method](first, second); };
        });
        return settings;
    }

    cc.TOUCH_ALL_AT_ONCE = 0;
    cc.TOUCH_ONE_BY_ONE = 1;

    copra.methods(cc.Layer.prototype, {
        setTouchMode: function (mode) {
            this._touchMode = mode;
            if (this._touchListener) this.setTouchEnabled(true);
        },
        setTouchEnabled: inputSwitch("_touchListener", function (layer) {
            var single = layer._touchMode === cc.TOUCH_ONE_BY_ONE, methods = {};
            ["Began", "Moved", "Ended", "Cancelled"].forEach(function (phase) {
                var name = (single ? "onTouch" : "onTouches") + phase;
                methods[name] = name;
            });
            var settings = forward(layer, single ? cc.EventListener.TOUCH_ONE_BY_ONE : cc.EventListener.TOUCH_ALL_AT_ONCE, methods);
            settings.swallowTouches = single;
            return settings;
        }),
        setKeyboardEnabled: inputSwitch("_keyboardListener", function (layer) {
            return forward(layer, cc.EventListener.KEYBOARD, { onKeyPressed: "onKeyDown", onKeyReleased: "onKeyUp" });
        }),
        setMouseEnabled: inputSwitch("_mouseListener", function (layer) {
            var settings = forward(layer, cc.EventListener.MOUSE, {
                onMouseDown: "onMouseDown", onMouseUp: "onMouseUp", onMouseScroll: "onScrollWheel"
            });
            settings.onMouseMove = function (event) {
                var method = event.getButton() === null ? layer.onMouseMoved : layer.onMouseDragged;
                if (method) method.call(layer, event);
            };
            return settings;
        })
    });
})
