-- The four convertTo*Space methods through three levels, current at once after an ancestor changes.
local function point(label, p) print(label, p.x, p.y) end
local root = cc.Node:create():setPosition(200, 100):setRotation(45)
local middle = cc.Node:create():setPosition(30, -20):setScale(2, 0.5):setSkewX(10)
local leaf = cc.Sprite:create("res/flag.png"):setPosition(15, 25):setRotation(-20):setAnchorPoint(0.25, 0.75)
root:addChild(middle)
middle:addChild(leaf)
local function all()
    point("to-world", leaf:convertToWorldSpace(cc.p(10, 5)))
    point("to-world-ar", leaf:convertToWorldSpaceAR(cc.p(10, 5)))
    point("to-node", leaf:convertToNodeSpace(cc.p(240, 60)))
    point("to-node-ar", leaf:convertToNodeSpaceAR(cc.p(240, 60)))
    point("round-trip", leaf:convertToNodeSpace(leaf:convertToWorldSpace(cc.p(7, -9))))
end
all()
root:setPosition(cc.p(0, 0)):setScale(1.5)
all()
leaf:removeFromParent()
all()
