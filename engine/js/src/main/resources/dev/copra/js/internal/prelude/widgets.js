// The ccui namespace.
(function (copra) {
    var Widget = ccui.Widget, Button = ccui.Button.prototype;
    ccui.Scale9Sprite = cc.Scale9Sprite;

    copra.spread(ccui.Button.TouchEventType, "TOUCH_", Widget);
    copra.spread({ LOCAL_TEXTURE: 0, PLIST_TEXTURE: 1 }, "", Widget);
    copra.plainProperties(Widget.prototype, "enabled touchEnabled highlighted focused name");

    function image(name, kind) { return kind === Widget.PLIST_TEXTURE && name ? "#" + name : name; }

    /** Lets a method of so many images take their kind after them. */
    function takesKind(owner, name, count) {
        copra.wrap(owner, name, function (base) {
            return function () {
                var given = copra.list(arguments), kind = given[count];
                return base.apply(this, given.slice(0, count).map(function (each) { return image(each || "", kind); }));
            };
        });
    }

    copra.wrap(Button, "_ctor", function (base) {
        return function (normal, pressed, disabled, kind) {
            if (typeof pressed === "function" || !normal) return base.apply(this, normal ? arguments : []);
            base.call(this, image(normal, kind), image(pressed || "", kind), image(disabled || "", kind));
        };
    });
    takesKind(Button, "loadTextures", 3);
    ["loadTextureNormal", "loadTexturePressed", "loadTextureDisabled"].forEach(function (name) { takesKind(Button, name, 1); });
    copra.takesTarget(Button, "addTouchEventListener");
    copra.wrap(Button, "setTitleFontName", function (base) { return function (name) { base.call(this, copra.font(name)); }; });
    copra.alias(Button, { getTitleRenderer: "getTitleLabel" });
    copra.methods(Button, {
        getTitleFontSize: function () { return this.getTitleLabel().getFontSize(); },
        getTitleFontName: function () { return this.getTitleLabel().getFontName(); }
    });
    copra.plainProperties(Button, "titleText titleFontSize titleFontName");

    takesKind(ccui.LoadingBar.prototype, "loadTexture", 1);
    copra.spread(ccui.LoadingBar.Direction, "TYPE_", ccui.LoadingBar);
    copra.plainProperties(ccui.LoadingBar.prototype, "percent direction");

    var Slider = ccui.Slider, sliding = Slider.EventType;
    takesKind(Slider.prototype, "loadBarTexture", 1);
    takesKind(Slider.prototype, "loadProgressBarTexture", 1);
    takesKind(Slider.prototype, "loadSlidBallTextures", 3);
    copra.takesTarget(Slider.prototype, "addEventListener");
    Slider.EVENT_PERCENT_CHANGED = sliding.ON_PERCENTAGE_CHANGED;
    copra.plainProperties(Slider.prototype, "percent");

    copra.spread(ccui.ScrollView.Direction, "DIR_", ccui.ScrollView);
    copra.plainProperties(ccui.ScrollView.prototype, "direction bounceEnabled inertiaScrollEnabled");

    copra.wrap(ccui.TextField.prototype, "_ctor", function (base) {
        return function (placeHolder, font, size) {
            if (typeof font !== "string") return base.apply(this, arguments);
            base.call(this);
            this.attr({ placeHolder: placeHolder, fontName: copra.font(font), fontSize: size });
        };
    });
    copra.plainProperties(ccui.TextField.prototype, "string placeHolder fontName fontSize maxLength passwordEnabled");

    var Nine = cc.Scale9Sprite.prototype;
    copra.alias(Nine, { getPreferredSize: "getContentSize" });
    copra.plainProperties(Nine, "preferredSize capInsets flippedX flippedY");
    ["Left", "Top", "Right", "Bottom"].forEach(function (side, index) {
        function insetsOf(sprite) {
            var middle = sprite.getCapInsets(), size = sprite.getOriginalSize();
            return [middle.x, middle.y, size.width - middle.x - middle.width, size.height - middle.y - middle.height]
                .map(function (inset) { return middle.width ? inset : 0; });
        }
        copra.wrap(Nine, "getInset" + side, function () { return function () { return insetsOf(this)[index]; }; });
        copra.wrap(Nine, "setInset" + side, function () {
            return function (inset) {
                var insets = insetsOf(this);
                insets[index] = inset;
                this.setInsets.apply(this, insets);
            };
        });
    });
    copra.plainProperties(Nine, "insetLeft insetTop insetRight insetBottom");
    copra.wrap(Nine, "initWithFile", function (base) {
        return function (name, rect, insets) {
            var isFrame = cc.spriteFrameCache.getSpriteFrame(name) && !copra.files.isFileExist(name);
            return isFrame ? this.initWithSpriteFrameName(name, insets || rect) : base.call(this, name, rect, insets);
        };
    });

    // Widgets that only show something are the engine's labels and sprites.
    ccui.Text = cc.LabelTTF.extend({
        setText: cc.Label.prototype.setString,
        setTextAreaSize: cc.Label.prototype.setDimensions,
        setTextHorizontalAlignment: cc.Label.prototype.setHorizontalAlignment,
        setTextVerticalAlignment: cc.Label.prototype.setVerticalAlignment,
        getStringLength: function () { return this.getString().length; },
        getVirtualRenderer: function () { return this; }
    });
    ccui.TextBMFont = cc.LabelBMFont.extend({});
    ccui.TextAtlas = cc.LabelAtlas.extend({});
    ccui.ImageView = cc.Sprite.extend({
        ctor: function (name, kind) { this._super(image(name, kind)); },
        loadTexture: function (name, kind) { this.initWithFile(image(name, kind)); }
    });
    ["Text", "TextBMFont", "TextAtlas", "ImageView"].forEach(function (name) { copra.factories("ccui", name, ["create"]); });
})
