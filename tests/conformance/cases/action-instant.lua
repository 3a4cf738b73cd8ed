-- Instant actions take effect on the next frame; CallFunc passes its target and data.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
step(1)
local sprite = cc.Sprite:create("res/flag.png")
sprite:retain()
scene:addChild(sprite)
local function state()
    return ("%s %s %s %g %g %s"):format(sprite:isVisible(), sprite:isFlippedX(), sprite:isFlippedY(),
        sprite:getPositionX(), sprite:getPositionY(), sprite:getParent() == scene)
end
local function trial(label, action)
    sprite:runAction(action)
    local before = state()
    step(1)
    print(label, before, "->", state(), sprite:getNumberOfRunningActions())
end
trial("hide", cc.Hide:create())
trial("show", cc.Show:create())
trial("toggle", cc.ToggleVisibility:create())
trial("hide-reversed", cc.Hide:create():reverse())
trial("flip-x", cc.FlipX:create(true))
trial("flip-y", cc.FlipY:create(true))
trial("flip-x-reversed", cc.FlipX:create(true):reverse())
trial("place", cc.Place:create(cc.p(12, 34)))
local owner = { name = "owner" }
function owner:called(target, data) print("called", target == sprite, self.name, data.value) end
trial("call", cc.CallFunc:create(handler(owner, owner.called), { value = 5 }))
trial("remove-self", cc.RemoveSelf:create())
