-- Window size, visible area and scale under the five resolution policies in a 480x320 frame.
require "cocos.init"
local director = cc.Director:getInstance()
local view = director:getOpenGLView()
print("start", display.width, display.height, view:getFrameSize().width, view:getFrameSize().height, view:getScaleX())
for _, design in ipairs { cc.size(960, 256), cc.size(240, 640) } do
    for _, policy in ipairs { "EXACT_FIT", "NO_BORDER", "SHOW_ALL", "FIXED_HEIGHT", "FIXED_WIDTH" } do
        display.setAutoScale { width = design.width, height = design.height, autoscale = policy }
        local origin, size, window = director:getVisibleOrigin(), director:getVisibleSize(), director:getWinSize()
        print(policy, design.width, design.height, "window", window.width, window.height, display.width, display.height)
        print(policy, "visible", origin.x, origin.y, size.width, size.height, "percent", view:getScaleX() * 100, view:getScaleY() * 100)
        print(policy, "centre", display.cx, display.cy, "top-left", origin.x, origin.y + size.height)
    end
end
