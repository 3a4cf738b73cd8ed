-- Calls between Lua and Java, both ways. Link.java is the other end.
local use = ...
local java, wire, objects, errors = use "java", use "runtime/wire", use "runtime/objects", use "runtime/errors"
local cross, put, take = java.cross, wire.put, wire.take
local select, xpcall = select, xpcall

local DONE, FAILED = 0, 1

-- `services` are the functions that Java calls by number. The first two only look at what it is borrowing.
local calls = { host = {}, services = {} }
local services, LAST_QUIET_SERVICE = calls.services, 2

local function takeAll(count, at)
    if count == 0 then return end
    local value, after = take(at)
    if count == 1 then return value end
    return value, takeAll(count - 1, after)
end

-- The JIT cannot return from a vararg function that has called C, so those reach this one by a tail call.
local function send(head, count, receiver)
    local cells, floor = wire.cells, wire.floor
    cells[0], cells[1] = head, count
    wire.floor = wire.top
    cross()
    cells, wire.floor = wire.cells, floor
    if cells[0] == FAILED then
        local message, wasOurs = takeAll(2, 2)
        wire.recall()
        errors.raiseFromJava(message, wasOurs)
    elseif cells[1] == 0 then
        if wire.top > floor then wire.recall() end
        if receiver then return receiver end
    else
        local result = take(2)
        if wire.top > floor then wire.recall() end
        return result
    end
end

local function putRest(at, count, values)
    for i = 5, count do at = put(at, values[i]) end
end

local function putFirst(count, first, second, third, fourth)
    local at = 2
    if count >= 1 then at = put(at, first) end
    if count >= 2 then at = put(at, second) end
    if count >= 3 then at = put(at, third) end
    if count >= 4 then at = put(at, fourth) end
    return at
end

local function collectIfDue()
    if objects.made > objects.limit then use("runtime/collector").collect() end
end

--- Returns the function that calls a member, or with a negative number a host function.
--- A method with no result returns its object, as in cocos2d-x, where games chain their setters.
function calls.toMember(number, isMethod)
    return function(...)
        collectIfDue()
        local count = select("#", ...)
        local at = putFirst(count, ...)
        if count > 4 then putRest(at, count, { ... }) end
        return send(number, count, isMethod and (...))
    end
end

for index, name in ipairs(java.hostNames) do
    calls.host[name] = calls.toMember(-index)
end

local function reply(head, count, values)
    local at = 2
    for i = 1, count do at = put(at, values[i]) end
    wire.cells[0], wire.cells[1] = head, count
end

local function serve(number, ...)
    if number > LAST_QUIET_SERVICE then
        wire.recall()
        collectIfDue()
    end
    return services[number](...)
end

--- A service returns one value, or this mark, a list and its length.
calls.MANY = {}

local depth = 0

local function report(failure)
    return errors.report(failure, depth == 1)
end

--- Answers the message on the wire.
function calls.enter()
    local cells, floor, outer = wire.cells, wire.floor, depth
    depth = outer + 1
    local done, result, list, length = xpcall(serve, report, cells[0], takeAll(cells[1], 2))
    if outer == 0 and calls.afterwards then calls.afterwards() end
    depth, wire.floor = outer, floor
    if done and rawequal(result, calls.MANY) then
        reply(DONE, length, list)
    elseif done then
        put(2, result)
        wire.cells[0], wire.cells[1] = DONE, 1
    elseif rawequal(result, errors.EXIT) then
        reply(DONE, 0)
    else
        reply(FAILED, 5, errors.completed(result))
    end
end

return calls
