// Points, sizes, rectangles and transforms, which are plain objects, and arithmetic on numbers.
(function (copra) {
    var Size = cc.Size, Rect = cc.Rect;

    cc.p = cc.Point = function (x, y) {
        if (x === undefined) return { x: 0, y: 0 };
        return y === undefined && typeof x === "object" ? { x: x.x, y: x.y } : { x: x, y: y };
    };

    cc.size = cc.Size = function (width, height) {
        if (width === undefined) return { width: 0, height: 0 };
        return height === undefined ? { width: width.width, height: width.height } : { width: width, height: height };
    };

    cc.rect = cc.Rect = function (x, y, width, height) {
        if (x === undefined) return { x: 0, y: 0, width: 0, height: 0 };
        if (typeof x !== "object") return { x: x, y: y, width: width, height: height };
        return { x: x.x, y: x.y, width: (y || x).width, height: (y || x).height };
    };

    // The engine's constants and functions for these two stay reachable.
    Object.setPrototypeOf(cc.Size, Size);
    Object.setPrototypeOf(cc.Rect, Rect);

    cc.pointEqualToPoint = function (a, b) { return !!a && !!b && a.x === b.x && a.y === b.y; };
    cc.sizeEqualToSize = function (a, b) { return !!a && !!b && a.width === b.width && a.height === b.height; };
    cc.rectEqualToRect = function (a, b) { return cc.pointEqualToPoint(a, b) && cc.sizeEqualToSize(a, b); };

    cc.rectGetMinX = function (r) { return r.x; };
    cc.rectGetMidX = function (r) { return r.x + r.width / 2; };
    cc.rectGetMaxX = function (r) { return r.x + r.width; };
    cc.rectGetMinY = function (r) { return r.y; };
    cc.rectGetMidY = function (r) { return r.y + r.height / 2; };
    cc.rectGetMaxY = function (r) { return r.y + r.height; };

    cc.rectContainsPoint = function (r, p) {
        return p.x >= r.x && p.x <= r.x + r.width && p.y >= r.y && p.y <= r.y + r.height;
    };

    cc.rectIntersectsRect = cc.rectOverlapsRect = function (a, b) {
        return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
    };

    /** An inner rectangle that touches an edge is not contained. */
    cc.rectContainsRect = function (outer, inner) {
        return outer.x < inner.x && inner.x + inner.width < outer.x + outer.width
            && outer.y < inner.y && inner.y + inner.height < outer.y + outer.height;
    };

    function combine(a, b, lower, upper) {
        var x = lower(a.x, b.x), y = lower(a.y, b.y);
        return cc.rect(x, y, upper(a.x + a.width, b.x + b.width) - x, upper(a.y + a.height, b.y + b.height) - y);
    }
    cc.rectUnion = function (a, b) { return combine(a, b, Math.min, Math.max); };
    cc.rectIntersection = function (a, b) { return combine(a, b, Math.max, Math.min); };

    var Transform = cc.AffineTransform;
    cc.affineTransformMake = function (a, b, c, d, tx, ty) { return { a: a, b: b, c: c, d: d, tx: tx, ty: ty }; };
    cc.affineTransformMakeIdentity = cc.affineTransformIdentity = function () { return Transform.IDENTITY; };
    cc.affineTransformConcat = function (first, second) { return Transform.concat(first, second); };
    cc.affineTransformInvert = function (t) { return Transform.invert(t); };
    cc.rectApplyAffineTransform = function (r, t) { return Transform.apply(t, r); };

    cc.pointApplyAffineTransform = function (p, t) {
        return arguments.length === 3 ? Transform.apply(arguments[2], cc.p(p, t)) : Transform.apply(t, cc.p(p));
    };

    cc.sizeApplyAffineTransform = function (s, t) {
        return cc.size(t.a * s.width + t.c * s.height, t.b * s.width + t.d * s.height);
    };

    cc.affineTransformTranslate = function (t, x, y) { return Transform.concat(cc.affineTransformMake(1, 0, 0, 1, x, y), t); };
    cc.affineTransformScale = function (t, x, y) { return Transform.concat(cc.affineTransformMake(x, 0, 0, y, 0, 0), t); };

    cc.affineTransformRotate = function (t, radians) {
        var sin = Math.sin(radians), cos = Math.cos(radians);
        return Transform.concat(cc.affineTransformMake(cos, sin, -sin, cos, 0, 0), t);
    };

    cc.affineTransformEqualToTransform = function (s, t) {
        return s.a === t.a && s.b === t.b && s.c === t.c && s.d === t.d && s.tx === t.tx && s.ty === t.ty;
    };

    cc.degreesToRadians = function (degrees) { return degrees * Math.PI / 180; };
    cc.radiansToDegrees = cc.radiansToDegress = function (radians) { return radians * 180 / Math.PI; };
    cc.lerp = function (from, to, share) { return from + (to - from) * share; };
    cc.clampf = function (value, one, other) { return Math.max(Math.min(one, other), Math.min(Math.max(one, other), value)); };

    // The game's own generator, so that a test's seed decides these too.
    Math.random = cc.random0To1 = copra.random;
    cc.randomMinus1To1 = function () { return 2 * Math.random() - 1; };
    cc.rand = function () { return Math.random() * 0xffffff; };
})
