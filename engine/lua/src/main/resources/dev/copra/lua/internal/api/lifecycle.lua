-- Tells scripts of a node's life.
local use = ...
local support, host = use "api/support", use("runtime/calls").host
local Node = cc.Node

local NAMES = {
    ENTER = "enter",
    ENTER_TRANSITION_DID_FINISH = "enterTransitionFinish",
    EXIT_TRANSITION_DID_START = "exitTransitionStart",
    EXIT = "exit",
    CLEANUP = "cleanup",
}

local lifecycle = {
    --- The method that a class has for each moment.
    METHODS = {
        enter = "onEnter",
        enterTransitionFinish = "onEnterTransitionFinish",
        exitTransitionStart = "onExitTransitionStart",
        exit = "onExit",
        cleanup = "onCleanup",
    },
}

--- Adds a function of ours that hears the node's moments, beside the game's one handler.
function lifecycle.watch(node, watcher)
    local state = support.state(node)
    state.watchers = state.watchers or {}
    table.insert(state.watchers, watcher)
    host.watch(node)
end

function lifecycle.hear(node, moment)
    local state, name = support.state(node), NAMES[moment]
    if not name then return end
    if state.watchers then
        for _, watcher in ipairs(state.watchers) do watcher(name) end
    end
    if state.handler then state.handler(name) end
end

--- Has the node's onEnter and kin called, until the game registers a handler. Java's own hooks are called by Java.
function lifecycle.callMethods(node)
    Node.registerScriptHandler(node, function(name)
        local method = lifecycle.METHODS[name]
        local own, inherited = node[method], getmetatable(node)[method]
        if own and own ~= inherited and (not inherited or inherited == Node[method]) then own(node) end
    end)
end

function Node:registerScriptHandler(handler)
    support.state(self).handler = support.checkFunction(handler, "registerScriptHandler")
    host.watch(self)
end

function Node:unregisterScriptHandler()
    support.state(self).handler = nil
end

return lifecycle
