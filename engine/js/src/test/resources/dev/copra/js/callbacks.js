// Defines every callback that games use, and notes in `heard` which ones the engine has called.
var heard = {};

function noting(names, more) {
    var members = more || {};
    names.split(" ").forEach(function (name) {
        members[name] = function () {
            heard[name] = true;
            if (name === "ctor") this._super();
            return true;
        };
    });
    return members;
}

var Noting = cc.Layer.extend(noting("ctor init onEnter onExit update reuse unuse"
    + " onKeyDown onKeyUp onMouseMoved onTouchesBegan onTouchesCancelled"));
var layer = new Noting();
layer.init(); // As in cocos2d-js, games call this themselves.
layer.scheduleUpdate();
layer.setTouchEnabled(true);
layer.setKeyboardEnabled(true);
layer.setMouseEnabled(true);
scene.addChild(layer);
cc.pool.putInPool(layer);
cc.pool.getFromPool(Noting);

cc.each({
    TOUCH_ONE_BY_ONE: "onTouchBegan onTouchMoved onTouchEnded",
    TOUCH_ALL_AT_ONCE: "onTouchesMoved onTouchesEnded",
    KEYBOARD: "onKeyPressed onKeyReleased",
    MOUSE: "onMouseDown onMouseMove onMouseUp"
}, function (names, kind) {
    cc.eventManager.addListener(noting(names, { event: cc.EventListener[kind] }), layer);
});
