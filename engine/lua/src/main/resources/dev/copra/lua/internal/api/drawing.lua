-- DrawNode and RenderTexture as Lua calls them: colours from 0 to 1, and lists of points with their counts.
local use = ...
local support = use "api/support"
local DrawNode, RenderTexture = cc.DrawNode, cc.RenderTexture

local function bytes(value)
    if type(value) ~= "table" or not value.r then return value end
    local function byte(channel) return math.floor(channel * 255 + 0.5) end
    return cc.c4b(byte(value.r), byte(value.g), byte(value.b), byte(value.a or 1))
end

local function inBytes(...)
    local values, count = { ... }, select("#", ...)
    for i = 1, count do values[i] = bytes(values[i]) end
    return unpack(values, 1, count)
end

--- Returns a method that converts its colours, after `arrange` has put the arguments in the engine's order.
local function adapted(name, arrange)
    local native = DrawNode[name]
    return function(self, ...)
        if arrange then return native(self, inBytes(arrange(...))) end
        return native(self, inBytes(...))
    end
end

local function counted(points, count, ...)
    if type(count) ~= "number" then return points, count, ... end
    return { unpack(points, 1, count) }, ...
end

local function lastOf(...)
    return (select(select("#", ...), ...))
end

local function ellipse(centre, radius, angle, segments, scaleX, scaleY)
    local points = {}
    for i = 1, segments do
        local turn = angle + 2 * math.pi * i / segments
        points[i] = cc.p(centre.x + radius * math.cos(turn) * scaleX, centre.y + radius * math.sin(turn) * scaleY)
    end
    return points
end

for _, name in ipairs {
    "drawDot", "drawPoint", "drawSegment", "drawLine", "drawTriangle", "drawRect", "drawSolidRect", "drawQuadBezier",
    "drawCubicBezier", "drawCircle", "drawSolidCircle",
} do
    DrawNode[name] = adapted(name)
end
for _, name in ipairs { "drawPoly", "drawSolidPoly", "drawPolygon" } do
    DrawNode[name] = adapted(name, counted)
end

local drawCircle, drawSolidCircle, drawRect = DrawNode.drawCircle, DrawNode.drawSolidCircle, DrawNode.drawRect

function DrawNode:drawCircle(centre, radius, ...)
    local angle, segments, _, scaleX, scaleY, color = ...
    if not color then return drawCircle(self, centre, radius, ...) end
    return DrawNode.drawPoly(self, ellipse(centre, radius, angle, segments, scaleX, scaleY), true, color)
end

function DrawNode:drawSolidCircle(centre, radius, ...)
    local angle, segments, scaleX, scaleY, color = ...
    if not segments then return drawSolidCircle(self, centre, radius, ...) end
    local points = ellipse(centre, radius, angle, segments, color and scaleX or 1, scaleY or 1)
    return DrawNode.drawSolidPoly(self, points, lastOf(...))
end

function DrawNode:drawRect(first, second, third, fourth, color)
    if color then return DrawNode.drawPoly(self, { first, second, third, fourth }, true, color) end
    return drawRect(self, first, second, third)
end

function DrawNode:drawPoints(points, count, ...)
    for i = 1, count do DrawNode.drawPoint(self, points[i], select("#", ...) > 1 and (...) or 1, lastOf(...)) end
    return self
end

local createDrawNode = DrawNode.create

support.statics(DrawNode, {
    create = function(lineWidth)
        local node = createDrawNode()
        if lineWidth then node:setLineWidth(lineWidth) end
        return node
    end,
})

-- Between begin() and endToLua(), visit() draws a node into the texture.

local createTexture, clear = RenderTexture.create, RenderTexture.clear
local begun = {}

support.statics(RenderTexture, {
    -- The pixel formats that may follow are left out: it is always RGBA with a stencil.
    create = function(width, height) return createTexture(width, height) end,
})

function RenderTexture:clear(r, g, b, a)
    return clear(self, bytes(type(r) == "table" and r or cc.c4f(r, g, b, a)))
end

function RenderTexture:begin()
    begun[#begun + 1] = self
end

function RenderTexture:beginWithClear(r, g, b, a)
    self:clear(r, g, b, a)
    self:begin()
end

function RenderTexture:endToLua()
    if table.remove(begun) ~= self then support.raise("endToLua() must follow begin() on the same cc.RenderTexture") end
end

function cc.Node:visit()
    if not begun[1] then support.raise("visit() draws only between begin() and endToLua() of a cc.RenderTexture") end
    begun[#begun]:draw(self)
end

local saveToFile = RenderTexture.saveToFile

function RenderTexture:saveToFile(name)
    return saveToFile(self, name)
end
