-- Writes the language server's definitions of what our Lua files add to the bound classes. It reads the running
-- interpreter, and takes each function's parameters and "---" comment from the source under the global `sources`.
require "cocos.init"

local NAMESPACES = { "cc", "ccui", "ccexp", "gl", "tolua", "display", "transition", "audio", "json", "device", "AudioEngine" }
local LIBRARIES = { "string", "table", "math", "io" }
local IGNORED = " _G _VERSION __jthrowable__ generate sources scene game DEBUG package print xpcall load loadfile dofile "
    .. "collectgarbage newproxy string.gsub string.format table.sort io.open io.lines io.write io.stdin io.stdout io.stderr "
    .. "math.pi math.huge bit jit os debug coroutine string table math io "
    .. "cc cc.Key ccui.Key ccui.GamepadButton cc.loaded_packages display.SCENE_TRANSITIONS "
local COUNTING = { retain = true, release = true, autorelease = true, getReferenceCount = true }

--- The first pattern that matches a function's name gives its results.
local RESULTS = {
    { "^cc%.Node:getPosition$", "number x, number y" },
    { "^cc%.p$", "cc.Vec2" }, { "^ccp$", "cc.Vec2" }, { "^cc%.pAdd", "cc.Vec2" }, { "^cc%.pSub", "cc.Vec2" }, { "^cc%.pMul", "cc.Vec2" },
    { "^cc%.size$", "cc.Size" }, { "^CCSizeMake", "cc.Size" }, { "^cc%.rect$", "cc.Rect" }, { "^CCRectMake", "cc.Rect" },
    { "^cc%.c3b", "cc.Color3B" }, { "^ccc3", "cc.Color3B" }, { "^cc%.c4b", "cc.Color4B" }, { "^cc%.c4f", "cc.Color4F" },
    { "^display%.newSprite$", "cc.Sprite" }, { "^display%.newScene", "cc.Scene" }, { "^display%.newLayer", "cc.Layer" },
    { "^display%.newNode", "cc.Node" }, { ":getScheduler$", "cc.Scheduler" }, { ":getEventDispatcher$", "cc.EventDispatcher" },
    { ":getActionManager$", "cc.ActionManager" }, { ":getPhysicsBody$", "cc.PhysicsBody" }, { ":getPhysicsWorld$", "cc.PhysicsWorld" },
    { "^class$", "table" },
}

local lines, names = {}, {}

