-- In the 2.x style: plain, rotated, trimmed and rotated-trimmed frames, unflipped and flipped in x, y and both.
local scene = CCScene:create()
CCDirector:sharedDirector():runWithScene(scene)
step(1)
CCSpriteFrameCache:sharedSpriteFrameCache():addSpriteFramesWithFile("res/atlas.plist")
for row, name in ipairs { "plain", "rotated", "trimmed", "both" } do
    for column = 0, 3 do
        local sprite = CCSprite:createWithSpriteFrameName(name .. ".png")
        sprite:setPosition(ccp(75 + column * 110, 275 - (row - 1) * 76))
        sprite:setFlipX(column % 2 == 1)
        sprite:setFlipY(column >= 2)
        scene:addChild(sprite)
    end
end
step(1)
snapshot("draw-atlas-frames")
