-- Animate shows each frame for its delay, loops, reverses and restores; animations load from a plist.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
step(1)
local cache, frames = cc.SpriteFrameCache:getInstance(), {}
cache:addSpriteFrames("res/atlas.plist")
for i = 1, 4 do frames[i] = cache:getSpriteFrame("walk" .. i .. ".png") end
local function trial(label, action)
    local sprite, widths = cc.Sprite:createWithSpriteFrameName("plain.png"), {}
    scene:addChild(sprite)
    sprite:runAction(action)
    step(3)
    for i = 1, 14 do
        widths[i] = sprite:getContentSize().width
        step(6)
    end
    print(label, action:getDuration(), "widths", unpack(widths))
end
local walk = cc.Animation:createWithSpriteFrames(frames, 0.11)
print("animation", walk:getDuration(), walk:getDelayPerUnit(), walk:getTotalDelayUnits(), walk:getLoops(), walk:getRestoreOriginalFrame())
trial("once", cc.Animate:create(walk))
trial("reversed", cc.Animate:create(cc.Animation:createWithSpriteFrames(frames, 0.11)):reverse())
trial("two-loops", cc.Animate:create(cc.Animation:createWithSpriteFrames(frames, 0.11, 2)))
local built = cc.Animation:create()
built:addSpriteFrame(frames[4])
built:addSpriteFrameWithFile("res/disc.png")
built:setDelayPerUnit(0.2)
built:setRestoreOriginalFrame(true)
trial("restored", cc.Animate:create(built))
cc.AnimationCache:getInstance():addAnimations("res/animations.plist")
trial("from-plist", cc.Animate:create(cc.AnimationCache:getInstance():getAnimation("limp")))
