-- During a transition both scenes run and events are off; the handlers and the frame they arrive on.
local frame = 0
local function run(count)
    for _ = 1, count do
        frame = frame + 1
        step(1)
    end
end
local NAMES = {
    enter = "onEnter", enterTransitionFinish = "onEnterTransitionDidFinish",
    exitTransitionStart = "onExitTransitionDidStart", exit = "onExit",
}
local function probe(name)
    local scene = cc.Scene:create()
    scene:registerScriptHandler(function(event)
        if NAMES[event] then print(frame, name, NAMES[event]) end
    end)
    return scene
end
local director, from, to = cc.Director:getInstance(), probe("from"), probe("to")
local function state()
    local running = director:getRunningScene()
    print(frame, "transition", tolua.iskindof(running, "cc.TransitionScene"), "arrived", running == to, "running", from:isRunning(), to:isRunning())
    print(frame, "visible", from:isVisible(), to:isVisible(), "events", director:getEventDispatcher():isEnabled())
end
director:runWithScene(from)
run(1)
director:replaceScene(cc.TransitionFade:create(0.4, to))
run(5) state()
run(15) state()
run(15) state()
