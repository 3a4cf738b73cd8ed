-- What the files of the API share.
local use = ...
local classes, errors, host = use "runtime/classes", use "runtime/errors", use("runtime/calls").host

local support = {
    static = classes.static,
    isA = classes.isA,
    state = use("runtime/objects").state,
    raise = errors.raise,
    --- Which cocos2d-x the game was written for, where they differ under one name: 2, 3.0 or 3.3 and later.
    generation = 3.0,
}

--- Adds static functions to a class. Each replaces any of its name, and takes no class as its first argument.
function support.statics(class, functions)
    for name, body in pairs(functions) do class[name] = classes.static(body) end
end

--- Gives methods second names: { alias = "name" }. They look the method up when called, so subclasses keep theirs.
function support.aliases(class, names)
    for alias, name in pairs(names) do
        assert(class[name], name)
        class[alias] = function(self, ...) return (classes.of(self) or class)[name](self, ...) end
    end
end

--- Adds a getter and a setter for a setting that has no meaning in this engine, such as a hint for the browser or GPU.
function support.remembered(class, getter, setter, default)
    class[setter] = function(self, value)
        support.state(self)[getter] = value
        return self
    end
    class[getter] = function(self)
        local value = support.state(self)[getter]
        if value == nil then return default end
        return value
    end
end

--- Returns a function that says that something of cocos2d-x is missing here.
function support.lacking(name, advice)
    return function()
        errors.raise(name .. " is part of cocos2d-x, but Copra does not have it" .. (advice and ". " .. advice or ""))
    end
end

local warned = {}

function support.warnOnce(message)
    if not warned[message] then
        warned[message] = true
        host.warn(message)
    end
end

function support.checkFunction(value, method)
    if type(value) ~= "function" then errors.raise(method .. " needs a function, not " .. type(value)) end
    return value
end

--- Returns the name by which the engine knows an image: a frame of a sheet has a "#" before it.
function support.imageName(name, resType)
    return resType == 1 and name and name ~= "" and "#" .. name or name
end

return support
