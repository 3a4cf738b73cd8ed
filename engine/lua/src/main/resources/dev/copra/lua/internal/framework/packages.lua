-- cc.load and cc.bind, with the "event" component.
local use = ...
local support = use "api/support"

cc.loaded_packages = {}
local packages = cc.loaded_packages

function cc.register(name, package)
    packages[name] = package
end

--- Returns packages by name. One that is not registered is required from packages/NAME/init.lua.
function cc.load(...)
    local loaded = {}
    for i, name in ipairs { ... } do
        packages[name] = packages[name] or require("packages." .. name .. ".init")
        loaded[i] = packages[name]
    end
    return unpack(loaded)
end

--- Gives an object the methods of components.
function cc.bind(target, ...)
    target.components_ = target.components_ or {}
    for _, name in ipairs { ... } do
        if not target.components_[name] then
            local component = cc.load(name)
            cc.bind(target, unpack(component.depends or {}))
            target.components_[name] = component:create()
            target.components_[name]:bind(target)
        end
    end
    return target
end

function cc.unbind(target, ...)
    for _, name in ipairs { ... } do
        local component = target.components_ and target.components_[name]
        if not component then support.raise("the component " .. tostring(name) .. " is not bound to this object") end
        component:unbind(target)
        target.components_[name] = nil
    end
    return target
end

function cc.setmethods(target, component, names)
    for _, name in ipairs(names) do
        target[name] = function(_, ...) return component[name](component, ...) end
    end
end

function cc.unsetmethods(target, names)
    for _, name in ipairs(names) do target[name] = nil end
end

local Event = class("Event")
local METHODS = {
    "addEventListener", "dispatchEvent", "hasEventListener", "removeEventListener", "removeEventListenersByEvent",
    "removeEventListenersByTag", "removeAllEventListeners",
}

function Event:bind(target)
    self.target, self.listeners, self.lastHandle = target, {}, 0
    cc.setmethods(target, self, METHODS)
end

function Event:unbind(target)
    cc.unsetmethods(target, METHODS)
end

--- Returns the target, and a handle for removeEventListener. Names are compared in upper case.
function Event:addEventListener(name, callback, tag)
    support.checkFunction(callback, "addEventListener")
    self.lastHandle = self.lastHandle + 1
    local handle = tostring(self.lastHandle)
    table.insert(self.listeners, { name = name:upper(), callback = callback, tag = tag or "", handle = handle })
    return self.target, handle
end

function Event:dispatchEvent(event)
    event.name, event.target, event.stop_ = tostring(event.name):upper(), self.target, false
    function event.stop() event.stop_ = true end
    local listeners = self.listeners
    for i = 1, #listeners do
        if listeners[i].name == event.name and not listeners[i].removed and not event.stop_ then listeners[i].callback(event) end
    end
    return self.target
end

function Event:hasEventListener(name)
    for _, listener in ipairs(self.listeners) do
        if listener.name == tostring(name):upper() then return true end
    end
    return false
end

--- The list is replaced, so that a dispatch in progress keeps its place.
local function remove(self, field, value)
    local kept = {}
    for _, listener in ipairs(self.listeners) do
        listener.removed = not field or listener[field] == value
        if not listener.removed then kept[#kept + 1] = listener end
    end
    self.listeners = kept
    return self.target
end

function Event:removeEventListener(handle) return remove(self, "handle", handle) end
function Event:removeEventListenersByEvent(name) return remove(self, "name", name:upper()) end
function Event:removeEventListenersByTag(tag) return remove(self, "tag", tag) end
function Event:removeAllEventListeners() return remove(self) end

cc.register("event", Event)
