-- Raises errors at the script's own line, and describes those that reach Java. Failures.java is the other end.
local use = ...
local mainThread = use("java").mainThread
local create, resume, running = coroutine.create, coroutine.resume, coroutine.running
local G, getinfo, error, type, rawequal, rawget, pcall = _G, debug.getinfo, error, type, rawequal, rawget, pcall
local tostring = tostring

local FRAMES_SHOWN, LEVELS_SEARCHED = 16, 200

local errors = {
    --- Unwinds a script that has ended the game.
    EXIT = setmetatable({}, { __tostring = function() return "the game has ended" end }),
    --- File names in full, by the shortened form in which Lua's messages have them.
    files = {},
}

local REPORT = {}

local lastFromJava, lastToJava

local function isOurs(source)
    return source:find("^=?%[copra%] ") ~= nil
end

local function fileOf(frame)
    return errors.files[frame.short_src] or frame.short_src
end

--- Returns the calls in the game's own scripts, innermost first.
local function scriptFrames(thread, most)
    local frames = {}
    for level = 0, LEVELS_SEARCHED do
        local frame = getinfo(thread, level, "Sln")
        if not frame or #frames == most then break end
        if frame.what ~= "C" and not isOurs(frame.source) then
            -- Lua names a function after its caller's variable, and ours mean nothing to the game.
            local caller = getinfo(thread, level + 1, "S")
            if caller and isOurs(caller.source) then frame.name = nil end
            frames[#frames + 1] = frame
        end
    end
    return frames
end

local function placed(message)
    local frame = scriptFrames(running() or mainThread, 1)[1]
    return frame and frame.short_src .. ":" .. frame.currentline .. ": " .. message or message
end

function errors.raise(message)
    error(placed(message), 0)
end

--- Returns the error value for what Java has thrown. If that was an error of Lua's on its way out, it goes on as the value that it was.
function errors.fromJava(message, wasOurs)
    if wasOurs then lastFromJava = lastToJava else lastFromJava = placed(message) end
    return lastFromJava
end

local function describe(failure)
    if type(failure) == "string" then return failure end
    local done, text = pcall(tostring, failure)
    text = done and type(text) == "string" and text or type(failure)
    if type(failure) == "table" and type(rawget(failure, "message")) == "string" and text:find("^table: ") then
        return failure.message
    end
    return text
end

local function stackOf(frames)
    local lines = {}
    for i, frame in ipairs(frames) do
        local name = frame.what == "main" and "main chunk" or frame.name or "function at line " .. frame.linedefined
        lines[i] = i > FRAMES_SHOWN and "    ..." or ("    at %s (%s:%d)"):format(name, fileOf(frame), frame.currentline)
    end
    return table.concat(lines, "\n")
end

local function newReport(thread, failure)
    local frames = thread and scriptFrames(thread, FRAMES_SHOWN + 1) or {}
    local reason, file, line = describe(failure), "", 0
    if frames[1] then
        file, line = fileOf(frames[1]), frames[1].currentline
    elseif type(errors.callee) == "function" then
        -- No frame of the script's is left, as after a tail call.
        local callee = getinfo(errors.callee, "S")
        if callee.what ~= "C" and not isOurs(callee.source) then file, line = fileOf(callee), callee.linedefined end
    end
    local source, number, rest = reason:match("^([^\n]-):(%d+): (.*)")
    if errors.files[source or false] then
        reason, file, line = rest, errors.files[source], tonumber(number)
    elseif source and isOurs(source) then
        reason = rest
    end
    local report = { failure ~= nil and rawequal(failure, lastFromJava), reason, file, line, stackOf(frames) }
    lastToJava, lastFromJava = failure, nil
    return setmetatable(report, REPORT)
end

--- The message handler for calls from Java. `outermost` says that no script is left to catch the error.
function errors.report(failure, outermost)
    if rawequal(failure, errors.EXIT) or getmetatable(failure) == REPORT then return failure end
    -- On a stack of its own, since this one may have just overflowed.
    local _, report = resume(create(newReport), running() or mainThread, failure)
    local gamesHandler = outermost and rawget(G, "__G__TRACKBACK__")
    if gamesHandler and gamesHandler ~= errors.defaultHandler then pcall(gamesHandler, failure) end
    return report
end

--- Returns a report, also where the handler had no stack or memory to run in.
function errors.completed(report)
    return getmetatable(report) == REPORT and report or newReport(nil, report)
end

return errors
