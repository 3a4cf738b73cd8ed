// The constants of cocos2d-js, most of them the engine's enums under other names.
(function (copra) {
    function spread(constants, prefix, owner) {
        Object.keys(constants).forEach(function (name) { (owner || cc)[prefix + name] = constants[name]; });
    }
    copra.spread = spread;

    spread(cc.BlendFunc.Factor, "");
    spread(cc.TextHAlignment, "TEXT_ALIGNMENT_");
    spread(cc.TextVAlignment, "VERTICAL_TEXT_ALIGNMENT_");
    spread(cc.TransitionFlip.Orientation, "TRANSITION_ORIENTATION_");
    spread({
        ENGINE_VERSION: "Copra, with the API of Cocos2d-JS v3",
        REPEAT_FOREVER: Number.MAX_VALUE - 1,
        NODE_TAG_INVALID: cc.Node.INVALID_TAG,
        ACTION_TAG_INVALID: cc.Action.INVALID_TAG,
        BLEND_SRC: cc.ONE,
        BLEND_DST: cc.ONE_MINUS_SRC_ALPHA,
        PI: Math.PI,
        RAD: Math.PI / 180,
        DEG: 180 / Math.PI,
        FLT_MAX: 3.402823466e+38,
        FLT_MIN: 1.175494351e-38,
        FLT_EPSILON: 1.192092896e-7,
        UINT_MAX: 0xffffffff
    }, "");

    // Games written for the native build take blend factors from gl.
    globalThis.gl = Object.assign({}, cc.BlendFunc.Factor);

    var Key = cc.Key;
    cc.KEY = {
        none: Key.UNKNOWN, back: Key.BACK, menu: Key.LEFT_ALT, backspace: Key.BACKSPACE, tab: Key.TAB, enter: Key.ENTER,
        shift: Key.LEFT_SHIFT, ctrl: Key.LEFT_CONTROL, alt: Key.LEFT_ALT, pause: Key.PAUSE, capslock: Key.CAPS_LOCK,
        escape: Key.ESCAPE, space: Key.SPACE, pageup: Key.PAGE_UP, pagedown: Key.PAGE_DOWN, end: Key.END, home: Key.HOME,
        left: Key.LEFT, up: Key.UP, right: Key.RIGHT, down: Key.DOWN, insert: Key.INSERT, Delete: Key.DELETE,
        "*": Key.KEYPAD_MULTIPLY, "+": Key.KEYPAD_ADD, "-": Key.KEYPAD_SUBTRACT, "/": Key.KEYPAD_DIVIDE,
        numdel: Key.KEYPAD_DECIMAL, numlock: Key.NUM_LOCK, scrolllock: Key.SCROLL_LOCK,
        ";": Key.SEMICOLON, semicolon: Key.SEMICOLON, "=": Key.EQUAL, equal: Key.EQUAL, ",": Key.COMMA, comma: Key.COMMA,
        dash: Key.MINUS, ".": Key.PERIOD, period: Key.PERIOD, forwardslash: Key.SLASH, grave: Key.GRAVE,
        "[": Key.LEFT_BRACKET, openbracket: Key.LEFT_BRACKET, "]": Key.RIGHT_BRACKET, closebracket: Key.RIGHT_BRACKET,
        backslash: Key.BACKSLASH, quote: Key.APOSTROPHE,
        dpadLeft: 1000, dpadRight: 1001, dpadUp: 1003, dpadDown: 1004, dpadCenter: 1005
    };
    for (var i = 0; i < 26; i++) {
        var letter = String.fromCharCode(65 + i);
        cc.KEY[letter.toLowerCase()] = Key[letter];
        if (i < 10) cc.KEY[i] = Key["DIGIT_" + i];
        if (i < 10) cc.KEY["num" + i] = Key["KEYPAD_" + i];
        if (i < 12) cc.KEY["f" + (i + 1)] = Key["F" + (i + 1)];
    }
})
