-- The Ease* wrapper classes, their reverses, and easing applied to composite actions.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
step(1)
local function move(seconds, x) return cc.MoveBy:create(seconds or 1, cc.p(x or 100, 0)) end
local function trial(label, action)
    local node, seen = cc.Node:create(), {}
    scene:addChild(node)
    node:runAction(action)
    for i, frames in ipairs { 11, 17, 21, 18 } do
        step(frames)
        seen[i] = node:getPositionX()
    end
    print(label, action:getDuration(), unpack(seen))
end
trial("in", cc.EaseIn:create(move(), 3))
trial("out", cc.EaseOut:create(move(), 3))
trial("in-out", cc.EaseInOut:create(move(), 3))
trial("elastic-out", cc.EaseElasticOut:create(move(), 0.6))
trial("exponential-out", cc.EaseExponentialOut:create(move()))
for _, name in ipairs { "SineIn", "SineOut", "SineInOut", "BounceIn", "BounceOut", "BackIn", "BackInOut" } do
    trial(name, cc["Ease" .. name]:create(move()))
    trial(name .. "-reversed", cc["Ease" .. name]:create(move()):reverse())
end
trial("in-reversed", cc.EaseIn:create(move(), 2):reverse())
trial("cloned", cc.EaseBackOut:create(move()):clone())
trial("over-sequence", cc.EaseSineIn:create(cc.Sequence:create(move(0.4), move(0.6, -30))))
trial("in-sequence", cc.Sequence:create { cc.EaseSineIn:create(move(0.4)), move(0.6, -30) })
