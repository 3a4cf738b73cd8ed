-- json.encode and json.decode. A null is nil, and json.null writes one.
local use = ...
local raise = use("api/support").raise

local json = {}
function json.null() return json.null end

local ESCAPES = { ['"'] = '"', ["\\"] = "\\", ["/"] = "/", b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local ESCAPED = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }
local DEEPEST = 200

local function quote(text)
    return '"' .. text:gsub('[%c"\\]', function(c) return ESCAPED[c] or ("\\u%04x"):format(c:byte()) end) .. '"'
end

local function isList(t)
    local count = 0
    for _ in pairs(t) do count = count + 1 end
    for i = 1, count do
        if t[i] == nil then return false end
    end
    return true
end

local function encode(value, depth)
    local kind = type(value)
    if value == nil or value == json.null then return "null" end
    if kind == "string" then return quote(value) end
    if kind == "boolean" then return tostring(value) end
    if kind == "number" and value - value == 0 then
        local short = ("%.14g"):format(value)
        return tonumber(short) == value and short or ("%.17g"):format(value)
    end
    if kind ~= "table" then raise("JSON has no form for " .. tostring(value)) end
    if depth > DEEPEST then raise("a table that holds itself cannot be written as JSON") end
    local parts = {}
    if isList(value) then
        for i, item in ipairs(value) do parts[i] = encode(item, depth + 1) end
        return "[" .. table.concat(parts, ",") .. "]"
    end
    for key, item in pairs(value) do parts[#parts + 1] = quote(tostring(key)) .. ":" .. encode(item, depth + 1) end
    table.sort(parts)
    return "{" .. table.concat(parts, ",") .. "}"
end

function json.encode(value)
    return encode(value, 0)
end

local function utf8(code)
    if code < 0x80 then return string.char(code) end
    local tail, room = "", 0x40
    repeat
        tail, code, room = string.char(0x80 + code % 0x40) .. tail, math.floor(code / 0x40), room / 2
    until code < room
    return string.char(0x100 - 2 * room + code) .. tail
end

function json.decode(text)
    local at = text:find("^\239\187\191") and 4 or 1

    local function fail(wanted)
        raise(("bad JSON at byte %d: expected %s"):format(at, wanted))
    end

    local function accept(pattern)
        local _, last, found = text:find("^" .. pattern, at)
        if last then at = last + 1 end
        return last and (found or true)
    end

    local function escape()
        local code = accept("u(%x%x%x%x)")
        if not code then return ESCAPES[accept("(.)") or ""] or fail("an escape") end
        code = tonumber(code, 16)
        local low = code >= 0xD800 and code < 0xDC00 and accept("\\u([dD][c-fC-F]%x%x)")
        return utf8(low and 0x10000 + (code - 0xD800) * 0x400 + tonumber(low, 16) - 0xDC00 or code)
    end

    local function restOfString()
        local parts = {}
        while true do
            parts[#parts + 1] = accept('([^"\\]*)')
            if accept('"') then return table.concat(parts) end
            parts[#parts + 1] = accept("\\") and escape() or fail("the end of the string")
        end
    end

    local function value()
        accept("%s*")
        if accept('"') then return restOfString() end
        if accept("true") then return true end
        if accept("false") then return false end
        if accept("null") then return nil end
        local closing = accept("%[") and "]" or accept("{") and "}"
        if not closing then return tonumber(accept("(%-?%d[%d.eE+-]*)") or "") or fail("a value") end
        local t, count = {}, 0
        if accept("%s*%" .. closing) then return t end
        repeat
            count = count + 1
            local key = closing == "]" and count or accept('%s*"') and restOfString() or fail("a name")
            if closing == "}" and not accept("%s*:") then fail("a colon") end
            t[key] = value()
        until not accept("%s*,")
        return accept("%s*%" .. closing) and t or fail("a comma or " .. closing)
    end

    local result = value()
    if not accept("%s*$") then fail("the end") end
    return result
end

if rawget(_G, "json") == nil then rawset(_G, "json", json) end
return json
