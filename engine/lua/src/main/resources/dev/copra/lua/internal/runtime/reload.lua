-- Brings a changed file into the running game.
local use = ...
local modules, host = use "runtime/modules", use("runtime/calls").host
local eachReference = use("runtime/heap").eachReference

--- Puts values in the place of others, in every table and upvalue of the game: handlers hold functions, too.
local function substitute(substitutes)
    local seen, pending = { [substitutes] = true }, {}
    local function visit(value)
        if eachReference[type(value)] and not seen[value] then
            seen[value], pending[#pending + 1] = true, value
        end
    end
    seen[seen], seen[pending] = true, true
    visit(debug.getregistry())
    while pending[1] do
        local value = table.remove(pending)
        if type(value) == "table" then
            for key, item in next, value do
                if substitutes[item] then rawset(value, key, substitutes[item]) end
            end
        elseif type(value) == "function" then
            for index = 1, debug.getinfo(value, "u").nups do
                local _, upvalue = debug.getupvalue(value, index)
                if substitutes[upvalue or false] then debug.setupvalue(value, index, substitutes[upvalue]) end
            end
        end
        eachReference[type(value)](value, visit)
    end
end

local function isFunctionOf(value, chunkName)
    return type(value) == "function" and debug.getinfo(value, "S").source == chunkName
end

--- Tells a class or a module of a file from a table that the file only mentions.
local function isTableOf(t, chunkName)
    for _, value in next, type(t) == "table" and t or {} do
        if isFunctionOf(value, chunkName) then return true end
    end
    return false
end

--- Objects and other modules hold the old table, so it takes the new content, and its place in the new functions.
local function merge(fresh, known, chunkName, substitutes)
    substitutes[fresh] = known
    for key, value in next, fresh do
        local earlier = rawget(known, key)
        if isFunctionOf(earlier, chunkName) and isFunctionOf(value, chunkName) then substitutes[earlier] = value end
        rawset(known, key, value)
    end
end

return function(fullPath)
    local source = modules.sources[fullPath]
    if not source then return false end
    local chunk, problem = modules.compile(host.readFile(fullPath), source.file)
    if not chunk then error(problem, 0) end

    local globals = {}
    for name, value in next, _G do globals[name] = value end
    local chunkName, known = "@" .. source.file, source.name and package.loaded[source.name]
    local fresh = use("api/standing").replace(chunkName, chunk, source.name)

    local substitutes = {}
    for name, earlier in next, globals do
        local later = rawget(_G, name)
        if not rawequal(later, earlier) and isTableOf(earlier, chunkName) and isTableOf(later, chunkName) then
            merge(later, earlier, chunkName, substitutes)
        elseif isFunctionOf(earlier, chunkName) and isFunctionOf(later, chunkName) then
            substitutes[earlier] = later
        end
    end
    if type(known) == "table" and type(fresh) == "table" then
        merge(fresh, known, chunkName, substitutes)
    elseif source.name then
        package.loaded[source.name] = fresh == nil or fresh
    end
    substitute(substitutes)
    return true
end
