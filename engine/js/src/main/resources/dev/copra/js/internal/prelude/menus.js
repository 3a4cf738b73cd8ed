// Menu items, whose callbacks come with a target.
(function (copra) {
    /** Parts a constructor's arguments into those before the callback, and the callback bound to its target. */
    function parted(given, least) {
        var list = copra.list(given);
        for (var at = least; at < list.length; at++) {
            var namesMethod = typeof list[at] === "string" && list[at + 1] && typeof list[at + 1][list[at]] === "function";
            if (typeof list[at] === "function" || (namesMethod && typeof list[at + 1] === "object")) {
                return { items: list.slice(0, at), callback: copra.bound(list[at], list[at + 1]) };
            }
        }
        return { items: list, callback: null };
    }

    /** Passes a constructor so many arguments, and then the callback. */
    function adapt(type, count, isItem) {
        copra.wrap(type.prototype, "_ctor", function (base) {
            return function () {
                var parts = parted(arguments, Math.min(1, count)), items = [];
                if (count && copra.or(parts.items[0], null) === null) {
                    base.call(this);
                    return this.setCallback(parts.callback);
                }
                // After a null callback, what follows is its target.
                for (var i = 0; i < count; i++) items.push(i === 0 || isItem(parts.items[i]) ? parts.items[i] : null);
                base.apply(this, items.concat([parts.callback]));
            };
        });
    }

    adapt(cc.MenuItem, 0);
    adapt(cc.MenuItemLabel, 1);
    adapt(cc.MenuItemFont, 1);
    adapt(cc.MenuItemSprite, 3, function (item) { return item instanceof cc.Node; });
    adapt(cc.MenuItemImage, 3, function (item) { return typeof item === "string" && item !== ""; });

    copra.wrap(cc.MenuItemToggle.prototype, "_ctor", function (base) {
        return function () {
            var parts = parted(arguments, 0);
            base.call(this, parts.callback, [].concat.apply([], parts.items).filter(function (item) { return item instanceof cc.MenuItem; }));
        };
    });
    copra.alias(cc.MenuItemToggle.prototype, { selectedItem: "getSelectedItem" });
    copra.plainProperties(cc.MenuItemToggle.prototype, "selectedIndex subItems");

    copra.takesTarget(cc.MenuItem.prototype, "setCallback");
    copra.takesTarget(cc.MenuItem.prototype, "initWithCallback");
    copra.methods(cc.MenuItem.prototype, { setTarget: function (callback, target) { this.setCallback(callback, target); } });

    copra.plainProperties(cc.MenuItemLabel.prototype, "string label disabledColor");
    copra.plainProperties(cc.MenuItemSprite.prototype, "normalImage selectedImage disabledImage");
    copra.plainProperties(cc.Menu.prototype, "enabled");

    // On the class these set the default, and on an item its own.
    var Font = cc.MenuItemFont;
    copra.wrap(Font, "setFontName", function (base) { return function (name) { base(copra.font(name)); }; });
    copra.alias(Font, { fontName: "getFontName", fontSize: "getFontSize" });
    copra.alias(Font.prototype, { getFontName: "getFontNameObj", getFontSize: "getFontSizeObj", setFontSize: "setFontSizeObj" });
    copra.methods(Font.prototype, { setFontName: function (name) { this.setFontNameObj(copra.font(name)); } });
    copra.plainProperties(Font.prototype, "fontName fontSize");

    cc.MenuItemAtlasFont = cc.MenuItemLabel.extend({
        ctor: function (text, image, width, height, first, callback, target) {
            this._super(new cc.LabelAtlas(text, image, width, height, first), callback, target);
        }
    });
    copra.factories("cc", "MenuItemAtlasFont", ["create"]);

    ["alignItemsInColumns", "alignItemsInRows"].forEach(function (name) {
        copra.wrap(cc.Menu.prototype, name, function (base) {
            return function (counts) { base.apply(this, Array.isArray(counts) ? counts : arguments); };
        });
    });
})
