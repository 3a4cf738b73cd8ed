-- Fits Lua's standard library to the engine: its output, its files, its way of ending and its two heaps.
local use = ...
local calls, errors, modules = use "runtime/calls", use "runtime/errors", use "runtime/modules"
local host, select, type, concat = calls.host, select, type, table.concat

function print(...)
    local texts = { ... }
    for i = 1, select("#", ...) do texts[i] = tostring(texts[i]) end
    host.write(concat(texts, "\t") .. "\n")
end
release_print = print

-- Lua 5.1 and the LuaJIT 2.0 of cocos2d-x have these older names, which LuaJIT 2.1 dropped.
math.mod, string.gfind = math.fmod, string.gmatch

local write, output, stdout = io.write, io.output, io.stdout
stdout:setvbuf("no")

function io.write(...)
    if output() ~= stdout then return write(...) end
    host.write(concat({ ... }, "", 1, select("#", ...)))
    return stdout
end

local open, lines = io.open, io.lines

--- A name that is only read may also be on the search paths, or in the game's jar.
function io.open(name, mode)
    local file, problem, code = open(name, mode)
    if file or not (mode or "r"):find("^rb?$") or not modules.find(name) then
        if file then return file end
        return nil, problem, code
    end
    file = assert(io.tmpfile())
    file:write(host.readFile(name))
    file:seek("set")
    return file
end

function io.lines(name, ...)
    if name and modules.find(name) then return io.open(name):lines(...) end
    return lines(name, ...)
end

function loadfile(name)
    if type(name) ~= "string" or not modules.find(name) then return nil, "cannot open " .. tostring(name) end
    return modules.compile(host.readFile(name), name)
end

function dofile(name)
    local chunk, problem = loadfile(name)
    if not chunk then error(problem, modules.find(name) and 0 or 2) end
    return chunk()
end

-- Random numbers follow from the game's seed, or from a time that a recording holds, so that a replay gets the same.
math.randomseed(host.randomSeed())

local time = os.time

function os.time(date)
    if date == nil then return host.time() end
    return time(date)
end

--- The game shuts down in order, and saves.
function os.exit(status)
    cc.Director:getInstance():endToLua(tonumber(status) or status == false and 1 or 0)
    error(errors.EXIT)
end

-- A finalizer could start in the middle of a message on the wire, so each waits until it may call the engine.
local finalizers, rawNewproxy, rawCollect = {}, newproxy, collectgarbage

local function finalize()
    local due = finalizers
    finalizers, calls.afterwards = {}, nil
    for _, finalizer in ipairs(due) do
        local done, problem = pcall(finalizer)
        if not done then host.warn("A finalizer failed: " .. tostring(problem)) end
    end
end

local deferring = {}

function deferring.__newindex(metatable, key, value)
    rawset(metatable, key, key == "__gc" and function(proxy)
        finalizers[#finalizers + 1] = function() value(proxy) end
        calls.afterwards = finalize
    end or value)
end

function newproxy(model)
    local proxy = rawNewproxy(model)
    if model == true then setmetatable(getmetatable(proxy), deferring) end
    return proxy
end

function collectgarbage(option, argument)
    if option ~= nil and option ~= "collect" then return rawCollect(option, argument) end
    use("runtime/collector").collectOnRequest()
    rawCollect()
    finalize()
    return 0
end
