-- Where a node's methods differ in Lua.
local use = ...
local support = use "api/support"
local Node, type = cc.Node, type
local getPositionX, getPositionY, setPosition = Node.getPositionX, Node.getPositionY, Node.setPosition

function Node:getPosition()
    return getPositionX(self), getPositionY(self)
end

function Node:setPosition(x, ...)
    if type(x) == "table" and type(x.x) == "number" and type(x.y) == "number" then return setPosition(self, x.x, x.y) end
    return setPosition(self, x, ...)
end

function Node:setNormalizedPosition(point)
    local parent = self:getParent()
    if parent then
        local size = parent:getContentSize()
        setPosition(self, point.x * size.width, point.y * size.height)
    end
    local state = support.state(self)
    if not state.normalized then
        use("api/lifecycle").watch(self, function(moment)
            if moment == "enter" then Node.setNormalizedPosition(self, state.normalized) end
        end)
    end
    state.normalized = cc.p(point)
    return self
end

function Node:getNormalizedPosition()
    return cc.p(support.state(self).normalized)
end
Node.setPositionNormalized, Node.getPositionNormalized = Node.setNormalizedPosition, Node.getNormalizedPosition

local removeFromParentAndCleanup, removeAllChildrenWithCleanup = Node.removeFromParentAndCleanup, Node.removeAllChildrenWithCleanup

function Node:removeFromParent(cleanup)
    return removeFromParentAndCleanup(self, cleanup ~= false)
end

function Node:removeAllChildren(cleanup)
    return removeAllChildrenWithCleanup(self, cleanup ~= false)
end

local removeChild = Node.removeChild

--- Games pass what getChildByTag has found, which may be nothing.
function Node:removeChild(child, cleanup)
    if child == nil and support.isA(self, Node) then return self end
    return removeChild(self, child, cleanup ~= false)
end

--- Stops the actions and timers of a node and its descendants.
function Node:cleanup()
    Node.stopAllActions(self)
    Node.unscheduleAllCallbacks(self)
    use("api/lifecycle").hear(self, "CLEANUP")
    for _, child in ipairs(Node.getChildren(self)) do Node.cleanup(child) end
    return self
end

for method, finder in pairs { removeChildByTag = Node.getChildByTag, removeChildByName = Node.getChildByName } do
    Node[method] = function(self, key, cleanup)
        local child = finder(self, key)
        if child then removeChild(self, child, cleanup ~= false) end
    end
end

--- Calls back with the children of a name, or after "//" with all such descendants, until the callback returns true.
function Node:enumerateChildren(name, callback)
    local deep, wanted = name:match("^(/?/?)(.*)")
    for _, child in ipairs(self:getChildren()) do
        if child:getName() == wanted and callback(child) then return true end
        if deep == "//" and Node.enumerateChildren(child, name, callback) then return true end
    end
    return false
end

function Node:convertTouchToNodeSpaceAR(touch)
    return self:convertToNodeSpaceAR(touch:getLocation())
end

support.aliases(Node, {
    ignoreAnchorPointForPosition = "setIgnoreAnchorPointForPosition",
    getNodeToParentAffineTransform = "getNodeToParentTransform",
    getParentToNodeAffineTransform = "getParentToNodeTransform",
    getNodeToWorldAffineTransform = "getNodeToWorldTransform",
    getWorldToNodeAffineTransform = "getWorldToNodeTransform",
    getUserObject = "getUserData",
    setUserObject = "setUserData",
    -- Children are always in order.
    sortAllChildren = "getChildren",
})

for _, class in ipairs { cc.LayerColor, cc.LayerGradient } do
    function class:changeWidthAndHeight(width, height) return self:setContentSize(width, height) end
    function class:changeWidth(width) return self:setContentSize(width, self:getContentSize().height) end
    function class:changeHeight(height) return self:setContentSize(self:getContentSize().width, height) end
end
