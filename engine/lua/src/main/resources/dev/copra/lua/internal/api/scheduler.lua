-- Updates and timers by their Lua names.
local use = ...
local support, standing = use "api/support", use "api/standing"
local Node, Scheduler = cc.Node, cc.Scheduler

local lastId = 0
--- Entry id -> the object that the engine runs that entry for.
local targets = {}

function Scheduler:scheduleScriptFunc(callback, interval, paused)
    support.checkFunction(callback, "scheduleScriptFunc")
    lastId = lastId + 1
    local id, target = lastId, cc.EventCustom:create("scheduleScriptFunc")
    self:schedule(callback, target, interval or 0, "script")
    if paused then self:pauseTarget(target) end
    targets[id] = target
    standing.add(target, callback, function() self:unscheduleScriptEntry(id) end)
    return id
end

function Scheduler:unscheduleScriptEntry(id)
    local target = targets[id or false]
    if target then
        targets[id] = nil
        standing.remove(target)
        self:unscheduleAllForTarget(target)
    end
end

function Node:scheduleUpdateWithPriorityLua(callback, priority)
    return Node.scheduleUpdateWithPriority(self, callback, priority or 0)
end

local scheduleUpdate = Node.scheduleUpdate

--- With no callback this starts Java's update hooks, and the script's own `update` unless it overrides one of those.
function Node:scheduleUpdate(callback)
    if callback ~= nil then return scheduleUpdate(self, callback) end
    scheduleUpdate(self)
    if type(self.update) == "function" and not getmetatable(self).update then
        scheduleUpdate(self, function(dt) self:update(dt) end)
    end
end

local function delayed(callback, seconds)
    return cc.Sequence:create(cc.DelayTime:create(seconds), cc.CallFunc:create(callback))
end

function schedule(node, callback, interval)
    return node:runAction(cc.RepeatForever:create(delayed(callback, interval)))
end

function performWithDelay(node, callback, delay)
    return node:runAction(delayed(callback, delay))
end
