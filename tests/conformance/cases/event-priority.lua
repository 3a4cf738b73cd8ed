-- Negative priorities hear first, then node listeners, then positive ones; stopPropagation ends it.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
step(1)
local events, log, stopAt = scene:getEventDispatcher(), {}, nil
local function listener(name)
    return cc.EventListenerCustom:create("ping", function(event)
        table.insert(log, name)
        if name == stopAt then
            event:stopPropagation()
            table.insert(log, "stopped " .. tostring(event:isStopped()))
        end
    end)
end
local function send(label, stopper)
    log, stopAt = {}, stopper
    events:dispatchEvent(cc.EventCustom:new("ping"))
    print(label, unpack(log))
end
local node, ten = cc.Node:create(), listener("ten")
scene:addChild(node)
events:addEventListenerWithFixedPriority(ten, 10)
events:addEventListenerWithFixedPriority(listener("minus-one"), -1)
events:addEventListenerWithSceneGraphPriority(listener("node"), node)
events:addEventListenerWithFixedPriority(listener("three"), 3)
events:addEventListenerWithFixedPriority(listener("minus-nine"), -9)
events:addEventListenerWithFixedPriority(listener("three-later"), 3)
send("all")
send("stop-early", "minus-nine")
send("stop-at-node", "node")
send("stop-late", "three")
events:setPriority(ten, -5)
send("reprioritised")
