-- runWithScene, pushScene and popScene switch on the next frame; a covered scene is frozen, not cleaned up.
local function probe(name)
    local scene = cc.Scene:create():setName(name)
    scene:runAction(cc.MoveBy:create(1, cc.p(64, 0)))
    scene:registerScriptHandler(function(event)
        if event == "enter" or event == "exit" then print(name, event) end
    end)
    return scene
end
local director, a, b, c = cc.Director:getInstance(), probe("a"), probe("b"), probe("c")
local function state(label)
    local running = director:getRunningScene()
    print(label, running and running:getName() or "none", "x", a:getPositionX(), b:getPositionX(), c:getPositionX(),
        "actions", a:getNumberOfRunningActions(), b:getNumberOfRunningActions(), c:getNumberOfRunningActions())
end
director:runWithScene(a)
state("asked")
step(5) state("running")
director:pushScene(b)
state("push-asked")
step(5) state("pushed")
director:replaceScene(c)
step(5) state("replaced")
director:popScene()
step(5) state("popped")
