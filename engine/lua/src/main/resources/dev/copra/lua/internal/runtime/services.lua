-- What Java asks of Lua. Service.java lists the names.
local use = ...
local java, calls, objects = use "java", use "runtime/calls", use "runtime/objects"
local classes, errors = use "runtime/classes", use "runtime/errors"
local G, type, next, rawget = _G, type, next, rawget

local services = {}

function services.KEEP(value, id)
    objects.anchor(id, value)
end

function services.DESCRIBE(t, length)
    local all, count = {}, length
    for i = 1, length do all[i] = rawget(t, i) end
    for key, value in next, t do
        if type(key) == "string" then
            all[count + 1], all[count + 2], count = key, value, count + 2
        end
    end
    return calls.MANY, all, count
end

local started = false

function services.PREPARE()
    use "api/keys"
end

function services.PUBLISH(description)
    classes.publish(description)
    if started then classes.complete() end
end

function services.START()
    started = true
    classes.complete()
    use "prelude"
end

function services.RUN(source, name, fullPath)
    use("runtime/modules").run(source, name, fullPath)
end

function services.RELOAD(fullPath)
    return use("runtime/reload")(fullPath)
end

local function call(callee, ...)
    errors.callee = callee
    local result = callee(...)
    errors.callee = nil
    return result
end
services.CALL = call

--- Returns the function with a name such as "rules.score" or "player:jump", and for the latter its receiver.
local function findGlobal(name)
    local holder, value = nil, G
    for key in name:gmatch("[^.:]+") do
        if type(value) ~= "table" and type(value) ~= "userdata" then return nil end
        holder = value
        if holder == G then value = rawget(G, key) else value = holder[key] end
    end
    return type(value) == "function" and value or nil, name:find(":[^.:]*$") and holder
end

function services.HAS_GLOBAL(name)
    return findGlobal(name) ~= nil
end

function services.CALL_GLOBAL(name, ...)
    local callee, receiver = findGlobal(name)
    if receiver then return call(callee, receiver, ...) end
    return call(callee, ...)
end

function services.SET_GLOBAL(name, value)
    rawset(G, name, value)
end

function services.HAS_OVERRIDE(object, name)
    local peer, class = objects.peers[object], classes.of(object)
    local own = peer and peer[name]
    -- Games give their widgets an onTouch of their own, which cocos2d-x never calls.
    return type(own) == "function" and own ~= class[name] and not (name == "onTouch" and classes.isA(object, ccui.Widget))
end

function services.CALL_OVERRIDE(method, ...)
    local object, name = method[1], method[2]
    return call(objects.peers[object][name], object, ...)
end

function services.MOMENT(node, moment)
    use("api/lifecycle").hear(node, moment)
end

for number, name in ipairs(java.serviceNames) do
    calls.services[number] = services[name]
end