local function emit(format, ...)
    lines[#lines + 1] = format:format(...)
end

local function sortedKeys(t)
    local keys = {}
    for key in pairs(t) do
        if type(key) == "string" and key ~= "__create" and key:find("^[%a_][%w_]*$") and loadstring("local " .. key) then keys[#keys + 1] = key end
    end
    table.sort(keys)
    return keys
end

local function upvalue(f, wanted)
    for index = 1, debug.getinfo(f, "u").nups do
        local name, value = debug.getupvalue(f, index)
        if name == wanted then return value end
    end
end

local function fileOf(f)
    return debug.getinfo(f, "S").source:match("^=%[copra%] (.*)")
end

local files = {}

local function commentOf(f)
    local file = fileOf(f)
    files[file] = files[file] or io.readfile(sources .. file .. ".lua"):gsub("\r", ""):split("\n")
    local comment, line = {}, debug.getinfo(f, "S").linedefined - 1
    while files[file][line]:find("^%s*%-%-%-") do
        table.insert(comment, 1, files[file][line]:trim())
        line = line - 1
    end
    return comment
end

local function parametersOf(f)
    local info, parameters = debug.getinfo(f, "u"), {}
    for index = 1, info.nparams do parameters[index] = debug.getlocal(f, index) end
    parameters[#parameters + 1] = info.isvararg and "..." or nil
    return parameters
end

local function resultOf(name, owner, key, isChained)
    for _, rule in ipairs(RESULTS) do
        if name:find(rule[1]) then return rule[2] end
    end
    if isChained then return "self" end
    if key:find("^create") or key == "getInstance" or key:find("^shared") then
        return owner and owner:find("^cc") and owner
    end
end

--- `owner` names the table that has the function, and `isClass` says that it is called with a colon.
local function emitFunction(owner, isClass, key, f)
    local isStatic, isChained = fileOf(f) == "runtime/classes", fileOf(f) == "framework/nodes" and upvalue(f, "method")
    f = isStatic and upvalue(f, "body") or type(isChained) == "function" and isChained or f
    local isBound = fileOf(f) == "runtime/calls" or fileOf(f) == "runtime/classes"
    if upvalue(f, "errors") and upvalue(f, "name") then return end
    local name = owner and owner .. (isClass and ":" or ".") .. key or key
    local parameters = (isBound or not fileOf(f)) and { "..." } or parametersOf(f)
    if isClass and not isStatic and parameters[1] ~= "..." then table.remove(parameters, 1) end
    local target = fileOf(f) == "api/support" and upvalue(f, "name")
    emit("")
    if target then emit("--- The same as `%s`.", target) end
    for _, line in ipairs(fileOf(f) and not isBound and not target and commentOf(f) or {}) do emit("%s", line) end
    -- Lua's forms leave arguments out freely.
    for _, parameter in ipairs(parameters) do
        if parameter ~= "..." then emit("---@param %s? any", parameter) end
    end
    local result = resultOf(name, isClass and owner, key, isChained)
    emit("---@return %s", result or "any")
    emit("function %s(%s) end", name, table.concat(parameters, ", "))
end

--- Tells a function that only calls Java, under the name that the processor's definitions have for it.
local function isGenerated(f, key)
    if fileOf(f) == "runtime/classes" then f = upvalue(f, "body") end
    return not f or fileOf(f) == "runtime/calls" and not (key:find("^_") or key:find("ToLua$") or key == "construct" or key == "createWithTwoActions")
end

local function literalOf(value)
    if type(value) == "table" then
        if rawget(value, ".isclass") or value.new then return nil end
        return value.x and "{ x = 0, y = 0 }" or value.width and "{ width = 0, height = 0 }" or value.r and "{ r = 0, g = 0, b = 0 }"
    end
    return type(value) == "string" and '""' or tostring(value)
end

local emitMembers

local function emitTable(name, t)
    local isBound, before = rawget(t, ".isclass"), #lines
    names[t] = name
    emit("\n---@class %s\n%s = {}", name, name)
    emitMembers(name, t, t ~= transition and (isBound or t.create or t.new or t.sharedNotificationCenter))
    if #lines == before + 1 then lines[#lines] = nil end
end

local function emitMember(owner, isClass, key, value, name)
    if type(value) == "function" then
        local isNoise = COUNTING[key] and not (owner == "cc.Node" or owner == "cc.Action" or owner == "cc.Animation")
        if fileOf(value) and not isNoise and not (isClass and isGenerated(value, key)) then emitFunction(owner, isClass, key, value) end
    elseif names[value] and names[value] ~= name then
        emit("%s = %s", name, names[value])
    elseif type(value) ~= "table" or literalOf(value) then
        emit("%s = %s", name, owner == "display" and type(value) == "number" and "0" or literalOf(value))
    else
        emitTable(name, value)
    end
end

function emitMembers(owner, t, isClass)
    for _, key in ipairs(sortedKeys(t)) do
        local value, name = rawget(t, key), owner and owner .. "." .. key or key
        local isLacking = type(value) == "table" and getmetatable(value) and not next(value)
        local isBoundConstant = rawget(t, ".isclass") and type(value) ~= "function" and not key:find("^DEBUGDRAW")
        if not (IGNORED:find(" " .. name .. " ", 1, true) or isLacking or isBoundConstant) then
            emitMember(owner, isClass, key, value, name)
        end
    end
end

function generate()
    for _, name in ipairs(NAMESPACES) do names[_G[name]] = name end
    for _, namespace in ipairs { cc, ccui } do
        for _, class in pairs(namespace) do
            if type(class) == "table" and rawget(class, ".isclass") then names[class] = tolua.type(class):match("%S+$") end
        end
    end
    emit("---@meta\n-- What Lua adds to the bound classes. Generated by GeneratedFilesTest. Do not edit.\n\n---@class cc\ncc = {}")
    emitMembers("cc", cc)
    emitMembers(nil, _G)
    for _, name in ipairs(LIBRARIES) do emitMembers(name, _G[name]) end
    return table.concat(lines, "\n") .. "\n"
end
