-- Brings a changed file into the running game.
local use = ...
local modules, host = use "runtime/modules", use("runtime/calls").host
local getupvalue, setupvalue, getinfo = debug.getupvalue, debug.setupvalue, debug.getinfo

--- Makes the functions of a fresh module, and the local ones that they use, refer to the table that the game knows.
local function redirect(value, fresh, known, seen)
    if type(value) ~= "function" or seen[value] or getinfo(value, "S").what == "C" then return end
    seen[value] = true
    for index = 1, getinfo(value, "u").nups do
        local _, upvalue = getupvalue(value, index)
        if rawequal(upvalue, fresh) then setupvalue(value, index, known) end
        if type(upvalue) == "function" and getinfo(upvalue, "S").source == getinfo(value, "S").source then
            redirect(upvalue, fresh, known, seen)
        end
    end
end

--- Objects and other modules hold the old table, so it takes the new content.
local function merge(fresh, known)
    local seen = {}
    for key, value in next, fresh do
        redirect(value, fresh, known, seen)
        if rawequal(value, fresh) then value = known end
        rawset(known, key, value)
    end
end

local function hasFunctions(t)
    for _, value in next, t do
        if type(value) == "function" then return true end
    end
    return false
end

--- Does the same for classes and modules that a file keeps in globals.
local function mergeGlobals(before)
    for name, known in next, before do
        local fresh = rawget(_G, name)
        if type(known) == "table" and type(fresh) == "table" and fresh ~= known and hasFunctions(known) then
            merge(fresh, known)
            rawset(_G, name, known)
        end
    end
end

return function(fullPath)
    local source = modules.sources[fullPath]
    if not source then return false end
    local chunk, problem = modules.compile(host.readFile(fullPath), source.file)
    if not chunk then error(problem, 0) end

    -- What the file starts as it runs takes the place of what it started before, but only if it gets to its end.
    local globals = {}
    for name, value in next, _G do globals[name] = value end
    local known = source.name and package.loaded[source.name]
    local fresh = use("api/standing").replace("@" .. source.file, chunk, source.name)
    mergeGlobals(globals)
    if type(known) == "table" and type(fresh) == "table" then
        merge(fresh, known)
    elseif source.name and fresh ~= nil then
        package.loaded[source.name] = fresh
    end
    return true
end
