-- The first chunk. It takes luajava's own way into Java out of the scripts' reach, and loads the runtime.
-- Each of our files is given `use`, which returns another of them by its path, running it once.
local loadResource, cross, attach, mainThread, serviceNames, hostNames = ...

local G, rawset = _G, rawset
local registry = debug.getregistry()

local ffi = require "ffi"
G.java = nil
for _, name in ipairs { "java", "ffi" } do
    package.loaded[name], package.preload[name] = nil, nil
end
for _, name in ipairs { "__jclass__", "__jobject__", "__jarray__", "__jpackage__" } do
    for key in pairs(registry[name] or {}) do
        if key ~= "__gc" then registry[name][key] = nil end
    end
end

-- luajava assigns nil to this global as each call returns. Games forbid new globals, so it has to be there by then.
local function beforeReturn()
    rawset(G, "__jthrowable__", false)
end

local function guarded(javaFunction)
    return function(argument)
        beforeReturn()
        local result = javaFunction(argument)
        beforeReturn()
        return result
    end
end
loadResource = guarded(loadResource)

-- Where Vm.java finds these in the registry.
local PLACES = { enter = -1, grow = -2, deliver = -3, explain = -4, anchored = -5 }

local function show(name, value)
    registry[PLACES[name]] = value
end

local loaded = {
    java = {
        ffi = ffi,
        cross = cross,
        beforeReturn = beforeReturn,
        show = show,
        attach = guarded(attach),
        mainThread = mainThread,
        serviceNames = serviceNames,
        hostNames = hostNames,
    },
}

local function use(name)
    if loaded[name] == nil then
        loaded[name] = loadResource(name)(use) or true
    end
    return loaded[name]
end

use "runtime/services"
for _, name in ipairs { "enter", "deliver", "explain" } do show(name, use("runtime/calls")[name]) end
show("grow", use("runtime/wire").grow)
