-- LuaJIT limits its own stack but not the native one, which recursion through a library function that calls back
-- would overrun, taking the JVM down. These versions count that use, in kilobytes, and raise an error in time.
local use = ...
local errors, bodies = use "runtime/errors", use("runtime/heap").bodies
local type, select, getinfo = type, select, debug.getinfo

local BUDGET = 300
local costs = {}
-- `resumers` is the part of `used` that belongs to the coroutines under the running one.
local used, resumers = 0, 0

--- An error skips the subtraction, so the count may be too high. The stack has the truth.
local function recount()
    local total = resumers
    for level = 1, math.huge do
        local frame = getinfo(level, "f")
        if not frame then return total end
        total = total + (costs[frame.func] or 0)
    end
end

local function spend(cost)
    if used + cost > BUDGET then used = recount() end
    if used + cost > BUDGET then errors.raise("stack overflow: too much recursion") end
    used = used + cost
    return used - cost
end

local function settle(before, ...)
    used = before
    return ...
end

local function counted(native, cost, mayCallBack)
    costs[native] = cost
    return function(...)
        if not mayCallBack(...) then return native(...) end
        return settle(spend(cost), native(...))
    end
end

local function hasObject(...)
    for i = 2, select("#", ...) do
        local kind = type((select(i, ...)))
        if kind == "table" or kind == "userdata" then return true end
    end
    return false
end

string.gsub = counted(string.gsub, 10, function(_, _, with) return type(with) == "function" or type(with) == "table" end)
string.format = counted(string.format, 1, hasObject)
table.sort = counted(table.sort, 2, function() return true end)
load = counted(load, 2, function(source) return type(source) == "function" end)

local create, resume = coroutine.create, coroutine.resume

function coroutine.create(body)
    local thread = create(body)
    bodies[thread] = body
    return thread
end

local function resumed(before, outer, ...)
    used, resumers = before, outer
    return ...
end

local function countedResume(thread, ...)
    if type(thread) ~= "thread" then errors.raise("bad argument #1 to 'resume' (coroutine expected)") end
    local before, outer = spend(1), resumers
    resumers = used
    return resumed(before, outer, resume(thread, ...))
end
coroutine.resume = countedResume

local function unwrapped(done, ...)
    if not done then error((...), 0) end
    return ...
end

function coroutine.wrap(body)
    local thread = coroutine.create(body)
    return function(...) return unwrapped(countedResume(thread, ...)) end
end
