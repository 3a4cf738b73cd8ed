-- Games start with xpcall(main, __G__TRACKBACK__), which prints an error and carries on. If that leaves the game with
-- no scene, it has failed to start, and the engine hears of the error as of any other.
local use = ...
local errors = use "runtime/errors"
local G, nativeXpcall = _G, xpcall

local starting, swallowed = false, nil

function xpcall(body, handler, ...)
    if not starting or handler ~= rawget(G, "__G__TRACKBACK__") then return nativeXpcall(body, handler, ...) end
    return nativeXpcall(body, function(failure)
        swallowed = errors.report(failure)
        return handler(failure)
    end, ...)
end

--- Runs the chunk of a file.
return function(chunk, file)
    if file ~= cc.Application:getInstance():getStartupScriptFilename() then return chunk() end
    starting, swallowed = true, nil
    chunk()
    starting = false
    if swallowed and swallowed ~= errors.EXIT and cc.Director:getInstance():getSceneStackSize() == 0 then error(swallowed) end
end
