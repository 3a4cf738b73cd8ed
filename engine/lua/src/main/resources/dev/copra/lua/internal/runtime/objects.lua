-- The userdata that stand for Java objects, and what Lua keeps for each. Only the collector takes entries out.
local use = ...
local newproxy, setmetatable = newproxy, debug.setmetatable

local objects = {
    anchored = {},   -- id -> an object, or a value that Java keeps
    ids = {},        -- object -> id
    peers = {},      -- object -> the script's fields, which tolua calls its peer
    states = {},     -- object -> our own fields
    metatables = {}, -- class number -> the metatable of its objects
    fields = {},     -- class number -> the field names of a value type
    valueMetatables = {}, -- class number -> methods for its values; [0] has those of lists
    made = 0,        -- anchors since the last collection
    limit = 4000,    -- how many of those bring on the next
}

function objects.anchor(id, value)
    objects.anchored[id] = value
    objects.made = objects.made + 1
end

function objects.wrap(id, classNumber)
    local object = newproxy(false)
    setmetatable(object, objects.metatables[classNumber])
    objects.anchor(id, object)
    objects.ids[object] = id
    return object
end

function objects.drop(id)
    local value = objects.anchored[id]
    objects.anchored[id] = nil
    if value ~= nil and objects.ids[value] == id then
        objects.ids[value], objects.peers[value], objects.states[value] = nil, nil, nil
    end
end

use("java").show("anchored", objects.anchored)

--- Lua's tables keep the room that they once needed, so these are copied.
function objects.compact()
    for _, name in ipairs { "anchored", "ids", "peers", "states" } do
        local copy = {}
        for key, value in next, objects[name] do copy[key] = value end
        objects[name] = copy
    end
    use("java").show("anchored", objects.anchored)
end

function objects.setPeer(object, peer)
    if not objects.peers[object] then use("runtime/calls").host.extend(object) end
    objects.peers[object] = peer
    return peer
end

--- Returns the table in which our own code keeps things for an object.
function objects.state(object)
    local state = objects.states[object]
    if not state then
        if not objects.ids[object] then
            use("runtime/errors").raise("this method needs an object of the engine. Call it with a colon: object:method(...)")
        end
        state = {}
        objects.states[object] = state
    end
    return state
end

return objects
