-- Normal, additive, multiply, screen and opaque blending of a premultiplied sprite, plain and tinted.
local scene = cc.Scene:create()
cc.Director:getInstance():runWithScene(scene)
step(1)
local modes = {
    { gl.ONE, gl.ONE_MINUS_SRC_ALPHA }, { gl.SRC_ALPHA, gl.ONE }, { gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA },
    { GL_ONE, GL_ONE_MINUS_SRC_COLOR }, { GL_ONE, GL_ZERO },
}
for column, mode in ipairs(modes) do
    for row, y in ipairs { 220, 100 } do
        local x = 56 + (column - 1) * 92
        scene:addChild(cc.LayerColor:create(cc.c4b(150, 60, 140, 255), 84, 84):setPosition(x - 42, y - 42))
        local disc = cc.Sprite:create("res/disc.png"):setPosition(x, y)
        if row == 1 then
            disc:setBlendFunc(cc.blendFunc(mode[1], mode[2]))
        else
            disc:setColor(cc.c3b(120, 255, 120)):setOpacity(170):setBlendFunc(mode[1], mode[2])
        end
        scene:addChild(disc)
    end
end
step(1)
snapshot("draw-blend")
