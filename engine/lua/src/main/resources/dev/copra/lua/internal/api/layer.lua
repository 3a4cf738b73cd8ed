-- A layer's own touch and keypad handlers, which 2.x relies on and 3.x kept.
local use = ...
local support, lifecycle = use "api/support", use "api/lifecycle"
local Layer = cc.Layer

local PHASES = { Began = "began", Moved = "moved", Ended = "ended", Cancelled = "cancelled" }
local MENU_PRIORITY, RANKS, HIGHEST = -128, 65536, 30000

local function touchOf(layer)
    local state = support.state(layer)
    state.touch = state.touch or { enabled = false, multi = false, priority = 0, swallows = support.generation ~= 2 }
    return state.touch
end

local function oneByOne(touch)
    local listener = cc.EventListenerTouchOneByOne:create()
    listener:setSwallowTouches(touch.swallows)
    for phase, name in pairs(PHASES) do
        listener["setOnTouch" .. phase](listener, function(finger)
            local location = finger:getLocation()
            return touch.handler(name, location.x, location.y)
        end)
    end
    return listener
end

local function allAtOnce(touch)
    local listener = cc.EventListenerTouchAllAtOnce:create()
    for phase, name in pairs(PHASES) do
        listener["setOnTouches" .. phase](listener, function(fingers)
            local flat = {}
            for i, finger in ipairs(fingers) do
                local location = finger:getLocation()
                flat[3 * i - 2], flat[3 * i - 1], flat[3 * i] = location.x, location.y, finger:getId()
            end
            touch.handler(name, flat)
        end)
    end
    return listener
end

local registered = 0

--- In 2.x a layer hears after every menu, by its priority, the latest first. One that asks to come before the menus
--- takes its place in the scene instead, which puts it before those behind it and after its own.
local function listen(layer, touch, running)
    local dispatcher = layer:getEventDispatcher()
    dispatcher:removeEventListener(touch.listener)
    touch.listener = nil
    touch.fixed = support.generation == 2 and touch.priority > MENU_PRIORITY
    if not touch.enabled or not touch.handler or touch.fixed and not running then return end
    touch.listener = touch.multi and allAtOnce(touch) or oneByOne(touch)
    if touch.fixed then
        registered = registered % (RANKS - 1) + 1
        local rank = math.min(touch.priority, HIGHEST) - MENU_PRIORITY
        dispatcher:addEventListenerWithFixedPriority(touch.listener, rank * RANKS - registered)
    else
        dispatcher:addEventListenerWithSceneGraphPriority(touch.listener, layer)
    end
end

local function change(layer, key, value)
    local touch = touchOf(layer)
    if touch[key] == value then return layer end
    touch[key] = value
    if not touch.watching then
        touch.watching = true
        lifecycle.watch(layer, function(moment)
            if touch.fixed and (moment == "enter" or moment == "exit") then listen(layer, touch, moment == "enter") end
        end)
    end
    listen(layer, touch, layer:isRunning())
    return layer
end

function Layer:registerScriptTouchHandler(handler, multi, priority, swallows)
    local touch = touchOf(self)
    touch.handler, touch.multi, touch.priority = nil, multi or false, priority or touch.priority
    if swallows ~= nil then touch.swallows = swallows end
    change(self, "handler", support.checkFunction(handler, "registerScriptTouchHandler"))
end

function Layer:unregisterScriptTouchHandler() return change(self, "handler", nil) end
function Layer:setTouchEnabled(enabled) return change(self, "enabled", enabled and true or false) end
function Layer:isTouchEnabled() return touchOf(self).enabled end
function Layer:setTouchMode(mode) return change(self, "multi", mode == cc.TOUCHES_ALL_AT_ONCE) end
function Layer:getTouchMode() return touchOf(self).multi and cc.TOUCHES_ALL_AT_ONCE or cc.TOUCHES_ONE_BY_ONE end
function Layer:setTouchPriority(priority) return change(self, "priority", priority) end
function Layer:getTouchPriority() return touchOf(self).priority end
function Layer:setSwallowsTouches(swallows) return change(self, "swallows", swallows) end
function Layer:isSwallowsTouches() return touchOf(self).swallows end

local KEYPAD = { [cc.KeyCode.KEY_BACK] = "backClicked", [cc.KeyCode.KEY_MENU] = "menuClicked" }

function Layer:setKeypadEnabled(enabled)
    local state = support.state(self)
    if not state.keypad then
        state.keypad = cc.EventListenerKeyboard:create()
        state.keypad:setOnKeyReleased(function(key)
            if KEYPAD[key] and state.keypadHandler then state.keypadHandler(KEYPAD[key]) end
        end)
        self:getEventDispatcher():addEventListenerWithSceneGraphPriority(state.keypad, self)
    end
    state.keypad:setEnabled(enabled)
end

function Layer:isKeypadEnabled()
    local keypad = support.state(self).keypad
    return keypad ~= nil and keypad:isEnabled()
end

function Layer:registerScriptKeypadHandler(handler)
    support.state(self).keypadHandler = support.checkFunction(handler, "registerScriptKeypadHandler")
end

function Layer:unregisterScriptKeypadHandler() support.state(self).keypadHandler = nil end

Layer.setKeyboardEnabled, Layer.isKeyboardEnabled = Layer.setKeypadEnabled, Layer.isKeypadEnabled
