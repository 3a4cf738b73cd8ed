// cc.ControlButton and cc.EditBox, from the extensions of cocos2d-js, over the engine's widgets.
(function (copra) {
    copra.spread({
        TOUCH_DOWN: 1, TOUCH_DRAG_INSIDE: 2, TOUCH_DRAG_OUTSIDE: 4, TOUCH_DRAG_ENTER: 8, TOUCH_DRAG_EXIT: 16,
        TOUCH_UP_INSIDE: 32, TOUCH_UP_OUTSIDE: 64, TOUCH_CANCEL: 128, VALUECHANGED: 256
    }, "CONTROL_EVENT_");
    copra.spread({ NORMAL: 1, HIGHLIGHTED: 2, DISABLED: 4, SELECTED: 8 }, "CONTROL_STATE_");

    var MARGIN = cc.size(24, 12), ZOOM = 1.1, Phase = cc.Touch.Phase;

    /** Returns the setter of something that a button has for each of its states. */
    function byState(table) {
        return function (value, state) {
            this._looks[table][state] = value;
            this._show();
        };
    }

    cc.ControlButton = ccui.Widget.extend({
        zoomOnTouchDown: true,
        /** Takes (label, background), (title, font, size), (background) or nothing. */
        ctor: function (label, background, size) {
            this._super();
            if (label instanceof cc.Scale9Sprite) {
                background = label;
                label = null;
            }
            this._label = label instanceof cc.Node ? label : new cc.LabelTTF(label, typeof background === "string" ? background : null, size || 30);
            this._looks = { title: { 1: this._label.getString() }, color: { 1: this._label.getColor() }, font: {}, size: {}, background: {} };
            this._actions = [];
            this._adjusts = true;
            this.addChild(this._label, 1);
            this.setBackgroundSpriteForState(background instanceof cc.Node ? background : null, cc.CONTROL_STATE_NORMAL);
        },
        setTitleForState: byState("title"),
        setTitleColorForState: byState("color"),
        setTitleTTFForState: byState("font"),
        setTitleTTFSizeForState: byState("size"),
        setBackgroundSpriteForState: byState("background"),
        setBackgroundSpriteFrameForState: function (frame, state) { this.setBackgroundSpriteForState(new cc.Scale9Sprite(frame), state); },
        getTitleForState: function (state) { return copra.or(this._looks.title[state], this._looks.title[1]); },
        getTitleLabel: function () { return this._label; },
        getPreferredSize: function () { return this._preferred || cc.size(); },
        setPreferredSize: function (size) { this._preferred = cc.size(size); this.setAdjustBackgroundImage(!size.width && !size.height); },
        setAdjustBackgroundImage: function (adjusts) { this._adjusts = adjusts; this._show(); },
        setZoomOnTouchDown: function (zooms) { this.zoomOnTouchDown = zooms; },
        getState: function () {
            return !this.isEnabled() ? cc.CONTROL_STATE_DISABLED : this.isHighlighted() ? cc.CONTROL_STATE_HIGHLIGHTED : cc.CONTROL_STATE_NORMAL;
        },
        addTargetWithActionForControlEvents: function (target, action, events) {
            this._actions = this._actions.concat({ target: target, action: action, events: events });
        },
        removeTargetWithActionForControlEvents: function (target, action, events) {
            this._actions.forEach(function (each) {
                if ((!target || each.target === target) && (!action || each.action === action)) each.events &= ~events;
            });
        },
        sendActionsForControlEvents: function (event) {
            this._actions.forEach(function (each) {
                if (each.events & event) copra.bound(each.action, each.target)(this, event);
            }, this);
        },
        onActivate: function () { this.sendActionsForControlEvents(cc.CONTROL_EVENT_TOUCH_UP_INSIDE); },
        onTouch: function (touch) {
            var phase = touch.getPhase(), inside = this.hitTest(touch.getLocation()), was = this.isHighlighted();
            this.setHighlighted(inside && (phase === Phase.BEGAN || phase === Phase.MOVED));
            var drag = inside === was ? inside ? "DRAG_INSIDE" : "DRAG_OUTSIDE" : inside ? "DRAG_ENTER" : "DRAG_EXIT";
            var end = phase === Phase.CANCELLED ? "CANCEL" : inside ? "UP_INSIDE" : "UP_OUTSIDE";
            this.sendActionsForControlEvents(cc["CONTROL_EVENT_TOUCH_" + (phase === Phase.BEGAN ? "DOWN" : phase === Phase.MOVED ? drag : end)]);
        },
        onLayout: function () { this._show(); },
        _show: function () {
            var state = this.getState(), looks = this._looks, label = this._label;
            function look(table) { return copra.or(looks[table][state], looks[table][cc.CONTROL_STATE_NORMAL]); }
            label.setString(look("title"));
            label.setColor(look("color"));
            if (look("font")) label.setFontName(look("font"));
            if (look("size")) label.setFontSize(look("size"));
            var background = look("background"), size = cc.size(label.width + 2 * MARGIN.width, label.height + 2 * MARGIN.height);
            if (!this._adjusts) size = this._preferred || (background || label).getContentSize();
            if (background !== this._background) {
                this.removeChild(this._background);
                if (background) this.addChild(background);
                this._background = background;
            }
            if (background instanceof cc.Scale9Sprite) background.setContentSize(size);
            this.setContentSize(size);
            var scale = this.zoomOnTouchDown && state === cc.CONTROL_STATE_HIGHLIGHTED ? ZOOM : 1;
            [label, background].filter(Boolean).forEach(function (part) {
                part.attr({ anchorX: 0.5, anchorY: 0.5, x: size.width / 2, y: size.height / 2, scale: scale });
            });
        }
    });
    copra.plainProperties(cc.ControlButton.prototype, "preferredSize state");

    copra.spread({
        PASSWORD: 0, SENSITIVE: 1, INITIAL_CAPS_WORD: 2, INITIAL_CAPS_SENTENCE: 3, INITIAL_CAPS_ALL_CHARACTERS: 4
    }, "EDITBOX_INPUT_FLAG_");

    /** A delegate has any of editBoxEditingDidBegin, editBoxTextChanged, editBoxEditingDidEnd and editBoxReturn. */
    cc.EditBoxDelegate = cc.Class.extend({});

    var Field = ccui.TextField.prototype;
    cc.EditBox = ccui.TextField.extend({
        ctor: function (size, background) {
            this._super();
            this.setOnChange(this._tell.bind(this, "editBoxTextChanged"));
            this.setOnEditingEnd(this._tell.bind(this, "editBoxEditingDidEnd"));
            this.setOnSubmit(this._tell.bind(this, "editBoxReturn"));
            if (size) this.initWithSizeAndBackgroundSprite(size, background);
        },
        initWithSizeAndBackgroundSprite: function (size, background) {
            this.setContentSize(size);
            if (!background) return true;
            var holder = new cc.Node();
            background.attr({ anchorX: 0, anchorY: 0, x: 0, y: 0, width: size.width, height: size.height });
            holder.addChild(background);
            this.setBackgroundVisible(false);
            this.addChild(holder, -1);
            return true;
        },
        setDelegate: function (delegate) { this.delegate = delegate; },
        setInputFlag: function (flag) { this.setPasswordEnabled(flag === cc.EDITBOX_INPUT_FLAG_PASSWORD); },
        setFont: function (name, size) { this.setFontName(copra.font(name)); this.setFontSize(size); },
        setText: Field.setString,
        getText: Field.getString,
        setFontColor: Field.setTextColor,
        setPlaceholderFontColor: Field.setPlaceHolderColor,
        onEnter: function () {
            this._super();
            this.schedule(this._watch);
        },
        /** A text field has no callback for the start of editing. */
        _watch: function () {
            var began = this.isEditing() && !this._editing;
            this._editing = this.isEditing();
            if (began) this._tell("editBoxEditingDidBegin");
        },
        _tell: function (name, text) {
            this._watch();
            if (this.delegate && this.delegate[name]) this.delegate[name](this, text);
        }
    });
    ["ControlButton", "EditBox"].forEach(function (name) { copra.factories("cc", name, ["create"]); });
})
