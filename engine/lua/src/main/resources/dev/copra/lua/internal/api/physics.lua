-- The physics API of cocos2d-x 3.x, over copra-physics where the game has that.
local use = ...
local support, host = use "api/support", use("runtime/calls").host
local Body, World = cc.PhysicsBody, cc.PhysicsWorld

if not Body then
    local function missing() support.raise("physics needs the dependency dev.copra:copra-physics") end
    cc.PhysicsBody = setmetatable({}, { __index = function() return missing end })
    cc.Scene.createWithPhysics, cc.Scene.initWithPhysics, cc.Scene.getPhysicsWorld = missing, missing, missing
    return
end

local report = use "api/contacts"

local function material(density, restitution, friction)
    return { density = density, restitution = restitution, friction = friction }
end

setmetatable(cc.PhysicsMaterial, { __call = function(_, ...) return material(...) end })
cc.PHYSICSBODY_MATERIAL_DEFAULT = cc.PhysicsMaterial.DEFAULT
cc.PHYSICSSHAPE_MATERIAL_DEFAULT = material(0, 0.5, 0.5)

-- Worlds

function cc.Scene:initWithPhysics()
    report(self:addComponent(World:create()))
    return true
end

support.statics(cc.Scene, {
    createWithPhysics = function()
        local scene = cc.Scene:create()
        scene:initWithPhysics()
        return scene
    end,
})

function cc.Scene:getPhysicsWorld()
    return host.findComponent(self, "cc.PhysicsWorld")
end

World.DEBUGDRAW_NONE, World.DEBUGDRAW_SHAPE, World.DEBUGDRAW_JOINT, World.DEBUGDRAW_CONTACT, World.DEBUGDRAW_ALL = 0, 1, 2, 4, 7

function World:setDebugDrawMask(mask) return self:setDebugDrawEnabled(mask ~= World.DEBUGDRAW_NONE) end
function World:getDebugDrawMask() return self:isDebugDrawEnabled() and World.DEBUGDRAW_ALL or World.DEBUGDRAW_NONE end
support.aliases(World, { getShapes = "queryPoint" })

-- Bodies

local function moved(points, offset)
    local all = {}
    for i, point in ipairs(points) do all[i] = cc.pAdd(point, offset or cc.p(0, 0)) end
    return all
end

local function closed(points)
    points[#points + 1] = points[1]
    return points
end

local function corners(size)
    local x, y = size.width / 2, size.height / 2
    return { cc.p(-x, -y), cc.p(x, -y), cc.p(x, y), cc.p(-x, y) }
end

local createCircle, createBox = cc.PhysicsShapeCircle.create, cc.PhysicsShapeBox.create
local createPolygon, createChain = cc.PhysicsShapePolygon.create, cc.PhysicsShapeEdgeChain.create
local createSegment = cc.PhysicsShapeEdgeSegment.create

local function orDefault(stuff)
    if not stuff then return cc.PHYSICSBODY_MATERIAL_DEFAULT end
    -- Games give edges and sensors no density, which the engine refuses.
    return material(stuff.density > 0 and stuff.density or cc.PHYSICSBODY_MATERIAL_DEFAULT.density, stuff.restitution, stuff.friction)
end

--- An edge has no thickness here, so the border that cocos2d-x takes after the material is left out.
local SHAPES = {
    Circle = function(radius, stuff, offset) return createCircle(radius, orDefault(stuff), offset or cc.p(0, 0)) end,
    Box = function(size, stuff, offset) return createBox(size, orDefault(stuff), offset or cc.p(0, 0)) end,
    Polygon = function(points, stuff, offset) return createPolygon(moved(points, offset), orDefault(stuff)) end,
    EdgeSegment = function(from, to, stuff) return createSegment(from, to, orDefault(stuff)) end,
    EdgeChain = function(points, stuff) return createChain(points, orDefault(stuff)) end,
    EdgePolygon = function(points, stuff) return createChain(closed(moved(points)), orDefault(stuff)) end,
    EdgeBox = function(size, stuff, _, offset) return createChain(closed(moved(corners(size), offset)), orDefault(stuff)) end,
}

for name, shape in pairs(SHAPES) do
    cc["PhysicsShape" .. name] = cc["PhysicsShape" .. name] or {}
    cc["PhysicsShape" .. name].create = function(class, ...)
        if type(class) == "table" and class.create then return shape(...) end
        return shape(class, ...)
    end
    Body["create" .. name] = support.static(function(...)
        local body = Body:create(shape(...))
        -- Early versions reported every contact, and later ones only those asked for.
        if support.generation > 3 then body:setContactTestBitmask(0) end
        return body
    end)
end

function cc.Node:getPhysicsBody()
    return host.findComponent(self, "cc.PhysicsBody")
end

function cc.Node:setPhysicsBody(body)
    local earlier = cc.Node.getPhysicsBody(self)
    if earlier then self:removeComponent(earlier) end
    if body then self:addComponent(body) end
    -- So that the script's fields on the body last as long as the node.
    support.state(self).body = body
    return self
end

function Body:getFirstShape() return self:getShapes()[1] end
function Body:getPosition() return cc.p(self:getOwner():getPosition()) end
function Body:getRotation() return self:getOwner():getRotation() end

for _, name in ipairs { "getCategoryBitmask", "getCollisionBitmask", "getContactTestBitmask", "getGroup" } do
    Body[name] = function(self) return cc.PhysicsShape[name](self:getFirstShape()) end
end

local getAngularVelocity, setAngularVelocity = Body.getAngularVelocity, Body.setAngularVelocity

-- cocos2d-x counts radians, anticlockwise.
function Body:getAngularVelocity() return -math.rad(getAngularVelocity(self)) end
function Body:setAngularVelocity(radians) return setAngularVelocity(self, -math.deg(radians)) end

support.remembered(Body, "getTag", "setTag", 0)
support.aliases(Body, { getNode = "getOwner", setEnable = "setEnabled" })

for _, name in ipairs { "Density", "Restitution", "Friction" } do
    local field = name:lower()
    cc.PhysicsShape["get" .. name] = function(self) return self:getMaterial()[field] end
    cc.PhysicsShape["set" .. name] = function(self, value)
        local stuff = self:getMaterial()
        stuff[field] = value
        self:setMaterial(orDefault(stuff))
    end
end

for _, name in ipairs { "Distance", "Fixed", "Limit", "Pin", "Spring" } do
    cc["PhysicsJoint" .. name].construct = cc["PhysicsJoint" .. name].create
end
