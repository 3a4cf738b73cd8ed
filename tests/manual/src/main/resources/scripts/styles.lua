local sprite = cc.Sprite:create("ship.png")                  -- 3.x
sprite:runAction(cc.MoveBy:create(1, cc.p(100, 0)))

local scene = CCScene:create()                               -- 2.x
scene:addChild(sprite)
CCDirector:sharedDirector():runWithScene(scene)

function worked()
    return sprite:getPositionX() == 100
end
