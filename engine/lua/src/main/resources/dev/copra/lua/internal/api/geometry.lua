-- Points, sizes, rects and colours, which are plain tables.
local sqrt, sin, cos, atan2, abs, min, max = math.sqrt, math.sin, math.cos, math.atan2, math.abs, math.min, math.max

local function p(x, y)
    if y == nil and type(x) == "table" then return { x = x.x, y = x.y } end
    return { x = x or 0, y = y or 0 }
end
cc.p, cc.vec2, cc.vertex2F = p, p, p

--- A third coordinate is not used where a point is wanted.
function cc.vec3(x, y, z) return { x = x, y = y, z = z } end

function cc.pAdd(a, b) return p(a.x + b.x, a.y + b.y) end
function cc.pSub(a, b) return p(a.x - b.x, a.y - b.y) end
function cc.pMul(a, factor) return p(a.x * factor, a.y * factor) end
function cc.pMidpoint(a, b) return p((a.x + b.x) / 2, (a.y + b.y) / 2) end
function cc.pLerp(a, b, fraction) return p(a.x + (b.x - a.x) * fraction, a.y + (b.y - a.y) * fraction) end
function cc.pDot(a, b) return a.x * b.x + a.y * b.y end
function cc.pCross(a, b) return a.x * b.y - a.y * b.x end
function cc.pLengthSQ(a) return a.x * a.x + a.y * a.y end
function cc.pGetLength(a) return sqrt(a.x * a.x + a.y * a.y) end
function cc.pDistanceSQ(a, b) return (a.x - b.x) ^ 2 + (a.y - b.y) ^ 2 end
function cc.pGetDistance(a, b) return sqrt(cc.pDistanceSQ(a, b)) end
function cc.pForAngle(radians) return p(cos(radians), sin(radians)) end
function cc.pToAngleSelf(a) return atan2(a.y, a.x) end
function cc.pGetAngle(a, b) return atan2(cc.pCross(a, b), cc.pDot(a, b)) end
function cc.pPerp(a) return p(-a.y, a.x) end
function cc.RPerp(a) return p(a.y, -a.x) end
function cc.pProject(a, onto) return cc.pMul(onto, cc.pDot(a, onto) / cc.pDot(onto, onto)) end
function cc.pRotate(a, b) return p(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x) end
function cc.pUnrotate(a, b) return p(a.x * b.x + a.y * b.y, a.y * b.x - a.x * b.y) end
function cc.pRotateByAngle(a, pivot, radians) return cc.pAdd(pivot, cc.pRotate(cc.pSub(a, pivot), cc.pForAngle(radians))) end
function cc.pFromSize(size) return p(size.width, size.height) end
function cc.pFuzzyEqual(a, b, variance) return abs(a.x - b.x) <= variance and abs(a.y - b.y) <= variance end

function cc.pNormalize(a)
    local length = cc.pGetLength(a)
    return length == 0 and p(1, 0) or p(a.x / length, a.y / length)
end

function cc.clampf(value, oneEnd, otherEnd)
    return max(min(oneEnd, otherEnd), min(max(oneEnd, otherEnd), value))
end

function cc.pGetClampPoint(a, from, to)
    return p(cc.clampf(a.x, from.x, to.x), cc.clampf(a.y, from.y, to.y))
end

--- Returns whether the lines a-b and c-d meet, and how far along each.
function cc.pIsLineIntersect(a, b, c, d)
    local first, second, between = cc.pSub(b, a), cc.pSub(d, c), cc.pSub(c, a)
    local turn = cc.pCross(first, second)
    if turn ~= 0 then return true, cc.pCross(between, second) / turn, cc.pCross(between, first) / turn end
    local degenerate = cc.pLengthSQ(first) == 0 or cc.pLengthSQ(second) == 0
    return not degenerate and cc.pCross(between, first) == 0, 0, 0
end

function cc.pIsSegmentIntersect(a, b, c, d)
    local meet, s, t = cc.pIsLineIntersect(a, b, c, d)
    return meet and s >= 0 and s <= 1 and t >= 0 and t <= 1
end

function cc.pGetIntersectPoint(a, b, c, d)
    local meet, s = cc.pIsLineIntersect(a, b, c, d)
    return meet and cc.pLerp(a, b, s) or p(0, 0)
end

function cc.size(width, height) return { width = width, height = height } end
function cc.rect(x, y, width, height) return { x = x, y = y, width = width, height = height } end

function cc.rectGetMinX(r) return r.x end
function cc.rectGetMinY(r) return r.y end
function cc.rectGetMidX(r) return r.x + r.width / 2 end
function cc.rectGetMidY(r) return r.y + r.height / 2 end
function cc.rectGetMaxX(r) return r.x + r.width end
function cc.rectGetMaxY(r) return r.y + r.height end

function cc.rectEqualToRect(a, b)
    return a.x == b.x and a.y == b.y and a.width == b.width and a.height == b.height
end

function cc.rectContainsPoint(r, point)
    return point.x >= r.x and point.x <= r.x + r.width and point.y >= r.y and point.y <= r.y + r.height
end

function cc.rectIntersectsRect(a, b)
    return a.x <= b.x + b.width and b.x <= a.x + a.width and a.y <= b.y + b.height and b.y <= a.y + a.height
end

local function combined(a, b, ofStarts, ofEnds)
    local x, y = ofStarts(a.x, b.x), ofStarts(a.y, b.y)
    return cc.rect(x, y, ofEnds(a.x + a.width, b.x + b.width) - x, ofEnds(a.y + a.height, b.y + b.height) - y)
end

function cc.rectUnion(a, b) return combined(a, b, min, max) end
function cc.rectIntersection(a, b) return combined(a, b, max, min) end

function cc.c3b(r, g, b) return { r = r, g = g, b = b } end
function cc.c4b(r, g, b, a) return { r = r, g = g, b = b, a = a } end
function cc.c4f(r, g, b, a) return { r = r, g = g, b = b, a = a } end
function cc.blendFunc(src, dst) return { src = src, dst = dst } end

local function isFractional(color)
    return color.r % 1 ~= 0 or color.g % 1 ~= 0 or color.b % 1 ~= 0 or (color.a or 0) % 1 ~= 0
        or color.a == 1 and max(color.r, color.g, color.b) <= 1
end

--- Returns a colour as "3b", "4b" or "4f".
function cc.convertColor(color, kind)
    local toBytes = isFractional(color) and 255 or 1
    local r, g, b, a = color.r * toBytes, color.g * toBytes, color.b * toBytes, color.a and color.a * toBytes or 255
    if kind == "4f" then return cc.c4f(r / 255, g / 255, b / 255, a / 255) end
    r, g, b, a = math.ceil(r), math.ceil(g), math.ceil(b), math.ceil(a)
    return kind == "3b" and cc.c3b(r, g, b) or cc.c4b(r, g, b, a)
end

for _, name in ipairs { "WHITE", "BLACK", "GRAY", "RED", "GREEN", "BLUE", "YELLOW", "MAGENTA", "ORANGE" } do
    cc[name] = cc.Color3B[name]
end
