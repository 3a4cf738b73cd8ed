local ship = game.Ship:createWithSpeed(120)

local Ace = class("Ace", game.Ship)
function Ace:ctor() self:initWithSpeed(240) end
function Ace:fire() Ace.super.fire(self) end      -- Java calls this too
local ace = Ace:create()

function worked()
    return ship.speed == 120 and ace.speed == 240 and pcall(ace.fire, ace)
end
