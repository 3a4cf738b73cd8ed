-- Calls between Lua and Java, both ways. Link.java is the other end.
local use = ...
local java, wire, objects, errors = use "java", use "runtime/wire", use "runtime/objects", use "runtime/errors"
local cross, beforeReturn, put, take = java.cross, java.beforeReturn, wire.put, wire.take
local select, xpcall, rawequal = select, xpcall, rawequal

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

local function putRest(at, count, values)
    for i = 5, count do at = put(at, values[i]) end
end

local function putFirst(number, count, first, second, third, fourth)
    local at = 2
    if count >= 1 then at = put(at, first) end
    if count >= 2 then at = put(at, second) end
    if count >= 3 then at = put(at, third) end
    if count >= 4 then at = put(at, fourth) end
    wire.cells[0], wire.cells[1] = number, count
    return at
end

local function collectIfDue()
    if objects.made > objects.limit then use("runtime/collector").collect() end
end

--- Returns the function that calls a member, or with a negative number a host function.
function calls.toMember(number)
    return function(...)
        collectIfDue()
        if wire.top > wire.floor then wire.recall() end
        local count = select("#", ...)
        local at = putFirst(number, count, ...)
        if count > 4 then putRest(at, count, { ... }) end
        wire.claimed = wire.top
        beforeReturn()
        -- Java leaves the result on Lua's stack. Code after this call would be shared by all callers, and JIT badly.
        return cross((...))
    end
end

for index, name in ipairs(java.hostNames) do
    calls.host[name] = calls.toMember(-index)
end

--- Returns a result that Java has put on the wire.
function calls.deliver()
    return (take(2))
end

--- Returns the error value for a failure that Java has put on the wire.
function calls.explain()
    return errors.fromJava(takeAll(2, 2))
end

local function reply(head, count, values)
    local at = 2
    for i = 1, count do at = put(at, values[i]) end
    wire.cells[0], wire.cells[1] = head, count
end

local function serve(number, ...)
    if number > LAST_QUIET_SERVICE then
        wire.floor = wire.claimed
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
    local cells, floor, claimed, outer = wire.cells, wire.floor, wire.claimed, depth
    depth = outer + 1
    local done, result, list, length = xpcall(serve, report, cells[0], takeAll(cells[1], 2))
    if outer == 0 and calls.afterwards then calls.afterwards() end
    depth, wire.floor, wire.claimed = outer, floor, claimed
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
    beforeReturn()
end

return calls
