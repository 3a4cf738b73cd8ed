-- The part of cocos.init that CC_USE_FRAMEWORK asks for.
local use = ...
local support = use "api/support"
local G = _G

for _, name in ipairs { "functions", "packages", "device", "display", "sprites", "transition", "audio", "nodes" } do
    use("framework/" .. name)
end

cc.exports = setmetatable({}, {
    __index = function(_, name) return rawget(G, name) end,
    __newindex = function(_, name, value) rawset(G, name, value) end,
})

function cc.disable_global()
    setmetatable(G, {
        __newindex = function(_, name)
            support.raise(("CC_DISABLE_GLOBAL forbids the new global %s. Make it local, or set cc.exports.%s"):format(name, name))
        end,
    })
end

if rawget(G, "CC_DISABLE_GLOBAL") then cc.disable_global() end
