-- In the 2.x style: a CCSequence carries leftover time into its next step; a CCSpawn lasts as its longest part.
local scene = CCScene:create()
CCDirector:sharedDirector():runWithScene(scene)
step(1)
local frame = 0
local function run(count)
    for _ = 1, count do
        frame = frame + 1
        step(1)
    end
end
local function array(...)
    local all = CCArray:create()
    for _, item in ipairs { ... } do all:addObject(item) end
    return all
end
local function mark(label)
    return CCCallFuncN:create(function(node) print(label, "frame", frame, node:getPosition()) end)
end
local function move(seconds, x, y) return CCMoveBy:create(seconds, ccp(x, y)) end
local node, other = CCNode:create(), CCNode:create()
scene:addChild(node)
local chain = CCSequence:create(array(
    mark("start"), move(0.1, 100, 0), mark("turn"), CCDelayTime:create(0.05), move(0.2, 0, 100), mark("end")))
print("duration", chain:getDuration())
node:runAction(chain)
for _ = 1, 5 do
    run(5)
    print(frame, node:getPositionX(), node:getPositionY(), node:numberOfRunningActions())
end
node:runAction(CCSequence:create(array(move(0.001, 1, 0), mark("a"), move(0.002, 1, 0), mark("b"), move(0.1, 0, -100))))
run(2)
print("short-steps", node:getPosition())
run(10)
scene:addChild(other)
local grow = CCSequence:createWithTwoActions(CCDelayTime:create(0.1), CCScaleTo:create(0.2, 3))
local together = CCSpawn:create(array(move(0.2, 50, 0), CCRotateBy:create(0.4, 80), grow))
print("duration", together:getDuration())
other:runAction(CCSequence:createWithTwoActions(together, mark("spawn-end")))
for _ = 1, 5 do
    run(6)
    print(frame, other:getPositionX(), other:getRotation(), other:getScale())
end
