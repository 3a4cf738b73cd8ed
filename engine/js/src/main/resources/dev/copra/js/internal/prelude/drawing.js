// DrawNode, RenderTexture, ProgressTimer and ClippingNode.
(function (copra) {
    var Draw = cc.DrawNode.prototype, CLEAR = cc.color(0, 0, 0, 0);
    var drawDot = Draw.drawDot, drawSegment = Draw.drawSegment, drawPolygon = Draw.drawPolygon, drawOutline = Draw.drawPoly;

    /** Adapts a method of the engine that takes a colour last, to one that takes a line's width and a colour there. */
    function stroked(count) {
        return function (base) {
            return function () {
                var given = copra.list(arguments), usual = this.getLineWidth();
                var color = typeof given[count] === "object" ? given[count] : given[count + 1];
                if (typeof given[count] === "number") this.setLineWidth(given[count]);
                try {
                    base.apply(this, given.slice(0, count).concat(color || this.getDrawColor()));
                } finally {
                    this.setLineWidth(usual);
                }
            };
        };
    }

    copra.methods(Draw, {
        getDrawColor: function () { return cc.color(this._drawColor || cc.color.WHITE); },
        setDrawColor: function (color) { this._drawColor = cc.color(color); },
        drawDot: function (centre, radius, color) { drawDot.call(this, centre, radius, color || this.getDrawColor()); },
        drawDots: function (centres, radius, color) {
            centres.forEach(function (centre) { this.drawDot(centre, radius, color); }, this);
        },
        drawSegment: function (from, to, radius, color) {
            drawSegment.call(this, from, to, copra.or(radius, this.getLineWidth()), color || this.getDrawColor());
        },
        drawPoly: function (points, fill, width, color) {
            if (typeof fill === "boolean") return drawOutline.apply(this, arguments);
            drawPolygon.call(this, points, fill || CLEAR, copra.or(width, this.getLineWidth()), color || this.getDrawColor());
        },
        drawRect: function (from, to, fill, width, color) {
            this.drawPoly([from, cc.p(to.x, from.y), to, cc.p(from.x, to.y)], fill, width, color);
        }
    });
    copra.wrap(Draw, "drawCircle", function (base) {
        var detailed = stroked(5)(base);
        return function () { (arguments.length > 3 ? detailed : base).apply(this, arguments); };
    });
    copra.wrap(Draw, "drawQuadBezier", stroked(4));
    copra.wrap(Draw, "drawCubicBezier", stroked(5));

    // Between a render texture's begin and end, a node's visit draws it there.
    var Render = cc.RenderTexture.prototype, begun = [];

    // Further arguments are formats, of which there is one here.
    copra.wrap(Render, "_ctor", function (base) { return function (width, height) { base.call(this, width, height); }; });
    copra.wrap(Render, "clear", function (base) { return function (r, g, b, a) { base.call(this, cc.color(r, g, b, a)); }; });
    copra.methods(Render, {
        begin: function () { begun.push(this); },
        beginWithClear: function (r, g, b, a) { this.clear(r, g, b, a); this.begin(); },
        end: function () {
            if (begun.pop() !== this) copra.fail("cc.RenderTexture.end must follow the begin of the same texture");
        }
    });
    copra.plainProperties(Render, "sprite");
    copra.methods(cc.Node.prototype, {
        visit: function () {
            if (!begun.length) copra.fail("cc.Node.visit works only between the begin and the end of a cc.RenderTexture");
            begun[begun.length - 1].draw(this);
        }
    });

    copra.spread(cc.ProgressTimer.Type, "TYPE_", cc.ProgressTimer);
    copra.spread(cc.ProgressTimer.Type, "PROGRESS_TIMER_TYPE_");
    copra.alias(cc.ProgressTimer.prototype, { setReverseProgress: "setReverseDirection" });
    copra.plainProperties(cc.ProgressTimer.prototype, "percentage type sprite barChangeRate");
    copra.properties(cc.ProgressTimer.prototype, { midPoint: "Midpoint", reverseDir: "ReverseDirection" });

    copra.plainProperties(cc.ClippingNode.prototype, "stencil inverted alphaThreshold");
    copra.plainProperties(cc.MotionStreak.prototype, "texture stroke");
})
