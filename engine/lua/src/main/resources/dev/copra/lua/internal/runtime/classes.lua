-- Turns the classes that Catalog.java describes into tables such as cc.Sprite.
local use = ...
local objects, calls, errors = use "runtime/objects", use "runtime/calls", use "runtime/errors"
local toMember = calls.toMember
local G, type, rawget, rawset, getmetatable = _G, type, rawget, rawset, getmetatable

local classes = {
    infos = {},    -- class table -> { number, name, namespace, parent, properties, factories, createsBlank }
    byName = {},   -- "cc.Sprite" -> class table
    byNumber = {},
}
local infos = classes.infos

function classes.namespace(name)
    if type(rawget(G, name)) ~= "table" then rawset(G, name, {}) end
    return rawget(G, name)
end

--- Returns the class of an object, or nil for any other value.
function classes.of(value)
    local class = type(value) == "userdata" and getmetatable(value)
    return infos[class] and class or nil
end

function classes.isA(value, ancestor)
    local class = classes.of(value)
    while class and class ~= ancestor do class = infos[class].parent end
    return class ~= nil
end

--- Lets a function be called with a colon, as tolua has it, or with a dot.
function classes.static(body)
    return function(...)
        if infos[(...) or false] then return body(select(2, ...)) end
        return body(...)
    end
end

local function field(object, key, class)
    local peer = objects.peers[object]
    if peer then
        local value = peer[key]
        if value ~= nil then return value end
    end
    return class[key]
end

local function setField(object, key, value)
    local peer = objects.peers[object] or objects.setPeer(object, {})
    peer[key] = value
end

local function newMetatable(class, name, properties)
    local metatable = { __metatable = class, __newindex = setField }
    function metatable.__tostring(object) return ("%s: %p"):format(name, object) end
    function metatable.__index(object, key) return field(object, key, class) end
    if next(properties) then
        function metatable.__index(object, key)
            local property = properties[key]
            if property then return property.get(object) end
            return field(object, key, class)
        end
        function metatable.__newindex(object, key, value)
            local property = properties[key]
            if not property then return setField(object, key, value) end
            if not property.set then errors.raise(name .. "." .. key .. " can only be read") end
            property.set(object, value)
        end
    end
    return metatable
end
objects.metatables[0] = newMetatable({}, "Java object", {})

local function propertiesOf(description, inherited)
    local properties = {}
    for name, property in pairs(inherited) do properties[name] = property end
    for name, numbers in pairs(description.properties or {}) do
        properties[name] = { get = toMember(numbers.get), set = numbers.set and toMember(numbers.set) }
    end
    return properties
end

--- An inherited factory would return an object of the wrong class.
local function addFactories(class, info, own, inherited)
    for name in pairs(inherited) do
        info.factories[name] = true
        class[name] = function() errors.raise(info.name .. " has no " .. name) end
    end
    for name, number in pairs(own) do
        info.factories[name] = true
        class[name] = classes.static(toMember(number))
    end
end

local function addConstants(class, numbers)
    for name, number in pairs(numbers) do class[name] = toMember(number)() end
end

local waiting = {}

--- Adds a class. Its constants wait for `complete`, since they may be of classes that come later.
function classes.publish(description)
    local parent = classes.byNumber[description.parent]
    local inherited = infos[parent] or { properties = {}, factories = {} }
    local class = setmetatable({ [".isclass"] = true }, parent and { __index = parent })
    local info = {
        number = description.number,
        name = description.namespace .. "." .. description.name,
        namespace = description.namespace,
        parent = parent,
        properties = propertiesOf(description, inherited.properties),
        factories = {},
        createsBlank = description.createsBlank,
    }
    infos[class], classes.byName[info.name], classes.byNumber[info.number] = info, class, class
    objects.metatables[info.number] = newMetatable(class, info.name, info.properties)
    objects.fields[info.number] = description.fields

    addFactories(class, info, description.factories, inherited.factories)
    for name, number in pairs(description.functions) do class[name] = classes.static(toMember(number)) end
    for name, number in pairs(description.methods) do class[name] = toMember(number) end
    if not class.new and not parent then
        function class.new(subclass, ...) return subclass:create(...) end
    end
    for name, constants in pairs(description.nestedEnums) do class[name] = constants end

    local namespace = classes.namespace(description.namespace)
    namespace[description.name] = class
    for name, constants in pairs(description.usedEnums) do
        if rawget(namespace, name) == nil then namespace[name] = constants end
    end
    waiting[class] = description.constants
end

function classes.complete()
    for class, constants in pairs(waiting) do
        waiting[class] = nil
        addConstants(class, constants)
    end
end

return classes
