-- Timers with interval, repeat and delay; repeat n means n + 1 calls.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
step(1)
local frame = 0
local function run(count)
    for _ = 1, count do
        frame = frame + 1
        step(1)
    end
end
local scheduler = cc.Director:getInstance():getScheduler()
local function trial(label, start)
    local node, seen = cc.Node:create(), {}
    scene:addChild(node)
    frame = 0
    local entry = start(node, function(dt) table.insert(seen, ("frame %d dt %g"):format(frame, dt * 64)) end)
    run(label == "every-frame" and 4 or 30)
    node:removeFromParent()
    scheduler:unscheduleScriptEntry(entry)
    print(label, unpack(seen))
end
trial("every-frame", function(_, f) return scheduler:scheduleScriptFunc(f, 0, false) end)
trial("interval", function(_, f) return scheduler:scheduleScriptFunc(f, 8 / 64, false) end)
trial("repeat-2", function(node, f) node:schedule(f, 4 / 64, 2, 0, "key") end)
trial("repeat-0", function(node, f) node:schedule(f, 4 / 64, 0, 0, "key") end)
trial("delayed", function(node, f) node:schedule(f, 4 / 64, 2, 10 / 64, "key") end)
trial("delayed-forever", function(node, f) node:schedule(f, 10 / 64, cc.REPEAT_FOREVER, 2 / 64, "key") end)
trial("once", function(node, f) node:scheduleOnce(f, 6 / 64) end)
trial("once-now", function(node, f) node:scheduleOnce(f, 0) end)
