-- Runs script files, and lets `require` find them through the engine's search paths.
local use = ...
local errors, host = use "runtime/errors", use("runtime/calls").host
local load, getinfo = load, debug.getinfo

local modules = {
    --- Full path -> { file, name of the module if it is one }, for each file that has run.
    sources = {},
    --- Chunk name -> the name that it was required by.
    names = {},
    --- Path such as "cocos/init" -> loader. These win over a game's copy, which would patch classes that we lack.
    replacements = {},
    --- The same, for modules that a game's own copy wins over.
    fallbacks = {},
}

--- Returns a function, or nil and the syntax error.
function modules.compile(source, file)
    local chunkName = "@" .. file
    errors.files[getinfo(load("", chunkName), "S").short_src] = file
    if source:find("^\27L") then
        return nil, file .. " is compiled Lua, which Copra cannot run. Use the source."
    end
    return load(source, chunkName, "t")
end

local function compileOrRaise(source, file)
    local chunk, problem = modules.compile(source, file)
    return chunk or error(problem, 0)
end

function modules.run(source, file, fullPath)
    if fullPath and not modules.sources[fullPath] then modules.sources[fullPath] = { file = file } end
    errors.callee = compileOrRaise(source, file)
    use("runtime/startup")(errors.callee, file)
end

--- Returns the full path of a file, or nil.
function modules.find(file)
    return cc.FileUtils:getInstance():isFileExist(file) and host.findFile(file) or nil
end

local function pathOf(name)
    return (name:gsub("%.luac?$", ""):gsub("[.\\]", "/"))
end

local function fromTable(loaders)
    return function(name)
        local path = pathOf(name):gsub("^src/", "")
        return loaders[path] or loaders[path:match("^(cocos)/") or false]
    end
end

local function fromSearchPaths(name)
    local tried = {}
    for template in package.path:gmatch("[^;]+") do
        local file = template:gsub("^%./", ""):gsub("%?", (pathOf(name):gsub("%%", "%%%%")))
        local fullPath = modules.find(file)
        if fullPath then
            modules.sources[fullPath], modules.names["@" .. file] = { file = file, name = name }, name
            return compileOrRaise(host.readFile(fullPath), file)
        elseif modules.find(file .. "c") then
            errors.raise(file .. "c is compiled Lua, which Copra cannot run. Use the source.")
        end
        tried[#tried + 1] = "\n\tno file '" .. file .. "' on the search paths"
    end
    return table.concat(tried)
end

package.path, package.cpath, package.loadlib = "./?.lua", "", nil
local loaders = package.loaders
for i = #loaders, 2, -1 do loaders[i] = nil end
loaders[2], loaders[3], loaders[4] = fromTable(modules.replacements), fromSearchPaths, fromTable(modules.fallbacks)

return modules
