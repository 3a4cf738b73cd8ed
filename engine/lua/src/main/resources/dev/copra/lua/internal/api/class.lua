-- class() and its close kin.
local use = ...
local classes, support = use "runtime/classes", use "api/support"

--- Makes a table, or an object of the engine, look in `index` for what it lacks.
function setmetatableindex(target, index)
    if type(target) == "userdata" then
        if not tolua.getpeer(target) then tolua.setpeer(target, {}) end
        target = tolua.getpeer(target)
    end
    local metatable = getmetatable(target)
    local earlier = metatable and metatable.__index
    if not earlier then
        metatable = metatable or {}
        metatable.__index = index
        setmetatable(target, metatable)
    elseif earlier ~= index then
        -- An object that one class has made and another extends. The later class comes first, as a subclass does.
        setmetatable(target, { __index = function(self, key)
            local value = index[key]
            if value ~= nil then return value end
            if type(earlier) == "function" then return earlier(self, key) end
            return earlier[key]
        end })
    end
end

--- A Java class with no plain create() gets the arguments of new().
local function nativeCreator(native)
    local info = classes.infos[native]
    local isEngines = info.namespace == "cc" or info.namespace == "ccui"
    return function(...)
        local object
        if info.createsBlank then object = native:create() else object = native:create(...) end
        if not isEngines and classes.isA(object, cc.Node) then use("api/lifecycle").callMethods(object) end
        return object
    end
end

local function inherit(cls, name, bases, count)
    local supers, native = {}, nil
    for i = 1, count do
        local base = bases[i]
        if type(base) == "function" or classes.infos[base or false] then
            if cls.__create then support.raise("class " .. name .. " has more than one base that creates its objects") end
            cls.__create = type(base) == "function" and base or nativeCreator(base)
            native = type(base) == "table" and base or nil
        elseif type(base) == "table" then
            supers[#supers + 1] = base
        elseif base ~= nil then
            support.raise("class " .. name .. " cannot extend a " .. type(base))
        end
    end
    cls.__supers, cls.super = supers[1] and supers, supers[1] or native
    return #supers < 2 and supers[1] or function(_, key)
        for _, super in ipairs(supers) do
            if super[key] ~= nil then return super[key] end
        end
    end
end

--- Each base is a class of Lua's, a class of the engine's, or a function that returns the new object.
function class(name, ...)
    local cls = { __cname = name }
    cls.__index = cls
    setmetatable(cls, { __index = inherit(cls, name, { ... }, select("#", ...)) })
    if not cls.ctor then
        -- So that a subclass can call up.
        function cls.ctor() end
    end

    function cls.new(...)
        local object = cls.__create and cls.__create(...) or not cls.__create and {}
        if not object then support.raise("the function that class " .. name .. " extends has returned no object") end
        setmetatableindex(object, cls)
        object.class = cls
        object:ctor(...)
        return object
    end

    function cls.create(_, ...) return cls.new(...) end

    return cls
end

local function extends(cls, name)
    if rawget(cls, "__cname") == name then return true end
    for _, super in ipairs(rawget(cls, "__supers") or {}) do
        if extends(super, name) then return true end
    end
    return false
end

function iskindof(value, name)
    if type(value) ~= "table" and type(value) ~= "userdata" then return false end
    local cls = value.class or value
    return type(cls) == "table" and extends(cls, name) or tolua.iskindof(value, name)
end

--- Returns a function that calls a method on an object.
function handler(object, method)
    support.checkFunction(method, "handler")
    return function(...) return method(object, ...) end
end

--- Copies tables at every depth, with their metatables.
function clone(value)
    local copies = {}
    local function copy(original)
        if type(original) ~= "table" or classes.infos[original] then return original end
        if not copies[original] then
            local t = {}
            copies[original] = t
            for key, item in pairs(original) do t[copy(key)] = copy(item) end
            setmetatable(t, getmetatable(original))
        end
        return copies[original]
    end
    return copy(value)
end
