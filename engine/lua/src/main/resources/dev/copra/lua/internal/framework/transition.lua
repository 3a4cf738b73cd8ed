-- `transition`: actions from tables of options, such as { x = 10, time = 1, easing = "backOut", onComplete = f }.
local use = ...
local support = use "api/support"

local transition = {}
rawset(_G, "transition", transition)

--- "BACKOUT" -> cc.EaseBackOut, and so on.
local EASINGS = {}
for name, class in pairs(cc) do
    if name:find("^Ease") then EASINGS[name:sub(5):upper()] = class end
end
local RATES = { IN = 1, OUT = 1, INOUT = 1 }

function transition.newEasing(action, name, more)
    name = tostring(name):upper()
    if not EASINGS[name] then support.raise("there is no easing called " .. name) end
    return EASINGS[name]:create(action, more or RATES[name])
end

function transition.sequence(actions)
    return actions[2] and cc.Sequence:create(actions) or actions[1]
end

function transition.spawn(actions)
    return actions[2] and cc.Spawn:create(actions) or actions[1]
end

--- Surrounds an action with what the options ask for: easing, delay, onComplete and removeSelf.
function transition.create(action, options)
    options = options or {}
    local easing, steps = options.easing, {}
    if type(easing) == "table" then
        action = transition.newEasing(action, unpack(easing))
    elseif easing then
        action = transition.newEasing(action, easing)
    end
    if (options.delay or 0) > 0 then steps[1] = cc.DelayTime:create(options.delay) end
    steps[#steps + 1] = action
    if options.onComplete then steps[#steps + 1] = cc.CallFunc:create(options.onComplete) end
    if options.removeSelf then steps[#steps + 1] = cc.RemoveSelf:create() end
    return transition.sequence(steps)
end

function transition.execute(target, action, options)
    return target:runAction(transition.create(action, options))
end

local function scales(options, x, y)
    return options.time, options.scale or options.scaleX or x, options.scale or options.scaleY or y
end

local ACTIONS = {
    moveTo = function(node, o) return cc.MoveTo:create(o.time, o.x or node:getPositionX(), o.y or node:getPositionY()) end,
    moveBy = function(_, o) return cc.MoveBy:create(o.time, o.x or 0, o.y or 0) end,
    fadeIn = function(_, o) return cc.FadeIn:create(o.time) end,
    fadeOut = function(_, o) return cc.FadeOut:create(o.time) end,
    fadeTo = function(_, o) return cc.FadeTo:create(o.time, cc.clampf(o.opacity or 0, 0, 255)) end,
    scaleTo = function(node, o) return cc.ScaleTo:create(scales(o, node:getScaleX(), node:getScaleY())) end,
    scaleBy = function(_, o) return cc.ScaleBy:create(scales(o, 1, 1)) end,
    rotateTo = function(node, o) return cc.RotateTo:create(o.time, o.rotation or o.rotate or node:getRotation()) end,
    rotateBy = function(_, o) return cc.RotateBy:create(o.time, o.rotation or o.rotate or 0) end,
}

for name, newAction in pairs(ACTIONS) do
    transition[name] = function(node, options) return transition.execute(node, newAction(node, options), options) end
    cc.Node[name] = function(node, options)
        transition[name](node, options)
        return node
    end
end

function transition.removeAction(action)
    if action then cc.Director:getInstance():getActionManager():removeAction(action) end
end

function transition.stopTarget(node) node:stopAllActions() end
function transition.pauseTarget(node) node:getActionManager():pauseTarget(node) end
function transition.resumeTarget(node) node:getActionManager():resumeTarget(node) end

--- The options are showDelay, delay, hide, removeSelf and onComplete.
function cc.Sprite:playAnimationOnce(animation, options)
    options = options or {}
    local steps = {}
    if options.showDelay then
        self:setVisible(false)
        steps = { cc.DelayTime:create(options.showDelay), cc.Show:create() }
    end
    if (options.delay or 0) > 0 then steps[#steps + 1] = cc.DelayTime:create(options.delay) end
    steps[#steps + 1] = cc.Animate:create(animation)
    if options.hide then steps[#steps + 1] = cc.Hide:create() end
    if options.onComplete then steps[#steps + 1] = cc.CallFunc:create(options.onComplete) end
    if options.removeSelf then steps[#steps + 1] = cc.RemoveSelf:create() end
    return self:runAction(transition.sequence(steps))
end

function cc.Sprite:playAnimationForever(animation)
    return self:runAction(cc.RepeatForever:create(cc.Animate:create(animation)))
end
