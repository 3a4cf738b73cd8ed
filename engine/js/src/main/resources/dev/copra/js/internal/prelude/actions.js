// The lower-case forms of actions, the argument forms that the engine lacks, and scripts' own actions.
(function (copra) {
    ("MoveBy MoveTo JumpBy JumpTo BezierBy BezierTo CardinalSplineBy CardinalSplineTo CatmullRomBy CatmullRomTo"
        + " RotateBy RotateTo ScaleBy ScaleTo SkewBy SkewTo FadeIn FadeOut FadeTo TintBy TintTo Blink Animate"
        + " ProgressTo ProgressFromTo DelayTime Sequence Spawn Repeat RepeatForever ReverseTime Speed Follow TargetedAction"
        + " Show Hide ToggleVisibility FlipX FlipY Place RemoveSelf CallFunc ActionTween").split(" ").forEach(function (name) {
        cc[name.charAt(0).toLowerCase() + name.slice(1)] = function () { return cc[name].apply(cc, arguments); };
    });

    /** Changes a constructor's arguments on their way to the engine. */
    function adapt(type, change) {
        copra.wrap(type.prototype, "_ctor", function (base) {
            return function () { base.apply(this, change.apply(null, arguments) || arguments); };
        });
    }

    [cc.JumpBy, cc.JumpTo].forEach(function (type) {
        adapt(type, function (duration, x, y, height, jumps) { return typeof x === "number" && [duration, cc.p(x, y), height, jumps]; });
    });
    [cc.BezierBy, cc.BezierTo].forEach(function (type) {
        adapt(type, function (duration, points) { return Array.isArray(points) && [duration].concat(points); });
    });
    [cc.CardinalSplineBy, cc.CardinalSplineTo].forEach(function (type) {
        adapt(type, function (duration, points, tension) { return points && [duration, points, tension || 0]; });
    });
    adapt(cc.Place, function (x, y) { return typeof x === "number" && [cc.p(x, y)]; });

    // In cocos2d-js every callback is given its node, as CallFuncN's is.
    cc.CallFunc = cc.CallFuncN;
    copra.wrap(cc.CallFunc.prototype, "initWithFunction", function (base) {
        return function (callback, target, data) {
            var bound = copra.bound(callback, target);
            return base.call(this, typeof bound !== "function" || data === undefined ? bound : function (node) { bound(node, data); });
        };
    });
    copra.methods(cc.CallFunc.prototype, {
        _ctor: function (callback, target, data) { this.initWithFunction(callback || function () {}, target, data); }
    });

    /** Tells its node's updateTweenAction(value, key) of each step. */
    cc.ActionTween = cc.ActionInterval.extend({
        ctor: function (duration, key, from, to) {
            this._super(duration);
            Object.assign(this, { key: key, from: from, to: to });
        },
        update: function (time) { this.target.updateTweenAction(cc.lerp(this.from, this.to, time), this.key); },
        reverse: function () { return new cc.ActionTween(this.getDuration(), this.key, this.to, this.from); },
        clone: function () { return new cc.ActionTween(this.getDuration(), this.key, this.from, this.to); }
    });
    copra.factories("cc", "ActionTween", ["create"]);

    var Action = cc.Action.prototype, start = Action.startWithTarget, stop = Action.stop;
    copra.plainProperties(Action, "tag target");
    copra.alias(Action, { getOriginalTarget: "getTarget", copy: "clone" });
    copra.methods(cc.ActionInterval.prototype, {
        initWithDuration: function (duration) { this.setDuration(duration); return true; }
    });

    // A script overrides startWithTarget and stop, where Java has onStart and onStop. Their _super has nothing left to do.
    function relay(name) {
        return function (target) {
            this._relaying = true;
            try { this[name](target); } finally { this._relaying = false; }
        };
    }
    copra.methods(Action, {
        startWithTarget: function (target) { if (!this._relaying) start.call(this, target); },
        stop: function () { if (!this._relaying) stop.call(this); }
    });
    [cc.Action, cc.FiniteTimeAction, cc.ActionInterval, cc.ActionInstant].forEach(function (type) {
        copra.wrap(type.prototype, "_ctor", function (base) {
            return function (duration) {
                base.call(this);
                if (typeof duration === "number" && this instanceof cc.ActionInterval) this.setDuration(duration);
                if (this.startWithTarget !== Action.startWithTarget) copra.methods(this, { onStart: relay("startWithTarget") });
                if (this.stop !== Action.stop) copra.methods(this, { onStop: relay("stop") });
                if (this instanceof cc.ActionInstant && this.update !== cc.ActionInstant.prototype.update) {
                    copra.methods(this, { execute: function () { this.update(1); } });
                }
            };
        });
    });
})
