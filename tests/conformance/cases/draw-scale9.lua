-- Scale9Sprite keeps its corners and stretches its edges, with default and explicit cap insets.
require "cocos.init"
local scene = display.newScene()
display.runScene(scene)
step(1)
local function panel(x, y, width, height, insets)
    return display.newSprite("res/panel.png", x, y, { scale9 = true, capInsets = insets, size = cc.size(width, height) }):addTo(scene)
end
panel(50, 260, 48, 48)
panel(200, 260, 180, 48)
panel(50, 120, 40, 160)
panel(190, 130, 120, 100, cc.rect(6, 6, 36, 36))
panel(300, 40, 100, 60):align(display.LEFT_BOTTOM)
panel(390, 220, 110, 56):rotate(90)
step(1)
snapshot("draw-scale9")
