-- The Java class Rocket, which flies and keeps the beat of the guns, with a weapon.
local Gunship = class("Gunship", game.Rocket)

local BULLET_SPEED = 700

--- `bullets` is the node that the shots fly in.
function Gunship:ctor(bullets)
    self:initWithSpeed(480)
    self.bullets = bullets
    display.newSprite("shooter/flame.png", self:getContentSize().width / 2, -12):addTo(self, -1)
end

--- Java calls this twice a second.
function Gunship:fire()
    Gunship.super.fire(self)
    for _, side in ipairs { -22, 22 } do
        display.newSprite("shooter/bullet.png", self.muzzle.x + side, self.muzzle.y - 20)
            :addTo(self.bullets)
            :moveBy { y = display.height, time = display.height / BULLET_SPEED, removeSelf = true }
    end
end

function Gunship:steerAcross(x)
    self:steerTo(cc.p(cc.clampf(x, 40, display.width - 40), self:getPositionY()))
end

return Gunship
