-- Follows the references of Lua's values, as its collector does.
local use = ...
local objects = use "runtime/objects"
local type, next, rawget = type, next, rawget
local getmetatable, getfenv, getupvalue = debug.getmetatable, debug.getfenv, debug.getupvalue
local getinfo, getlocal = debug.getinfo, debug.getlocal

--- The function of each coroutine, which the debug library cannot find before the coroutine starts.
local bodies = setmetatable({}, { __mode = "kv" })

local function eachInTable(t, visit)
    local metatable = getmetatable(t)
    local mode = metatable and rawget(metatable, "__mode")
    local weakKeys = type(mode) == "string" and mode:find("k", 1, true)
    local weakValues = type(mode) == "string" and mode:find("v", 1, true)
    visit(metatable)
    for key, value in next, t do
        if not weakKeys then visit(key) end
        if not weakValues then visit(value) end
    end
end

local function eachInFunction(f, visit)
    visit(getfenv(f))
    for index = 1, math.huge do
        local name, value = getupvalue(f, index)
        if not name then return end
        visit(value)
    end
end

local function eachInThread(thread, visit)
    visit(bodies[thread])
    visit(getfenv(thread))
    for level = 0, math.huge do
        local frame = getinfo(thread, level, "f")
        if not frame then return end
        visit(frame.func)
        -- Locals and temporaries count up, and varargs down.
        for step = 1, -1, -2 do
            for index = step, step * math.huge, step do
                local name, value = getlocal(thread, level, index)
                if not name then break end
                visit(value)
            end
        end
    end
end

local function eachInUserdata(object, visit)
    visit(getmetatable(object))
    visit(objects.peers[object])
    visit(objects.states[object])
end

--- By the type of a value, what calls `visit` with everything that it refers to.
local eachReference = {
    ["table"] = eachInTable,
    ["function"] = eachInFunction,
    ["thread"] = eachInThread,
    ["userdata"] = eachInUserdata,
}

return { bodies = bodies, eachReference = eachReference }
