-- What cocos.init adds to `string`.

function string.split(text, delimiter)
    text, delimiter = tostring(text), tostring(delimiter)
    if delimiter == "" then return false end
    local parts, from = {}, 1
    repeat
        local first, last = text:find(delimiter, from, true)
        parts[#parts + 1] = text:sub(from, (first or 0) - 1)
        from = last and last + 1
    until not from
    return parts
end

function string.ltrim(text) return (text:gsub("^%s+", "")) end
function string.rtrim(text) return text:match("^.*%S") or "" end
function string.trim(text) return text:ltrim():rtrim() end
function string.ucfirst(text) return text:sub(1, 1):upper() .. text:sub(2) end
function string.utf8len(text) return select(2, text:gsub("[^\128-\191]", "")) end
function string.nl2br(text) return (text:gsub("\n", "<br />")) end

local ENTITIES = { ["&"] = "&amp;", ['"'] = "&quot;", ["'"] = "&#039;", ["<"] = "&lt;", [">"] = "&gt;" }

function string.htmlspecialchars(text) return (text:gsub(".", ENTITIES)) end

function string.restorehtmlspecialchars(text)
    return (text:gsub("&[#%w]+;", function(entity) return table.keyof(ENTITIES, entity) end))
end

function string.urlencode(text)
    local escaped = tostring(text):gsub("[^%w.%- ]", function(character) return ("%%%02X"):format(character:byte()) end)
    return (escaped:gsub(" ", "+"))
end

function string.urldecode(text)
    return (text:gsub("%+", " "):gsub("%%(%x%x)", function(hex) return string.char(tonumber(hex, 16)) end))
end

function string.formatnumberthousands(number)
    local sign, digits, rest = tostring(tonumber(number) or 0):match("^(-?)(%d*)(.*)")
    return sign .. digits:reverse():gsub("%d%d%d", "%0,"):gsub(",$", ""):reverse() .. rest
end
