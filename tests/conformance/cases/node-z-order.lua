-- Children sort by local z, then by arrival; reordering counts as arriving again.
local parent, nodes = cc.Node:create(), {}
local function add(name, z)
    nodes[name] = cc.Node:create()
    parent:addChild(nodes[name], z, name)
end
local function order(label)
    parent:sortAllChildren()
    local seen = {}
    for i, child in ipairs(parent:getChildren()) do seen[i] = child:getName() .. " " .. child:getLocalZOrder() end
    print(label, unpack(seen))
end
add("a", 1) add("b", -2) add("c", 1) add("d", 0) add("e", -2)
order("added")
nodes.b:setLocalZOrder(1)
order("b-raised")
nodes.a:setLocalZOrder(1)
order("same-z-is-no-change")
parent:reorderChild(nodes.a, 1)
order("reorder-to-same-z")
nodes.c:setZOrder(-5)
order("z-index")
parent:addChild(cc.Node:create():setName("late"):setLocalZOrder(-3))
order("keeps-own-z")
