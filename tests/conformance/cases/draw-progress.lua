-- ProgressTimer: radial (clockwise, reversed, off-centre) and bars growing from an edge or the middle.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
step(1)
local function timer(x, y, kind, percentage, midpoint, rate)
    local node = cc.ProgressTimer:create(cc.Sprite:create("res/square.png"))
    node:setType(kind)
    if midpoint then node:setMidpoint(midpoint) end
    if rate then node:setBarChangeRate(rate) end
    scene:addChild(node:setPosition(x, y))
    node:setReverseDirection(percentage < 0)
    node:setPercentage(math.abs(percentage))
end
local radial, bar = cc.PROGRESS_TIMER_TYPE_RADIAL, kCCProgressTimerTypeBar
timer(66, 230, radial, 30)
timer(182, 230, radial, 85)
timer(298, 230, radial, -40)
timer(414, 230, radial, 60, cc.p(0.25, 0.75))
timer(66, 90, bar, 75, cc.p(0, 0.5), cc.p(1, 0))
timer(182, 90, bar, 25, cc.p(1, 0.5), cc.p(1, 0))
timer(298, 90, bar, 62.5, cc.p(0.5, 0), cc.p(0, 1))
timer(414, 90, bar, 50, cc.p(0.5, 0.5), cc.p(1, 1))
step(1)
snapshot("draw-progress")
