-- Finding and removing direct children by tag and name; the first match wins.
local parent = cc.Node:create()
local function child(id)
    local node = cc.Node:create()
    node.id = id
    return node
end
local function id(node) return node and node.id or "null" end
parent:addChild(child("first"), 0, 7)
parent:addChild(child("second"), 0, 7)
parent:addChild(child("named"), 0, "hero")
local own = child("own"):setName("own-name"):setTag(12)
parent:addChild(own)
own:addChild(child("grandchild"), 0, 99)
collectgarbage()
print("tag", id(parent:getChildByTag(7)), id(parent:getChildByTag(12)), id(parent:getChildByTag(99)))
print("name", id(parent:getChildByName("hero")), id(parent:getChildByName("own-name")), id(parent:getChildByName("Hero")))
print("tag-of-named", parent:getChildByName("hero"):getTag(), "same-object", parent:getChildByTag(12) == own)
parent:removeChildByTag(7, true)
print("removed", id(parent:getChildByTag(7)), parent:getChildrenCount())
own:setTag(3):setName("renamed")
print("changed", id(parent:getChildByTag(3)), id(parent:getChildByTag(12)), id(parent:getChildByName("renamed")))
parent:removeAllChildren()
print("emptied", parent:getChildrenCount(), #parent:getChildren(), id(own:getParent()), own:getChildrenCount())
