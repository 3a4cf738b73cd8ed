-- Keeps track of the timers and listeners that no node owns, so that a reloaded file does not start its own twice.
local use = ...
local errors, getinfo = use "runtime/errors", debug.getinfo

local standing = { reloading = false }
local entries = {}

--- Returns the file that is running for the first time, or else the one that a function is from.
local function originOf(callback)
    for level = 3, 40 do
        local frame = getinfo(level, "S")
        if not frame then break end
        if frame.what == "main" then return frame.source, true end
    end
    return callback and getinfo(callback, "S").source, false
end

--- Notes something under a key, with the function that ends it.
function standing.add(key, callback, cancel)
    local source, atLoad = originOf(callback)
    entries[key] = { source = source, atLoad = atLoad, cancel = cancel }
end

function standing.remove(key)
    entries[key] = nil
end

--- Runs a file again, and returns its result. With no module name it is an entry script, which starts the game anew.
function standing.replace(source, chunk, moduleName)
    local earlier = {}
    for key, entry in pairs(entries) do earlier[key] = entry end
    standing.reloading = true
    local done, result = xpcall(chunk, errors.report, moduleName)
    standing.reloading = false
    for key, entry in pairs(entries) do
        local superseded = earlier[key] and entry.source == source and (entry.atLoad or not moduleName)
        if done and superseded or not done and not earlier[key] then
            entries[key] = nil
            entry.cancel()
        end
    end
    if not done then error(result) end
    return result
end

return standing
