-- Rows of rocks that march from side to side, and a step down at each turn.
local Wall = class("Wall", cc.Node)

local COLUMNS, ROWS, GAP, STEP = 8, 3, 80, 40
local TINTS = { cc.c3b(255, 255, 255), cc.c3b(170, 220, 255), cc.c3b(255, 190, 150) }

function Wall:ctor(wave)
    for row = 1, ROWS do
        for column = 1, COLUMNS do
            local rock = display.newSprite("shooter/rock-1.png", column * GAP, row * GAP):setColor(TINTS[row]):addTo(self)
            rock.points = 10 * row
            rock:rotate(47 * column + 110 * row):runAction(cc.RepeatForever:create(cc.RotateBy:create(4, column % 2 == 0 and 90 or -90)))
        end
    end
    self:move(0, display.height - (ROWS + 1.25) * GAP)

    local across, seconds = display.width - (COLUMNS + 1) * GAP, 3 / (0.75 + 0.25 * wave)
    local function march(x) return cc.MoveBy:create(seconds, cc.p(x, 0)), cc.MoveBy:create(0.2, cc.p(0, -STEP)) end
    local there, back = cc.Sequence:create(march(across)), cc.Sequence:create(march(-across))
    self:runAction(cc.RepeatForever:create(cc.Sequence:create(there, back)))
end

--- Returns the rock at a point of the screen.
function Wall:rockAt(point)
    point = self:convertToNodeSpace(point)
    for _, rock in ipairs(self:getChildren()) do
        if cc.pGetDistance(point, cc.p(rock:getPosition())) < rock:getContentSize().width / 2 then return rock end
    end
end

function Wall:lowestY()
    local lowest = math.huge
    for _, rock in ipairs(self:getChildren()) do lowest = math.min(lowest, rock:getPositionY()) end
    return self:getPositionY() + lowest
end

return Wall
