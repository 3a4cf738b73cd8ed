-- A frame runs actions, then updates by rising priority (ties by arrival), then timers.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
step(1)
local log, mover = {}, cc.Node:create()
local Ticker = class("Ticker", cc.Node)
function Ticker:ctor(name) scene:addChild(self, 0, name) end
function Ticker:update(dt) table.insert(log, ("%s %g %g"):format(self:getName(), dt * 64, mover:getPositionX())) end
function Ticker:start(priority) self:scheduleUpdateWithPriorityLua(handler(self, self.update), priority) end
scene:addChild(mover)
scene:getScheduler():scheduleScriptFunc(function() table.insert(log, "timer") end, 0, false)
Ticker:create("five"):start(5)
Ticker:create("zero"):scheduleUpdate()
Ticker:create("minus"):start(-3)
Ticker:create("zero-later"):start(0)
Ticker:create("two"):start(2)
Ticker:create("five-later"):start(5)
Ticker:create("never")
mover:runAction(cc.MoveBy:create(1, cc.p(64, 0)))
local function report()
    step(1)
    print(unpack(log))
    log = {}
end
report()
report()
scene:getChildByName("zero"):unscheduleUpdate()
scene:getChildByName("two"):removeFromParent()
report()
scene:getChildByName("zero"):scheduleUpdate()
report()
