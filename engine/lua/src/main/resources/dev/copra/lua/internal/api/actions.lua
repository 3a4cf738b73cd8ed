-- The forms in which Lua creates actions, where they are not Java's.
local use = ...
local support = use "api/support"

local createCallFuncN = cc.CallFuncN.create

--- The function gets the node that runs the action, and the table that was given with it.
support.statics(cc.CallFunc, {
    create = function(callback, data)
        if data == nil then return createCallFuncN(callback) end
        support.checkFunction(callback, "cc.CallFunc:create")
        return createCallFuncN(function(node) callback(node, data) end)
    end,
})

for _, class in ipairs { cc.Sequence, cc.Spawn } do
    class.createWithTwoActions = class.create
end

--- Takes the three points as a list, or as the fields of a ccBezierConfig.
for _, class in ipairs { cc.BezierBy, cc.BezierTo } do
    local create = class.create
    class.create = support.static(function(duration, points, ...)
        if select("#", ...) > 0 or type(points) ~= "table" then return create(duration, points, ...) end
        return create(duration, points[1] or points.controlPoint_1, points[2] or points.controlPoint_2, points[3] or points.endPosition)
    end)
end

local createRemoveSelf = cc.RemoveSelf.create

support.statics(cc.RemoveSelf, {
    create = function(cleanup)
        if cleanup ~= false then return createRemoveSelf() end
        return createCallFuncN(function(node) cc.Node.removeFromParent(node, false) end)
    end,
})
