// The cc.p* functions. Angles are in radians.
(function (copra) {
    function point(x, y) { return { x: x, y: y }; }
    function dot(a, b) { return a.x * b.x + a.y * b.y; }
    function cross(a, b) { return a.x * b.y - a.y * b.x; }
    function subtract(a, b) { return point(a.x - b.x, a.y - b.y); }
    function length(a) { return Math.sqrt(dot(a, a)); }

    cc.pAdd = function (a, b) { return point(a.x + b.x, a.y + b.y); };
    cc.pSub = subtract;
    cc.pNeg = function (a) { return point(-a.x, -a.y); };
    cc.pMult = function (a, factor) { return point(a.x * factor, a.y * factor); };
    cc.pCompMult = function (a, b) { return point(a.x * b.x, a.y * b.y); };
    cc.pCompOp = function (a, change) { return point(change(a.x), change(a.y)); };
    cc.pLerp = function (a, b, share) { return point(cc.lerp(a.x, b.x, share), cc.lerp(a.y, b.y, share)); };
    cc.pMidpoint = function (a, b) { return cc.pLerp(a, b, 0.5); };
    cc.pDot = dot;
    cc.pCross = cross;
    cc.pPerp = function (a) { return point(-a.y, a.x); };
    cc.pRPerp = function (a) { return point(a.y, -a.x); };
    cc.pProject = function (a, onto) { return cc.pMult(onto, dot(a, onto) / dot(onto, onto)); };
    cc.pRotate = function (a, by) { return point(a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x); };
    cc.pUnrotate = function (a, by) { return point(dot(a, by), cross(by, a)); };
    cc.pLength = length;
    cc.pLengthSQ = function (a) { return dot(a, a); };
    cc.pDistance = function (a, b) { return length(subtract(a, b)); };
    cc.pDistanceSQ = function (a, b) { return cc.pLengthSQ(subtract(a, b)); };
    cc.pNormalize = function (a) { return cc.pMult(a, 1 / (length(a) || 1)); };
    cc.pForAngle = function (angle) { return point(Math.cos(angle), Math.sin(angle)); };
    cc.pToAngle = function (a) { return Math.atan2(a.y, a.x); };
    cc.pAngleSigned = function (a, b) { return Math.atan2(cross(a, b), dot(a, b)); };
    cc.pAngle = function (a, b) { return Math.abs(cc.pAngleSigned(a, b)); };
    cc.pRotateByAngle = function (a, pivot, angle) { return cc.pAdd(pivot, cc.pRotate(subtract(a, pivot), cc.pForAngle(angle))); };
    cc.pClamp = function (a, least, most) { return point(cc.clampf(a.x, least.x, most.x), cc.clampf(a.y, least.y, most.y)); };
    cc.pFromSize = function (size) { return point(size.width, size.height); };
    cc.pSameAs = cc.pointEqualToPoint;
    cc.pFuzzyEqual = function (a, b, slack) { return Math.abs(a.x - b.x) <= slack && Math.abs(a.y - b.y) <= slack; };

    /** Writes into shares how far along ab (x) and along cd (y) the two lines cross. False if they are parallel. */
    cc.pLineIntersect = function (a, b, c, d, shares) {
        var ab = subtract(b, a), cd = subtract(d, c), ac = subtract(c, a), turn = cross(ab, cd);
        if (turn === 0) {
            shares.x = cross(ac, cd);
            shares.y = cross(ac, ab);
            return length(ab) > 0 && length(cd) > 0 && shares.y === 0;
        }
        shares.x = cross(ac, cd) / turn;
        shares.y = cross(ac, ab) / turn;
        return true;
    };

    cc.pSegmentIntersect = function (a, b, c, d) {
        var shares = point(0, 0);
        return cc.pLineIntersect(a, b, c, d, shares) && shares.x >= 0 && shares.x <= 1 && shares.y >= 0 && shares.y <= 1;
    };

    cc.pIntersectPoint = function (a, b, c, d) {
        var shares = point(0, 0);
        return cc.pLineIntersect(a, b, c, d, shares) ? cc.pLerp(a, b, shares.x) : point(0, 0);
    };

    // These change their first argument.
    cc.pIn = function (a, b) { a.x = b.x; a.y = b.y; };
    cc.pZeroIn = function (a) { a.x = a.y = 0; };
    cc.pAddIn = function (a, b) { a.x += b.x; a.y += b.y; };
    cc.pSubIn = function (a, b) { a.x -= b.x; a.y -= b.y; };
    cc.pMultIn = function (a, factor) { a.x *= factor; a.y *= factor; };
    cc.pNormalizeIn = function (a) { cc.pIn(a, cc.pNormalize(a)); };
})
