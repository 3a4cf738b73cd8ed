-- Listeners with registerScriptHandler, and the events that they hear.
local use = ...
local support, standing = use "api/support", use "api/standing"
local Handler, Dispatcher = cc.Handler, cc.EventDispatcher

local function withController(callback, detail)
    return function(event)
        if detail then return callback(event:getController(), event[detail](event), event) end
        return callback(event:getController(), event)
    end
end

--- Handler type -> the listener's setter, and what adapts the engine's arguments.
local SETTERS = {
    [Handler.EVENT_TOUCH_BEGAN] = { "setOnTouchBegan" },
    [Handler.EVENT_TOUCH_MOVED] = { "setOnTouchMoved" },
    [Handler.EVENT_TOUCH_ENDED] = { "setOnTouchEnded" },
    [Handler.EVENT_TOUCH_CANCELLED] = { "setOnTouchCancelled" },
    [Handler.EVENT_TOUCHES_BEGAN] = { "setOnTouchesBegan" },
    [Handler.EVENT_TOUCHES_MOVED] = { "setOnTouchesMoved" },
    [Handler.EVENT_TOUCHES_ENDED] = { "setOnTouchesEnded" },
    [Handler.EVENT_TOUCHES_CANCELLED] = { "setOnTouchesCancelled" },
    [Handler.EVENT_KEYBOARD_PRESSED] = { "setOnKeyPressed" },
    [Handler.EVENT_KEYBOARD_RELEASED] = { "setOnKeyReleased" },
    [Handler.EVENT_MOUSE_DOWN] = { "setOnMouseDown" },
    [Handler.EVENT_MOUSE_UP] = { "setOnMouseUp" },
    [Handler.EVENT_MOUSE_MOVE] = { "setOnMouseMove" },
    [Handler.EVENT_MOUSE_SCROLL] = { "setOnMouseScroll" },
    [Handler.EVENT_CONTROLLER_CONNECTED] = { "setOnConnected", withController },
    [Handler.EVENT_CONTROLLER_DISCONNECTED] = { "setOnDisconnected", withController },
    [Handler.EVENT_CONTROLLER_KEYDOWN] = { "setOnKeyDown", withController, "getButton" },
    [Handler.EVENT_CONTROLLER_KEYUP] = { "setOnKeyUp", withController, "getButton" },
    [Handler.EVENT_CONTROLLER_AXIS] = { "setOnAxisEvent", withController, "getAxis" },
}

function cc.EventListener:registerScriptHandler(callback, handlerType)
    support.checkFunction(callback, "registerScriptHandler")
    local state, setter = support.state(self), SETTERS[handlerType or false]
    if state.register then return state.register(callback, handlerType) end
    if not setter or not self[setter[1]] then
        support.raise(tolua.type(self) .. " has no handler of the type " .. tostring(handlerType) .. ". See cc.Handler")
    end
    state.handlers = state.handlers or {}
    state.handlers[handlerType] = callback
    self[setter[1]](self, setter[2] and setter[2](callback, setter[3]) or callback)
end

function cc.EventListener:clone()
    local copy = getmetatable(self):create()
    for handlerType, callback in pairs(support.state(self).handlers or {}) do
        copy:registerScriptHandler(callback, handlerType)
    end
    if self.isSwallowTouches then copy:setSwallowTouches(self:isSwallowTouches()) end
    return copy
end

-- Dispatcher

local addFixed, remove = Dispatcher.addEventListenerWithFixedPriority, Dispatcher.removeEventListener
local addCustom, removeCustom = Dispatcher.addCustomEventListener, Dispatcher.removeCustomEventListeners
local createCustom = cc.EventListenerCustom.create
--- Listener of fixed priority -> the name that it listens for, or true.
local fixed = {}

local function noteFixed(dispatcher, listener, name)
    fixed[listener] = name or true
    local _, callback = next(support.state(listener).handlers or {})
    standing.add(listener, callback, function() dispatcher:removeEventListener(listener) end)
end

support.statics(cc.EventListenerCustom, {
    create = function(name, callback)
        local listener = createCustom(name, callback)
        support.state(listener).eventName = name
        return listener
    end,
})

function Dispatcher:addEventListenerWithFixedPriority(listener, priority)
    addFixed(self, listener, priority)
    noteFixed(self, listener, support.state(listener).eventName)
end

function Dispatcher:addCustomEventListener(name, callback)
    local listener = addCustom(self, name, callback)
    noteFixed(self, listener, name)
    return listener
end

function Dispatcher:removeEventListener(listener)
    if listener == nil then return end
    remove(self, listener)
    fixed[listener] = nil
    standing.remove(listener)
end

function Dispatcher:removeCustomEventListeners(name)
    removeCustom(self, name)
    for listener, heard in pairs(fixed) do
        if heard == name then
            fixed[listener] = nil
            standing.remove(listener)
        end
    end
end

function Dispatcher:removeAllEventListeners()
    for listener in pairs(fixed) do self:removeEventListener(listener) end
    local scene = cc.Director:getInstance():getRunningScene()
    if scene then self:removeEventListenersForTarget(scene, true) end
end

for _, name in ipairs { "removeEventListenersForTarget", "pauseEventListenersForTarget", "resumeEventListenersForTarget" } do
    local native = Dispatcher[name]
    Dispatcher[name] = function(self, node, recursive) return native(self, node, recursive or false) end
end

-- Events

local function inView(getter)
    return function(self) return cc.Director:getInstance():convertToUI(self[getter](self)) end
end

cc.Touch.getID = cc.Touch.getId
cc.Touch.getLocationInView = inView("getLocation")
cc.Touch.getPreviousLocationInView = inView("getPreviousLocation")
cc.Touch.getStartLocationInView = inView("getStartLocation")

function cc.EventTouch:getEventCode() return self:getTouch():getPhase() end
function cc.EventMouse:getCursorX() return self:getLocation().x end
function cc.EventMouse:getCursorY() return self:getLocation().y end
-- The cursor's y goes up in cocos2d-x under this name too.
cc.EventMouse.getLocationInView = cc.EventMouse.getLocation

local getScrollY = cc.EventMouse.getScrollY

--- In cocos2d-x, towards the player is positive.
function cc.EventMouse:getScrollY() return 0 - getScrollY(self) end

support.aliases(cc.EventCustom, { getDataString = "getUserData", setDataString = "setUserData" })
