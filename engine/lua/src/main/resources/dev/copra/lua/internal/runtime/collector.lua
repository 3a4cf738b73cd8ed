-- Finds what scripts can reach only through Java, and describes it to Anchors.java, which explains the whole scheme.
local use = ...
local java, objects, host = use "java", use "runtime/objects", use("runtime/calls").host
local ffi, wire = java.ffi, use "runtime/wire"
local type, next, rawget, running = type, next, rawget, coroutine.running
local getmetatable, getfenv, getupvalue = debug.getmetatable, debug.getfenv, debug.getupvalue
local getinfo, getlocal = debug.getinfo, debug.getlocal

local REACHED = -1
local FEWEST_BETWEEN_WALKS = objects.limit
--- How many anchors may wait for Java to collect by itself. It cannot see the memory that they hold in Lua.
local BACKLOG = 30000

--- `bodies` has the function of each coroutine, which the debug library cannot find before the coroutine starts.
local collector = { bodies = setmetatable({}, { __mode = "kv" }) }
local bodies = collector.bodies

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

local eachReference = {
    ["table"] = eachInTable,
    ["function"] = eachInFunction,
    ["thread"] = eachInThread,
    ["userdata"] = eachInUserdata,
}

--- Marks what scripts can reach by themselves, and returns how many values that is.
local function markReached(marks)
    local pending, count, total = {}, 0, 0
    for _, ours in ipairs { marks, pending, objects.anchored, objects.ids, objects.peers, objects.states } do marks[ours] = REACHED end
    local function visit(value)
        if eachReference[type(value)] and not marks[value] then
            marks[value], count = REACHED, count + 1
            pending[count] = value
        end
    end
    visit(debug.getregistry())
    visit(getmetatable(""))
    visit(java.mainThread)
    visit((running()))
    while count > 0 do
        local value = pending[count]
        count, total = count - 1, total + 1
        eachReference[type(value)](value, visit)
    end
    return total
end

--- Numbers the rest of what is anchored or under it, and returns the description that Anchors.mirror takes.
local function describe(marks)
    local shadowed, count = {}, 0
    local numbers, length = { 0 }, 1
    local function indexOf(value)
        local index = marks[value]
        if not index then
            index, count = count, count + 1
            marks[value], shadowed[count] = index, value
        end
        return index
    end
    local function visit(value)
        local index = eachReference[type(value)] and indexOf(value) or REACHED
        if index ~= REACHED then
            length = length + 1
            numbers[length] = index
        end
    end
    for _, value in next, objects.anchored do visit(value) end
    length = 1
    local done = 0
    while done < count do
        done, length = done + 1, length + 1
        local head, value = length, shadowed[done]
        numbers[head] = 0
        eachReference[type(value)](value, visit)
        numbers[head] = length - head
    end
    numbers[1] = count
    for id, value in next, objects.anchored do
        numbers[length + 1], numbers[length + 2], length = id, marks[value] or REACHED, length + 2
    end
    local packed = ffi.new("int32_t[?]", length)
    for i = 1, length do packed[i - 1] = numbers[i] end
    return ffi.string(packed, 4 * length)
end

local function dropCollected()
    for _, id in ipairs(host.takeCollected()) do objects.drop(id) end
end

local living = 0

--- Lets Java free what is garbage in both heaps. With `thorough`, or when much is waiting, Java does so at once.
function collector.collect(thorough)
    objects.made = 0
    dropCollected()
    local marks = {}
    local reached = markReached(marks)
    host.mirror(describe(marks))
    local anchors = host.countAnchors()
    if thorough or anchors > 2 * living + BACKLOG then
        host.collectJava()
        dropCollected()
        objects.compact()
        wire.shrink()
        living = host.countAnchors()
    end
    living = math.min(living, anchors)
    -- The larger the heap, the longer a walk and the rarer.
    objects.limit = math.max(FEWEST_BETWEEN_WALKS, reached / 4 + living)
end

-- Some games call collectgarbage() every frame. They get a thorough collection for a small share of the time only.
local SHARE, MOST_SAVED, PLENTY = 0.01, 0.5, 5000
local saved, lastAsked = MOST_SAVED, nil

--- Serves collectgarbage("collect").
function collector.collectOnRequest()
    local now = host.seconds()
    saved = math.min(MOST_SAVED, saved + SHARE * (now - (lastAsked or now)))
    lastAsked = now
    local anchors = host.countAnchors()
    if anchors > 0 and saved > 0 or anchors > living + PLENTY then
        collector.collect(true)
        saved = saved - math.min(host.seconds() - now, MOST_SAVED / 8)
    end
end

return collector
