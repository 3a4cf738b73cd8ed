-- CCNotificationCenter, over the engine's custom events: Java hears a notification with @OnEvent("name").
local use = ...
local support = use "api/support"

local center = {}
--- Target -> name -> listener.
local observers = {}

local function dispatcher()
    return cc.Director:getInstance():getEventDispatcher()
end

function center:unregisterScriptObserver(target, name)
    local listeners = observers[target or center]
    if listeners and listeners[name] then
        dispatcher():removeEventListener(listeners[name])
        listeners[name] = nil
        if not next(listeners) then observers[target or center] = nil end
    end
end

--- Returns how many there were.
function center:removeAllObservers(target)
    local count = 0
    for name in pairs(observers[target or center] or {}) do
        center:unregisterScriptObserver(target, name)
        count = count + 1
    end
    return count
end

--- The handler gets the name, and the object that was posted with it. A target has one handler for a name.
function center:registerScriptObserver(target, handler, name)
    support.checkFunction(handler, "registerScriptObserver")
    center:unregisterScriptObserver(target, name)
    local listener = dispatcher():addCustomEventListener(name, function(event) handler(name, event:getUserData()) end)
    observers[target or center] = observers[target or center] or {}
    observers[target or center][name] = listener
end

function center:postNotification(name, object)
    dispatcher():dispatchCustomEvent(name, object)
end

center.removeObserver = center.unregisterScriptObserver

CCNotificationCenter = {}
function CCNotificationCenter.sharedNotificationCenter() return center end

function CCNotificationCenter.purgeNotificationCenter()
    for target in pairs(observers) do center:removeAllObservers(target) end
end

CCNotificationCenter.getInstance = CCNotificationCenter.sharedNotificationCenter
