-- Writes docs/lua-coverage.md, by looking up each row of symbols.tsv in the running interpreter.
require "cocos.init"

local HEAD = [[
# Lua coverage

What seven games for cocos2d-x call, two of them 2.x and five 3.x, and what Copra has of it. The games were scanned, not
run, and a row that starts with a colon is matched by the method's name alone. `GeneratedFilesTest` in `engine/lua` writes
this page by looking each symbol up in the interpreter.

Of %d symbols Copra provides %d, the game defines %d for Copra to use, %d are lacking and raise an error that says
so, and %d are missing.

| symbol | kind | games | style | in Copra |
|---|---|---|---|---|
]]

local function isLacking(value)
    if type(value) == "table" then return isLacking(value.create) end
    if type(value) ~= "function" then return false end
    for index = 1, debug.getinfo(value, "u").nups do
        if debug.getupvalue(value, index) == "advice" then return true end
    end
    return false
end

local function statusOf(value)
    return value == nil and "missing" or isLacking(value) and "lacking" or "provided"
end

local function receivers()
    local mvc = cc.load("mvc")
    local all = { CCArray:create(), cc.bind({}, "event"), mvc.AppBase, mvc.ViewBase }
    for _, namespace in ipairs { cc, ccui } do
        for _, class in pairs(namespace) do
            if type(class) == "table" and rawget(class, ".isclass") then all[#all + 1] = class end
        end
    end
    return all
end

local function methodStatus(name)
    local best = "missing"
    for _, receiver in ipairs(receivers()) do
        local status = statusOf(receiver[name])
        if status == "provided" then return status end
        if status == "lacking" then best = status end
    end
    return best
end

local function lookUp(symbol, kind)
    if kind == "callback" or kind == "global set by the game" then return "the game's" end
    if kind == "module" then return pcall(require, symbol:match('"(.*)"')) and "provided" or "missing" end
    if symbol:find("^:") then return methodStatus(symbol:match("[%w_]+")) end
    local value = _G
    for key in symbol:gmatch("[^.:]+") do value = type(value) == "table" and value[key] or nil end
    return statusOf(value)
end

function generate(symbols)
    local rows, counts = {}, { provided = 0, ["the game's"] = 0, lacking = 0, missing = 0 }
    for symbol, kind, games, style in symbols:gmatch("\n([^\t]+)\t([^\t]+)\t(%d+)\t([^\r\n]+)") do
        local status = lookUp(symbol, kind)
        counts[status] = counts[status] + 1
        rows[#rows + 1] = ("| `%s` | %s | %s | %s | %s |\n"):format(symbol, kind:match("^[^,]*"), games, style, status)
    end
    return HEAD:format(#rows, counts.provided, counts["the game's"], counts.lacking, counts.missing) .. table.concat(rows)
end
