-- MoveTo, MoveBy, JumpTo and JumpBy; position actions add up with each other and with manual moves.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
step(1)
local nodes = {}
local function add(name, x, y, ...)
    local node = cc.Node:create():setPosition(x, y):setName(name)
    scene:addChild(node)
    for _, action in ipairs { ... } do node:runAction(action) end
    table.insert(nodes, node)
    return node
end
add("to", 10, 20, cc.MoveTo:create(1, cc.p(110, -30)))
add("by", 10, 20, cc.MoveBy:create(1, cc.p(110, -30)))
add("jumpTo", 10, 20, cc.JumpTo:create(1, cc.p(90, 60), 50, 1))
add("jumpBy", 10, 20, cc.JumpBy:create(1, cc.p(-90, 60), 30, 3))
add("stacked", 0, 0, cc.MoveBy:create(1, cc.p(100, 0)), cc.JumpBy:create(0.5, cc.p(20, 0), 40, 1))
local nudged = add("nudged", 0, 0, cc.MoveTo:create(1, cc.p(64, 64)))
step(1)
for _, frames in ipairs { 10, 14, 16, 30 } do
    step(frames)
    for _, node in ipairs(nodes) do print(node:getName(), node:getPosition()) end
    nudged:setPositionX(nudged:getPositionX() + 5)
end
