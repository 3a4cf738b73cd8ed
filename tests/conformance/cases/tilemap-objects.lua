-- Object groups with y measured up from the map's bottom, and map, layer, tile and object properties.
local map = cc.TMXTiledMap:create("res/ortho.tmx")
local groups = map:getObjectGroups()
print("groups", groups[1]:getGroupName(), groups[2]:getGroupName())
for _, group in ipairs(groups) do
    for _, o in ipairs(group:getObjects()) do print(o.name, o.type, o.x, o.y, o.width, o.height) end
end
local things = map:getObjectGroup("things")
local start = things:getObject("start")
print("object", start.facing, start.lives, type(start.x), type(start.lives))
print("group", things:getProperties().team)
print("missing", not map:getObjectGroup("nothing"), start.nothing or "undefined")
print("map", map:getProperty("title"), map:propertyNamed("gravity"):floatValue(), map:getProperties().title)
print("layer", map:getLayer("ground"):getProperty("solid"), map:getLayer("ground"):getProperties().depth)
print("tile", map:getPropertiesForGID(2).kind, map:propertiesForGID(2):valueForKey("cost"):intValue(), map:getPropertiesForGID(5).kind)
