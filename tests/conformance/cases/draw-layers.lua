-- With the framework: LayerColor (opaque, translucent, rotated on its centre) and LayerGradient along several vectors.
require "cocos.init"
local scene = display.newScene()
display.runScene(scene)
step(1)
local function place(x, y, ...)
    return display.newLayer(...):setContentSize(96, 80):move(x, y):addTo(scene)
end
local red, blue = cc.c3b(255, 40, 0), cc.c4b(0, 80, 255, 255)
place(20, 210, red)
place(70, 180, cc.c4b(0, 255, 120, 128))
place(220, 200, cc.c4b(250, 220, 40, 255)):rotate(30)
place(360, 200, blue):setScale(0.5, 1.25)
place(15, 40, red, blue)
place(133, 40, red, blue, cc.p(1, 0))
place(251, 40, red, blue, cc.p(0, 1))
place(369, 40, display.COLOR_WHITE, cc.c4b(255, 255, 255, 40), cc.p(-1, 0))
step(1)
snapshot("draw-layers")
