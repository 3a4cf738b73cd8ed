// Labels, and the fonts that a list of resources names.
(function (copra) {
    var Label = cc.Label.prototype, TTF = cc.LabelTTF.prototype;
    var DEFAULT_FONT = "Arial", DEFAULT_SIZE = 16;

    /** The files of fonts, by the names that the game has given them. */
    copra.fontFiles = Object.create(null);
    var reported = new Set();

    /** In cocos2d-js the default stands in for a font whose file is missing. */
    copra.font = function (name) {
        var font = copra.fontFiles[name] || copra.or(name, DEFAULT_FONT);
        if (!/\.([ot]tf|ttc)$/i.test(font) || copra.files.isFileExist(font)) return font;
        if (!reported.has(font)) cc.warn('There is no font "' + font + '" on the search paths, so the default stands in for it.');
        reported.add(font);
        return DEFAULT_FONT;
    };

    copra.wrap(Label, "setString", function (base) { return function (text) { base.call(this, String(text)); }; });
    copra.wrap(Label, "setFontName", function (base) { return function (name) { base.call(this, copra.font(name)); }; });
    copra.properties(Label, { string: "", textAlign: "HorizontalAlignment", verticalAlign: "VerticalAlignment" });

    cc.FontDefinition = function (settings) { Object.assign(this, settings); };

    copra.wrap(TTF, "initWithString", function (base) {
        return function (text, font, size, box, horizontal, vertical) {
            return base.call(this, String(copra.or(text, "")), copra.font(font), size || DEFAULT_SIZE, box || cc.size(),
                horizontal || cc.TEXT_ALIGNMENT_LEFT, vertical || cc.VERTICAL_TEXT_ALIGNMENT_TOP);
        };
    });

    var enableShadow = Label.enableShadow;
    copra.methods(TTF, {
        _ctor: function (text, font) {
            if (font && typeof font === "object") this.initWithStringAndTextDefinition(text, font);
            else this.initWithString.apply(this, arguments);
        },
        initWithStringAndTextDefinition: function (text, style) {
            var box = cc.size(style.boundingWidth || 0, style.boundingHeight || 0);
            this.initWithString(text, style.fontName, style.fontSize, box, style.textAlign, style.verticalAlign);
            if (style.fillStyle) this.setFontFillColor(style.fillStyle);
            if (style.strokeEnabled) this.enableStroke(style.strokeStyle || cc.color.WHITE, copra.or(style.lineWidth, 1));
            if (style.shadowEnabled) this.enableShadow(style.shadowOffsetX || 0, style.shadowOffsetY || 0, style.shadowOpacity);
            return true;
        },
        /** Takes (color, offset) or (x, y, opacity). Shadows are not blurred. */
        enableShadow: function (color, offset, opacity) {
            if (typeof color === "number") return this.enableShadow(cc.color(0, 0, 0, 255 * copra.or(opacity, 1)), cc.size(color, offset));
            enableShadow.call(this, color, offset && "x" in offset ? cc.size(offset.x, offset.y) : offset);
        },
        getFontFillColor: Label.getTextColor,
        getBoundingWidth: function () { return this.getDimensions().width; },
        setBoundingWidth: function (width) { this.setDimensions(width, this.getDimensions().height); },
        getBoundingHeight: function () { return this.getDimensions().height; },
        setBoundingHeight: function (height) { this.setDimensions(this.getDimensions().width, height); },
        setLineHeight: function (height) { this.setLineSpacing(0); this.setLineSpacing(height - this.getLineHeight()); }
    });
    copra.properties(TTF, { fontName: "", fontSize: "", boundingWidth: "", boundingHeight: "", fillStyle: "FontFillColor" });

    function strokeProperty(name, fallback) {
        copra.computed(TTF, name, function () { return copra.or(this["_" + name], fallback); }, function (value) {
            this["_" + name] = value;
            if (this.lineWidth > 0) this.enableStroke(this.strokeStyle, this.lineWidth); else this.disableStroke();
        });
    }
    strokeProperty("strokeStyle", cc.color.WHITE);
    strokeProperty("lineWidth", 0);
    copra.factories("cc", "LabelTTF", ["createWithFontDefinition"]);

    cc.LabelAutomaticWidth = -1;
    copra.wrap(cc.LabelBMFont.prototype, "_ctor", function (base) {
        return function (text, file, width, alignment) {
            if (!file) return base.call(this);
            base.call(this, String(copra.or(text, "")), file, Math.max(0, width || 0), alignment || cc.TEXT_ALIGNMENT_LEFT);
        };
    });
    copra.alias(cc.LabelBMFont.prototype, { setBoundingWidth: "setMaxLineWidth", getBoundingWidth: "getMaxLineWidth" });
    copra.plainProperties(cc.LabelBMFont.prototype, "boundingWidth");
})
