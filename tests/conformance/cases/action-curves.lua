-- Bezier, cardinal spline and Catmull-Rom paths, absolute and relative.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
step(1)
local controls = { cc.p(0, 100), cc.p(150, -50), cc.p(200, 40) }
local path = { cc.p(0, 0), cc.p(80, 20), cc.p(100, 120), cc.p(-20, 60) }
local config = ccBezierConfig()
config.controlPoint_1, config.controlPoint_2, config.endPosition = unpack(controls)
local function trial(label, action)
    local node, seen = cc.Node:create():setPosition(30, 10), {}
    scene:addChild(node)
    node:runAction(action)
    for i, frames in ipairs { 8, 17, 13, 20, 10 } do
        step(frames)
        seen[2 * i - 1], seen[2 * i] = node:getPosition()
    end
    print(label, unpack(seen))
end
trial("bezier-to", cc.BezierTo:create(1, controls))
trial("bezier-by", CCBezierBy:create(1, config))
trial("bezier-by-reversed", cc.BezierBy:create(1, controls):reverse())
trial("cardinal-to", cc.CardinalSplineTo:create(1, path, 0))
trial("cardinal-to-tight", cc.CardinalSplineTo:create(1, path, 1))
trial("cardinal-by", cc.CardinalSplineBy:create(1, path, 0.25))
trial("cardinal-by-reversed", cc.CardinalSplineBy:create(1, path, 0.25):reverse())
trial("catmull-to", cc.CatmullRomTo:create(1, path))
trial("catmull-by", cc.CatmullRomBy:create(1, path))
