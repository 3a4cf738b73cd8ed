-- The general functions that cocos.init brings.
local use = ...
local modules = use "runtime/modules"

use "framework/tables"
use "framework/strings"

local globals = {}

function globals.printf(format, ...) print(tostring(format):format(...)) end
function globals.printLog(tag, format, ...) print("[" .. tostring(tag):upper() .. "] " .. tostring(format):format(...)) end

function globals.printError(format, ...)
    printLog("ERR", format, ...)
    print(debug.traceback("", 2))
end

function globals.printInfo(format, ...)
    if type(DEBUG) == "number" and DEBUG >= 2 then printLog("INFO", format, ...) end
end

local function quoted(value)
    return type(value) == "string" and '"' .. value .. '"' or tostring(value)
end

local function sortedKeys(t)
    local keys = table.keys(t)
    table.sort(keys, function(a, b)
        if type(a) == "number" and type(b) == "number" then return a < b end
        return type(a) .. tostring(a) < type(b) .. tostring(b)
    end)
    return keys
end

--- Prints a value, and what it holds down to some depth.
function globals.dump(value, label, depth)
    local seen = {}
    local function show(item, name, indent, levelsLeft)
        local start = indent .. quoted(name) .. " = "
        if type(item) ~= "table" then return print(start .. quoted(item)) end
        if seen[item] then return print(start .. "*REF*") end
        if levelsLeft == 0 then return print(start .. "*MAX NESTING*") end
        seen[item] = true
        print(start .. "{")
        for _, key in ipairs(sortedKeys(item)) do show(item[key], key, indent .. "    ", levelsLeft - 1) end
        print(indent .. "}")
    end
    show(value, label or "<var>", "- ", depth or 3)
end

function globals.checknumber(value, base) return tonumber(value, base) or 0 end
function globals.checkint(value) return math.round(value) end
function globals.checkbool(value) return value ~= nil and value ~= false end
function globals.checktable(value) return type(value) == "table" and value or {} end

function globals.isset(holder, key)
    return (type(holder) == "table" or type(holder) == "userdata") and holder[key] ~= nil
end

local function callingModule()
    for level = 3, math.huge do
        local frame = debug.getinfo(level, "S")
        if not frame then return "" end
        if modules.names[frame.source] then return modules.names[frame.source] end
    end
end

--- Requires a module. A first dot names one beside the caller, and each further dot goes up a package.
function globals.import(name, fromModule)
    local dots, rest = name:match("^(%.*)(.*)")
    if dots == "" then return require(name) end
    local parts = (fromModule or callingModule()):gsub("%.lua$", ""):gsub("/", "."):split(".")
    for _ = 1, #dots do table.remove(parts) end
    parts[#parts + 1] = rest
    return require(table.concat(parts, "."))
end

for name, value in pairs(globals) do rawset(_G, name, value) end

function math.round(value) return math.floor(checknumber(value) + 0.5) end
math.angle2radian, math.radian2angle = math.rad, math.deg

function math.newrandomseed()
    math.randomseed(use("runtime/calls").host.randomSeed())
end

local function withFile(path, mode, action)
    local file = io.open(path, mode)
    if not file then return nil end
    local result = action(file)
    return file:close() and result
end

function io.exists(path) return withFile(path, "rb", function() return true end) or false end
function io.readfile(path) return withFile(path, "rb", function(file) return file:read("*a") end) end
function io.filesize(path) return withFile(path, "rb", function(file) return file:seek("end") end) or false end

function io.writefile(path, content, mode)
    return withFile(path, mode or "w+b", function(file) return file:write(content) ~= nil end) or false
end

function io.pathinfo(path)
    local dirname, filename = path:match("^(.-)([^/]*)$")
    local extname = filename:match("%.[^.]*$") or ""
    return { dirname = dirname, filename = filename, basename = filename:sub(1, #filename - #extname), extname = extname }
end
