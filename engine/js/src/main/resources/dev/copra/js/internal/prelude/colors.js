// Colours: plain objects with channels from 0 to 255.
(function (copra) {
    cc.color = cc.Color = function (r, g, b, a) {
        if (typeof r === "string") return cc.hexToColor(r);
        if (r && typeof r === "object") return cc.color(r.r, r.g, r.b, r.a);
        return { r: r || 0, g: g || 0, b: b || 0, a: copra.or(a, 255) };
    };

    cc.hexToColor = function (text) {
        if (!/^#?[0-9a-f]{6}([0-9a-f]{2})?$/i.test(text)) copra.fail('A colour is written like "#ff8000", not "' + text + '"');
        return cc.color.apply(null, text.match(/[0-9a-f]{2}/gi).map(function (pair) { return parseInt(pair, 16); }));
    };

    cc.colorToHex = function (color) {
        return "#" + (1 << 24 | color.r << 16 | color.g << 8 | color.b).toString(16).slice(1);
    };

    cc.colorEqual = function (one, other) { return one.r === other.r && one.g === other.g && one.b === other.b; };

    ["WHITE", "BLACK", "GRAY", "RED", "GREEN", "BLUE", "YELLOW", "MAGENTA", "ORANGE"].forEach(function (name) {
        function fresh() { return cc.Color4B[name]; }
        copra.computed(cc.color, name, fresh);
        copra.computed(cc, name, fresh); // As in version 2.
    });
})
