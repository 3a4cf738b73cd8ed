-- The points, sizes, rects and colours of 2.x: the same tables as in 3.x, with methods.
local use = ...
local classes, objects = use "runtime/classes", use "runtime/objects"
local G = _G

--- Returns a function that makes values with some methods. Those that come from the engine get them too.
local function valueType(engineClass, metatable, make)
    objects.valueMetatables[classes.infos[engineClass].number] = metatable
    return function(...) return setmetatable(make(...), metatable) end
end

--- Returns what 2.x calls a class: CCPoint(1, 2), CCPoint:new(1, 2) and CCPoint:new_local(1, 2) all make one.
local function constructor(make)
    local function new(_, ...) return make(...) end
    return setmetatable({ new = new, new_local = new }, { __call = new })
end

local Point = {
    getLength = cc.pGetLength, getLengthSq = cc.pLengthSQ, getDistance = cc.pGetDistance, getDistanceSq = cc.pDistanceSQ,
    dot = cc.pDot, cross = cc.pCross, fuzzyEquals = cc.pFuzzyEqual,
}
function Point:equals(other) return self.x == other.x and self.y == other.y end
function Point:setPoint(x, y) self.x, self.y = x, y end
function Point:getAngle(other) return other and cc.pGetAngle(self, other) or cc.pToAngleSelf(self) end

local point = valueType(cc.Vec2, { __index = Point }, cc.p)

local function givesPoint(operation)
    return function(...) return point(operation(...)) end
end

Point.normalize, Point.lerp = givesPoint(cc.pNormalize), givesPoint(cc.pLerp)

local Size = {}
function Size:equals(other) return self.width == other.width and self.height == other.height end
function Size:setSize(width, height) self.width, self.height = width, height end

local size = valueType(cc.Size, { __index = Size }, function(width, height)
    if type(width) == "table" then return cc.size(width.width, width.height) end
    return cc.size(width or 0, height or 0)
end)

local Rect = {
    getMinX = cc.rectGetMinX, getMidX = cc.rectGetMidX, getMaxX = cc.rectGetMaxX,
    getMinY = cc.rectGetMinY, getMidY = cc.rectGetMidY, getMaxY = cc.rectGetMaxY,
    containsPoint = cc.rectContainsPoint, intersectsRect = cc.rectIntersectsRect, equals = cc.rectEqualToRect,
}
function Rect:setRect(x, y, width, height) self.x, self.y, self.width, self.height = x, y, width, height end

-- A rect has the flat fields of 3.x. Its `origin` and `size` are views, through which those can be written too.
local PARTS = { origin = { x = true, y = true }, size = { width = true, height = true } }
local PART_METHODS = { origin = Point, size = Size }

local function partOf(rect, name)
    local fields, methods = PARTS[name], PART_METHODS[name]
    return setmetatable({}, {
        __index = function(_, key) return fields[key] and rect[key] or methods[key] end,
        __newindex = rect,
        __viewed = function() return name == "origin" and cc.p(rect) or cc.size(rect.width, rect.height) end,
    })
end

local rect = valueType(cc.Rect, {
    __index = function(self, key) return PARTS[key] and partOf(self, key) or Rect[key] end,
    __newindex = function(self, key, value)
        if not PARTS[key] then return rawset(self, key, value) end
        for field in pairs(PARTS[key]) do rawset(self, field, value[field]) end
    end,
}, function(x, y, width, height)
    if type(x) == "table" then return cc.rect(x.x, x.y, x.width, x.height) end
    return cc.rect(x or 0, y or 0, width or 0, height or 0)
end)

ccp, CCPointMake, CCSizeMake, CCRectMake = point, point, size, rect
CCPoint, CCSize, CCRect = constructor(point), constructor(size), constructor(rect)
CCPointZero, CCSizeZero, CCRectZero = point(), size(), rect()

for old, new in pairs {
    Add = "pAdd", Sub = "pSub", Mult = "pMul", Midpoint = "pMidpoint", Lerp = "pLerp", Perp = "pPerp", RPerp = "RPerp",
    Project = "pProject", Rotate = "pRotate", Unrotate = "pUnrotate", Normalize = "pNormalize", ForAngle = "pForAngle",
    Clamp = "pGetClampPoint", FromSize = "pFromSize", RotateByAngle = "pRotateByAngle", IntersectPoint = "pGetIntersectPoint",
} do
    G["ccp" .. old] = givesPoint(cc[new])
end
for old, new in pairs {
    Dot = "pDot", Cross = "pCross", Length = "pGetLength", LengthSQ = "pLengthSQ", Distance = "pGetDistance",
    DistanceSQ = "pDistanceSQ", ToAngle = "pToAngleSelf", AngleSigned = "pGetAngle", FuzzyEqual = "pFuzzyEqual",
    LineIntersect = "pIsLineIntersect", SegmentIntersect = "pIsSegmentIntersect",
} do
    G["ccp" .. old] = cc[new]
end
function ccpNeg(a) return point(-a.x, -a.y) end
function ccpCompMult(a, b) return point(a.x * b.x, a.y * b.y) end
function ccpAngle(a, b) return math.abs(cc.pGetAngle(a, b)) end
clampf = cc.clampf

ccc3, ccc4, ccc4f = cc.c3b, cc.c4b, cc.c4f
ccColor3B = constructor(function(r, g, b) return cc.c3b(r or 0, g or 0, b or 0) end)
ccColor4B = constructor(function(r, g, b, a) return cc.c4b(r or 0, g or 0, b or 0, a or 0) end)
ccColor4F = ccColor4B
ccBlendFunc = constructor(cc.blendFunc)
ccBezierConfig = constructor(function() return { controlPoint_1 = point(), controlPoint_2 = point(), endPosition = point() } end)

for _, name in ipairs { "WHITE", "BLACK", "GRAY", "RED", "GREEN", "BLUE", "YELLOW", "MAGENTA", "ORANGE" } do
    G["cc" .. name] = cc[name]
end
