-- Reads and writes values in the memory that Lua shares with Java. Wire.java describes a message.
local use = ...
local java, objects = use "java", use "runtime/objects"
local ffi = java.ffi
local type, next, rawget, setmetatable, getmetatable = type, next, rawget, setmetatable, debug.getmetatable
local ceil, max = math.ceil, math.max

-- Tags, and what follows each.
local NIL, FALSE, TRUE = 0, 1, 2
local NUMBER = 3    -- the number
local STRING = 4    -- its length, and its bytes up to a whole cell
local OBJECT = 5    -- id; from Java also the class number
local FUNCTION = 6  -- slot
local TABLE = 7     -- slot, length or -1
local SHAPE = 8     -- slot, kind, four numbers
local OTHER = 9     -- slot
local KEPT = 10     -- id
local BORROWED = 11 -- slot
local LIST = 12     -- count, items
local MAP = 13      -- count, keys and values
local VALUE = 14    -- class number, fields

-- In cells.
local LONGEST_FIXED, USUAL_SIZE = 7, 8192

-- `lent` is a stack of the values that Java is borrowing. Those up to `floor` belong to the calls that led to the
-- running script, and those up to `claimed` to its own last call.
local lent = {}
local wire = { size = 0, lent = lent, top = 0, floor = 0, claimed = 0 }

--- Moves the wire to new memory. That is a string, the one thing that luajava can show to Java as a buffer.
local function move(size, cellsKept)
    -- Lua shares equal strings, so this one starts with what no other has.
    local memory = tostring({}) .. ("\0"):rep(8 * size)
    local bytes = ffi.cast("char*", memory)
    local skipped = tonumber(-ffi.cast("uintptr_t", bytes) % 8)
    local cells = ffi.cast("double*", bytes + skipped)
    if cellsKept > 0 then ffi.copy(cells, wire.cells, 8 * cellsKept) end
    java.attach(memory)
    wire.memory, wire.cells, wire.size = memory, cells, math.floor((#memory - skipped) / 8)
end

function wire.grow(size)
    move(max(size, 2 * wire.size), wire.size)
end

--- Gives back the room that a long message took. There must be none on the wire.
function wire.shrink()
    if wire.size > 2 * USUAL_SIZE then move(USUAL_SIZE, 0) end
end

local function lend(value)
    local slot = wire.top + 1
    lent[slot], wire.top = value, slot
    return slot
end

--- Takes back what no call in progress is borrowing.
function wire.recall()
    for slot = wire.floor + 1, wire.top do lent[slot] = nil end
    wire.top = wire.floor
end

local function shapeOf(t)
    local x, y, width, height = rawget(t, "x"), rawget(t, "y"), rawget(t, "width"), rawget(t, "height")
    local sized = type(width) == "number" and type(height) == "number"
    if type(x) == "number" and type(y) == "number" then
        if sized then return 1, x, y, width, height end
        return 0, x, y, 0, 0
    elseif sized then
        return 2, width, height, 0, 0
    end
    local r, g, b, a = rawget(t, "r"), rawget(t, "g"), rawget(t, "b"), rawget(t, "a")
    if type(r) == "number" and type(g) == "number" and type(b) == "number" then
        if type(a) == "number" then return 4, r, g, b, a end
        return 3, r, g, b, 0
    end
end

local function putTable(cells, at, t)
    local length = #t
    cells[at + 1] = lend(t)
    if length == 0 then
        -- The parts of a 2.x rect are views, which hold nothing themselves.
        local metatable = getmetatable(t)
        local viewed = metatable and rawget(metatable, "__viewed")
        local kind, first, second, third, fourth = shapeOf(viewed and viewed() or t)
        if kind then
            cells[at], cells[at + 2] = SHAPE, kind
            cells[at + 3], cells[at + 4], cells[at + 5], cells[at + 6] = first, second, third, fourth
            return at + 7
        end
        if next(t) ~= nil then length = -1 end
    end
    cells[at], cells[at + 2] = TABLE, length
    return at + 3
end

local function putString(at, text)
    local after = at + 2 + ceil(#text / 8)
    if after > wire.size then wire.grow(after) end
    local cells = wire.cells
    cells[at], cells[at + 1] = STRING, #text
    ffi.copy(cells + at + 2, text, #text)
    return after
end

--- Writes a value at a cell, and returns the next cell.
function wire.put(at, value)
    if at + LONGEST_FIXED > wire.size then wire.grow(at + LONGEST_FIXED) end
    local cells, kind = wire.cells, type(value)
    if kind == "number" then
        cells[at], cells[at + 1] = NUMBER, value
    elseif kind == "userdata" and objects.ids[value] then
        cells[at], cells[at + 1] = OBJECT, objects.ids[value]
    elseif kind == "string" then
        return putString(at, value)
    elseif kind == "table" then
        return putTable(cells, at, value)
    elseif kind == "nil" or kind == "boolean" then
        cells[at] = value and TRUE or kind == "nil" and NIL or FALSE
        return at + 1
    else
        cells[at], cells[at + 1] = kind == "function" and FUNCTION or OTHER, lend(value)
    end
    return at + 2
end

local take

local function takeTable(tag, number, at)
    local t, key = {}, nil
    if tag == VALUE then
        local fields = objects.fields[number]
        for i = 1, #fields do t[fields[i]], at = take(at) end
        return setmetatable(t, objects.valueMetatables[number]), at
    elseif tag == LIST then
        for i = 1, number do t[i], at = take(at) end
        return setmetatable(t, objects.valueMetatables[0]), at
    end
    for _ = 1, number do
        key, at = take(at)
        t[key], at = take(at)
    end
    return t, at
end

--- Reads the value at a cell, and returns it and the next cell.
function take(at)
    local cells = wire.cells
    local tag = cells[at]
    if tag == NIL then return nil, at + 1 end
    if tag <= TRUE then return tag == TRUE, at + 1 end
    local number = cells[at + 1]
    if tag == NUMBER then
        return number, at + 2
    elseif tag == OBJECT then
        return objects.anchored[number] or objects.wrap(number, cells[at + 2]), at + 3
    elseif tag == KEPT then
        return objects.anchored[number], at + 2
    elseif tag == STRING then
        return ffi.string(cells + at + 2, number), at + 2 + ceil(number / 8)
    elseif tag == BORROWED then
        return lent[number], at + 2
    end
    return takeTable(tag, number, at + 2)
end
wire.take = take

wire.grow(USUAL_SIZE)
return wire
