-- The framework's shorthands on nodes. Each returns the node, so that they chain.
local use = ...
local support, lifecycle = use "api/support", use "api/lifecycle"
local Node = cc.Node

local function chained(class, methods)
    for name, method in pairs(methods) do
        class[name] = function(self, ...)
            method(self, ...)
            return self
        end
    end
end

local function add(parent, child, zOrder, tagOrName)
    parent:addChild(child, tagOrName and (zOrder or 0) or zOrder, tagOrName)
end

local function move(self, x, y)
    if y then self:setPosition(x, y) else self:setPosition(x) end
end

local function onUpdate(self, callback)
    Node.scheduleUpdateWithPriorityLua(self, callback, 0)
end

local scheduleUpdate = Node.scheduleUpdate

chained(Node, {
    add = add,
    addTo = function(self, parent, ...) add(parent, self, ...) end,
    removeSelf = function(self) self:removeFromParent() end,
    move = move,
    rotate = function(self, degrees) self:setRotation(degrees) end,
    show = function(self) self:setVisible(true) end,
    hide = function(self) self:setVisible(false) end,
    onUpdate = onUpdate,
    scheduleUpdate = scheduleUpdate,
    align = function(self, anchor, x, y)
        self:setAnchorPoint(anchor)
        if x then move(self, x, y) end
    end,
})

local function enableNodeEvents(self)
    Node.registerScriptHandler(self, function(moment)
        local method, own = lifecycle.METHODS[moment], support.state(self).nodeEvents
        -- A hook of a Java class has been called by Java.
        if self[method] and getmetatable(self)[method] == Node[method] then self[method](self) end
        if own and own[moment] then own[moment](self) end
    end)
end

chained(Node, {
    enableNodeEvents = enableNodeEvents,
    disableNodeEvents = Node.unregisterScriptHandler,
    onNodeEvent = function(self, moment, callback)
        local state = support.state(self)
        state.nodeEvents = state.nodeEvents or {}
        state.nodeEvents[moment] = callback
        enableNodeEvents(self)
    end,
})

-- Classes call up to these, as in ViewBase.super.onEnter(self).
for _, method in pairs(lifecycle.METHODS) do
    Node[method] = function() end
end

chained(cc.Layer, {
    --- The callback gets { name, x, y }, or for several touches { name, points }.
    onTouch = function(self, callback, multi, swallows)
        self:registerScriptTouchHandler(function(name, x, y)
            if not multi then return callback { name = name, x = x, y = y } end
            local points = {}
            for i = 1, #x, 3 do points[x[i + 2]] = { x = x[i], y = x[i + 1], id = x[i + 2] } end
            return callback { name = name, points = points }
        end, multi, 0, swallows or false)
        self:setTouchEnabled(true)
    end,
    removeTouch = function(self)
        self:unregisterScriptTouchHandler()
        self:setTouchEnabled(false)
    end,
    onKeypad = function(self, callback)
        self:registerScriptKeypadHandler(callback)
        self:setKeypadEnabled(true)
    end,
    removeKeypad = function(self)
        self:unregisterScriptKeypadHandler()
        self:setKeypadEnabled(false)
    end,
})

chained(cc.MenuItem, { onClicked = cc.MenuItem.registerScriptTapHandler })

local TOUCH_NAMES = { [0] = "began", "moved", "ended", "cancelled" }

chained(ccui.Button, {
    onTouch = function(self, callback)
        self:addTouchEventListener(function(button, kind) callback { name = TOUCH_NAMES[kind], target = button } end)
    end,
})
