-- The scene: controls, hits, the score and the end.
local Gunship, Wall = require "Gunship", require "Wall"

local Battle = class("Battle", cc.Scene)

local DIRECTIONS = { [cc.KeyCode.KEY_LEFT_ARROW] = -1, [cc.KeyCode.KEY_RIGHT_ARROW] = 1 }

local function newLabel(text, size)
    return cc.Label:createWithTTF(text, cc.Label.DEFAULT_FONT, size)
end

function Battle:ctor()
    display.newSprite("shooter/sky.jpg", display.center):setContentSize(display.size):addTo(self)
    self.bullets = display.newNode():addTo(self)
    self.ship = Gunship:create(self.bullets):move(display.cx, 80):addTo(self)
    self.status = newLabel("", 28):align(display.LEFT_TOP, 16, display.top - 12):addTo(self, 1)
    self.score, self.wave = 0, 0
    self:nextWave()
    self:listen()
    self:onUpdate(handler(self, self.update))
end

function Battle:nextWave()
    if self.wall then self.wall:removeSelf() end
    self.wave = self.wave + 1
    self.wall = Wall:create(self.wave):addTo(self)
    self:addPoints(0)
end

function Battle:addPoints(points)
    self.score = self.score + points
    self.status:setString(("Wave %d   Score %d"):format(self.wave, self.score))
end

function Battle:listen()
    local ship, heading = self.ship, nil
    local function follow(touch)
        ship:steerAcross(touch:getLocation().x)
        return true
    end
    local touches = cc.EventListenerTouchOneByOne:create()
    touches:registerScriptHandler(follow, cc.Handler.EVENT_TOUCH_BEGAN)
    touches:registerScriptHandler(follow, cc.Handler.EVENT_TOUCH_MOVED)

    local keys = cc.EventListenerKeyboard:create()
    keys:registerScriptHandler(function(key)
        if DIRECTIONS[key] then
            heading = key
            ship:steerAcross(DIRECTIONS[key] * display.width)
        end
    end, cc.Handler.EVENT_KEYBOARD_PRESSED)
    keys:registerScriptHandler(function(key)
        if key == heading then ship:steerAcross(ship:getPositionX()) end
    end, cc.Handler.EVENT_KEYBOARD_RELEASED)

    for _, listener in ipairs { touches, keys } do
        self:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, ship)
    end
end

function Battle:update()
    for _, bullet in ipairs(self.bullets:getChildren()) do
        local at = cc.p(bullet:getPosition())
        local rock = self.wall:rockAt(at)
        if rock then
            bullet:removeSelf()
            rock:removeSelf()
            self:addPoints(rock.points)
            display.newSprite("shooter/spark.png", at):addTo(self):scaleTo { scale = 4, time = 0.3 }:fadeOut { time = 0.3, removeSelf = true }
            audio.playSound("platformer/coin.wav")
        end
    end
    if self.wall:getChildrenCount() == 0 then
        self:nextWave()
    elseif self.wall:lowestY() < self.ship.muzzle.y then
        self:lose()
    end
end

function Battle:lose()
    self:unscheduleUpdate()
    self.wall:stopAllActions()
    self.ship:removeSelf()
    audio.playSound("platformer/hurt.wav")

    local saves = cc.UserDefault:getInstance()
    saves:setIntegerForKey("best", math.max(self.score, saves:getIntegerForKey("best")))
    newLabel("Overrun! Your best is " .. saves:getIntegerForKey("best") .. ".", 44):move(display.cx, display.cy + 140):addTo(self, 1)
    local again = cc.MenuItemFont:create("Play again"):onClicked(function() display.runScene(Battle:create(), "fade", 0.5) end)
    cc.Menu:create(again):move(display.cx, display.cy + 70):addTo(self, 1):requestFocus()
end

return Battle
