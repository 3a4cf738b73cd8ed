-- Finds what scripts can reach only through Java, and describes it to Anchors.java, which explains the whole scheme.
local use = ...
local java, objects, host = use "java", use "runtime/objects", use("runtime/calls").host
local ffi, wire = java.ffi, use "runtime/wire"
local eachReference, type, next, running = use("runtime/heap").eachReference, type, next, coroutine.running

local REACHED = -1
local FEWEST_BETWEEN_WALKS = objects.limit
--- How many anchors may wait for Java to collect by itself. It cannot see the memory that they hold in Lua.
local BACKLOG = 20000

local collector = {}

-- The state of a walk. It is kept here and not in closures, which the JIT would hold on to with all that they saw.
local marks, found, count, numbers, length

local function mark(value)
    if eachReference[type(value)] and not marks[value] then
        marks[value], count = REACHED, count + 1
        found[count] = value
    end
end

--- Marks what scripts can reach by themselves, and returns how many values that is.
local function markReached()
    marks, found, count = {}, {}, 0
    for _, ours in ipairs { marks, found, objects.anchored, objects.ids, objects.peers, objects.states } do
        marks[ours] = REACHED
    end
    mark(debug.getregistry())
    mark(debug.getmetatable(""))
    mark(java.mainThread)
    mark((running()))
    local total = 0
    while count > 0 do
        local value = found[count]
        count, total = count - 1, total + 1
        eachReference[type(value)](value, mark)
    end
    return total
end

local function append(number)
    length = length + 1
    numbers[length] = number
end

--- Gives a value the index of a shadow, unless it is reached or refers to nothing.
local function shadowOf(value)
    if not eachReference[type(value)] then return REACHED end
    if not marks[value] then
        marks[value], count = count, count + 1
        found[count] = value
    end
    return marks[value]
end

local function appendShadowOf(value)
    local index = shadowOf(value)
    if index ~= REACHED then append(index) end
end

--- Returns what Anchors.mirror takes: a shadow for each of the other values that are anchored, or under those.
local function describe()
    numbers, length = { 0 }, 1
    for _, value in next, objects.anchored do shadowOf(value) end
    local done = 0
    while done < count do
        done = done + 1
        append(0)
        local head, value = length, found[done]
        eachReference[type(value)](value, appendShadowOf)
        numbers[head] = length - head
    end
    numbers[1] = count
    for id, value in next, objects.anchored do
        append(id)
        append(shadowOf(value))
    end
    local packed = ffi.new("int32_t[?]", length)
    for i = 1, length do packed[i - 1] = numbers[i] end
    marks, found, numbers = nil, nil, nil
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
    local reached = markReached()
    host.mirror(describe())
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
