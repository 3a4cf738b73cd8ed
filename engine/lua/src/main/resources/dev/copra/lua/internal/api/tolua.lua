-- The tolua helpers, and what is left of reference counting.
local use = ...
local classes, objects, support = use "runtime/classes", use "runtime/objects", use "api/support"
local host = use("runtime/calls").host

local retained = {}

local function retain(object)
    support.state(object)
    retained[object] = (retained[object] or 0) + 1
    return object
end

local function release(object)
    retained[object] = (retained[object] or 0) > 1 and retained[object] - 1 or nil
    return object
end

local function getReferenceCount(object)
    return 1 + (retained[object] or 0)
end

for class, info in pairs(classes.infos) do
    if not info.parent and not objects.fields[info.number] then
        class.retain, class.release = class.retain or retain, class.release or release
        class.getReferenceCount = getReferenceCount
        -- The script's own hold lasts as long as it likes, so handing one over changes nothing.
        function class.autorelease(object) return object end
    end
end

tolua = {}

--- Games ask this to learn whether a node is gone, so it is true where cocos2d-x would have freed the node.
function tolua.isnull(value)
    if not objects.ids[value or false] then return true end
    if not classes.isA(value, cc.Node) then return false end
    while value do
        if retained[value] or not host.isCleanedUp(value) then return false end
        value = cc.Node.getParent(value)
    end
    return true
end

function tolua.type(value)
    local info = classes.infos[classes.of(value) or value or false]
    if not info then return type(value) end
    local name = support.generation == 2 and info.name:gsub("^cc%.", "CC") or info.name
    return type(value) == "table" and "class " .. name or name
end

local function classNamed(name)
    local class = _G
    for key in name:gmatch("[^.]+") do class = type(class) == "table" and rawget(class, key) end
    return classes.infos[class or false] and class or classes.byName["cc." .. name]
end

function tolua.iskindof(value, name)
    local class = classNamed(name)
    return class ~= nil and classes.isA(value, class)
end

--- Every object has its own class already.
function tolua.cast(value) return value end

function tolua.getpeer(object) return objects.peers[object] end

function tolua.setpeer(object, peer)
    if not objects.ids[object or false] then support.raise("tolua.setpeer needs an object of the engine") end
    objects.setPeer(object, peer)
end

-- The collector owns every object, whoever claims to.
function tolua.takeownership(object) return objects.ids[object] ~= nil end
tolua.releaseownership = tolua.takeownership
