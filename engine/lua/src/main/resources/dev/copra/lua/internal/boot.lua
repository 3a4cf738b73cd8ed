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

-- luajava assigns nil to this global after every call. Games forbid new globals, so it has to be there each time.
local function guarded(javaFunction)
    return function(argument)
        local result = javaFunction(argument)
        rawset(G, "__jthrowable__", false)
        return result
    end
end
loadResource = guarded(loadResource)

local loaded = {
    java = {
        ffi = ffi,
        cross = guarded(cross),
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
return use("runtime/calls").enter, use("runtime/wire").grow
