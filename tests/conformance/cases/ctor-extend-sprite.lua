-- class() over three levels of Sprite: ctor and super chains, an inherited ctor, overrides, iskindof.
local Unit = class("Unit", cc.Sprite)
Unit.health = 10
function Unit:ctor(file, name)
    self:initWithFile(file)
    self:setName(name)
    print("Unit.ctor", name, self:getContentSize().width)
end
function Unit:describe(prefix) return prefix .. " unit" end
function Unit:setOpacity(value) cc.Sprite.setOpacity(self, math.min(value, 200)) end

local Soldier = class("Soldier", Unit)
function Soldier:ctor(name)
    print("Soldier.ctor in")
    Soldier.super.ctor(self, "res/flag.png", name)
    self.health = self.health + 5
    print("Soldier.ctor out")
end
function Soldier:describe(prefix) return Soldier.super.describe(self, prefix .. " armed") .. " soldier" end

local Captain = class("Captain", Soldier)
function Captain:ctor()
    Captain.super.ctor(self, "captain")
    self:setPositionX(40)
end
function Captain:describe(prefix)
    local first = Captain.super.describe(self, prefix)
    self:setOpacity(255)
    return first .. " / " .. Captain.super.describe(self, "again")
end

local Recruit = class("Recruit", Soldier)
Recruit.health = 1

local captain, recruit = Captain:create(), Recruit.new("recruit")
print(captain:describe("a"))
print(recruit:describe("b"))
print("fields", captain.health, recruit.health, Unit.health, captain:getPositionX(), captain:getOpacity(), recruit:getName())
for _, o in ipairs { captain, recruit, cc.Sprite:create() } do
    print("instanceof", iskindof(o, "Captain"), iskindof(o, "Soldier"), iskindof(o, "Unit"),
        iskindof(o, "cc.Sprite"), iskindof(o, "cc.Node"), iskindof(o, "cc.Layer"))
end
local parent = cc.Node:create()
parent:addChild(captain)
print("identity", parent:getChildByName("captain") == captain, parent:getChildren()[1].health)
