// cc.ease*, and the methods that wrap an action: easing, repeat, repeatForever and speed.
(function (copra) {
    /** An easing is a recipe for one of the engine's Ease actions. */
    function easing(className, given) {
        var probe = null, value = 0;
        function around(action) { return cc[className].apply(cc, [action].concat(given)); }
        return {
            _around: around,
            easing: function (time) {
                if (!probe) {
                    probe = around(new cc.ActionFloat(1, 0, 1, function (eased) { value = eased; }));
                    probe.startWithTarget(new cc.Node());
                }
                probe.update(time);
                return value;
            },
            reverse: function () {
                var curve = this;
                return { easing: function (time) { return 1 - curve.easing(1 - time); }, reverse: function () { return curve; } };
            }
        };
    }

    Object.keys(cc).filter(function (name) { return name.startsWith("Ease"); }).forEach(function (name) {
        cc["e" + name.slice(1)] = function () { return easing(name, copra.list(arguments)); };
    });

    function eased(action, curve) {
        if (curve && curve._around) return curve._around(action);
        return new cc.ActionEase(action, curve && typeof curve.easing === "function" ? curve.easing.bind(curve) : curve);
    }

    /**
     * In cocos2d-js these methods change the action itself, and games need not use their result. So the script's object
     * comes to stand for the wrapper, unless it has methods of its own which the inner action needs.
     */
    function become(action, wrapper) {
        wrapper.setTag(action.getTag());
        if (!copra.isPlain(action) || action.getTarget()) return wrapper;
        copra.swap(action, wrapper);
        return action;
    }

    function speed(factor) { return become(this, new cc.Speed(this, factor)); }

    copra.methods(cc.ActionInterval.prototype, {
        /** Time goes through the curves in their order. They replace those of an earlier call. */
        easing: function (curves) {
            var action = this, list = Array.isArray(curves) ? curves : copra.list(arguments);
            for (var i = 0; i < (this._easings || 0) && action instanceof cc.ActionEase; i++) action = action.getInnerAction();
            var result = become(this, list.reduceRight(eased, action));
            result._easings = list.length;
            return result;
        },
        repeat: function (times) { return become(this, new cc.Repeat(this, times)); },
        repeatForever: function () { return become(this, new cc.RepeatForever(this)); },
        speed: speed
    });

    function easeEachRound(wrapAgain) {
        return function () {
            var inner = this.getInnerAction();
            return become(this, wrapAgain.call(this, inner.easing.apply(inner, arguments)));
        };
    }

    copra.methods(cc.RepeatForever.prototype, {
        easing: easeEachRound(function (inner) { return new cc.RepeatForever(inner); }),
        repeatForever: function () { return this; },
        speed: speed
    });
    copra.methods(cc.Speed.prototype, {
        easing: easeEachRound(function (inner) { return new cc.Speed(inner, this.getSpeed()); }),
        repeatForever: function () { return become(this, new cc.Speed(this.getInnerAction().repeatForever(), this.getSpeed())); },
        speed: function (factor) { this.setSpeed(this.getSpeed() * factor); return this; }
    });
})
