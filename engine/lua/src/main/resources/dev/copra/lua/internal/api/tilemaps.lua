-- Tile maps, whose objects are plain tables in Lua and whose properties are strings.
local use = ...
local classes = use "runtime/classes"
local Map, Group = cc.TMXTiledMap, cc.TMXObjectGroup

local function asText(value)
    return (type(value) == "number" or type(value) == "boolean") and tostring(value) or value
end

local function asTexts(properties)
    local texts = {}
    for name, value in pairs(properties) do texts[name] = asText(value) end
    return texts
end

local function asTable(object)
    local fields = object:toMap()
    for name, value in pairs(object:getProperties()) do
        if fields[name] == value then fields[name] = asText(value) end
    end
    return fields
end

for _, class in ipairs { Map, cc.TMXLayerNode } do
    local getProperties, getProperty = class.getProperties, class.getProperty
    function class:getProperties() return asTexts(getProperties(self)) end
    function class:getProperty(name) return asText(getProperty(self, name)) end
end

local getPropertiesForGID, getObjects, getObject = Map.getPropertiesForGID, Group.getObjects, Group.getObject

function Map:getPropertiesForGID(gid)
    return asTexts(getPropertiesForGID(self, gid))
end

function Group:getObjects()
    local objects = getObjects(self)
    for i, object in ipairs(objects) do objects[i] = asTable(object) end
    return objects
end

--- One that is not there is an empty table, as in cocos2d-x.
function Group:getObject(name)
    local object = getObject(self, name)
    return object and asTable(object) or {}
end

local getTileGIDAt = cc.TMXLayer.getTileGIDAt

--- The second result is the tile's flags.
function cc.TMXLayer:getTileGIDAt(...)
    return getTileGIDAt(self, ...), self:getTileFlagsAt(...) % 2 ^ 32
end

--- Returns the image of the layer's first tile, or nil if it has none. In cocos2d-x a layer has only the one.
function cc.TMXLayer:getTexture()
    local cell, map = self:getOccupiedCells()[1], self
    while map and not classes.isA(map, Map) do map = map:getParent() end
    local tile = cell and map and map:getTileForGID((getTileGIDAt(self, cell)))
    return tile and tile:getSpriteFrame():getTexture()
end

--- Leaves out the object groups, which are no nodes in cocos2d-x.
function Map:getChildren()
    local children = cc.Node.getChildren(self)
    for i = #children, 1, -1 do
        if classes.isA(children[i], Group) then table.remove(children, i) end
    end
    return children
end

function Map:getChildrenCount() return #Map.getChildren(self) end

classes.namespace("ccexp").TMXTiledMap, ccexp.TMXLayer = Map, cc.TMXLayer
