-- CCArray and its kin. An array is a Lua list with methods, and so is every list that the engine returns.
local use = ...
local support, objects = use "api/support", use "runtime/objects"

local function newClass()
    local methods = {}
    -- The collector owns them.
    local function itself(self) return self end
    methods.retain, methods.release, methods.autorelease = itself, itself, itself
    return methods, { __index = methods }
end

local Array, arrays = newClass()
objects.valueMetatables[0] = arrays

local function position(array, index, last)
    if type(index) ~= "number" or index < 0 or index > last then
        support.raise("the index " .. tostring(index) .. " is outside a CCArray of " .. #array)
    end
    return index + 1
end

function Array:count() return #self end
function Array:objectAtIndex(index) return self[position(self, index, #self - 1)] end
function Array:lastObject() return self[#self] end
function Array:randomObject() return self[1] and self[math.random(#self)] end
function Array:containsObject(object) return Array.indexOfObject(self, object) >= 0 end
function Array:addObject(object) self[#self + 1] = object end
function Array:insertObject(object, index) table.insert(self, position(self, index, #self), object) end
function Array:replaceObjectAtIndex(index, object) self[position(self, index, #self - 1)] = object end
function Array:removeObjectAtIndex(index) table.remove(self, position(self, index, #self - 1)) end
function Array:removeLastObject() self[#self] = nil end

function Array:indexOfObject(object)
    for i, item in ipairs(self) do
        if item == object then return i - 1 end
    end
    return -1
end

function Array:addObjectsFromArray(other)
    for i = 1, #other do self[#self + 1] = other[i] end
end

function Array:removeObject(object)
    local index = Array.indexOfObject(self, object)
    if index >= 0 then table.remove(self, index + 1) end
end

function Array:removeAllObjects()
    for i = #self, 1, -1 do self[i] = nil end
end

function Array:exchangeObjectAtIndex(one, other)
    one, other = position(self, one, #self - 1), position(self, other, #self - 1)
    self[one], self[other] = self[other], self[one]
end

function Array:reverseObjects()
    for i = 1, math.floor(#self / 2) do self[i], self[#self + 1 - i] = self[#self + 1 - i], self[i] end
end

Array.addControlPoint, Array.add, Array.getControlPointAtIndex = Array.addObject, Array.addObject, Array.objectAtIndex

local function array(...) return setmetatable({ ... }, arrays) end

CCArray, CCPointArray = {}, {}
function CCArray:create() return array() end
function CCArray:createWithObject(object) return array(object) end
CCArray.createWithCapacity, CCPointArray.create = CCArray.create, CCArray.create

function CCArray:createWithArray(other)
    local copy = array()
    copy:addObjectsFromArray(other)
    return copy
end

-- Boxed values

local Box, boxes = newClass()

function Box:getValue() return self.value end
function Box:getCString() return tostring(self.value) end
function Box:length() return #self:getCString() end
function Box:doubleValue() return tonumber(self.value) or 0 end
function Box:intValue() return (math.modf(self:doubleValue())) end
function Box:boolValue() return self.value and self.value ~= "" and self.value ~= "0" and self.value ~= "false" end
Box.floatValue, Box.uintValue = Box.doubleValue, Box.intValue

local function box(value) return setmetatable({ value = value }, boxes) end

for _, name in ipairs { "CCString", "CCInteger", "CCFloat", "CCDouble", "CCBool" } do
    _G[name] = { create = function(_, value) return box(value) end }
end

-- Dictionaries

local Dictionary, dictionaries = newClass()

function Dictionary:setObject(object, key) self.entries[key] = object end
function Dictionary:objectForKey(key) return self.entries[key] end
function Dictionary:valueForKey(key) return self.entries[key] or box("") end
function Dictionary:removeObjectForKey(key) self.entries[key] = nil end
function Dictionary:removeAllObjects() self.entries = {} end
function Dictionary:count() return #self:allKeys() end

function Dictionary:allKeys()
    local keys = array()
    for key in pairs(self.entries) do keys:addObject(box(key)) end
    return keys
end

CCDictionary = {}
function CCDictionary:create() return setmetatable({ entries = {} }, dictionaries) end

-- Files

--- Returns what a property list holds as arrays, dictionaries and boxed values.
local function collected(value)
    if type(value) ~= "table" then return box(value) end
    local isList = getmetatable(value) == arrays
    local collection = isList and array() or CCDictionary:create()
    for key, item in pairs(value) do (isList and collection or collection.entries)[key] = collected(item) end
    return collection
end

local function fromPropertyList(_, name)
    local files = cc.FileUtils:getInstance()
    return files:isFileExist(name) and collected(files:getValueMapFromFile(name)) or nil
end
CCArray.createWithContentsOfFile, CCDictionary.createWithContentsOfFile = fromPropertyList, fromPropertyList

function CCString:createWithContentsOfFile(name)
    return box(cc.FileUtils:getInstance():getStringFromFile(name))
end

return {
    box = box,

    --- Returns a table of plain values as a CCDictionary of boxed ones.
    dictionaryOf = function(values)
        local dictionary = CCDictionary:create()
        for key, value in pairs(values) do dictionary:setObject(box(value), key) end
        return dictionary
    end,
}
