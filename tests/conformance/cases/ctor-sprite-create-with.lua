-- The createWith… factories of Sprite.
local function describe(label, sprite)
    local size, r = sprite:getContentSize(), sprite:getTextureRect()
    print(label, tolua.type(sprite) == "cc.Sprite", "size", size.width, size.height, "rect", r.x, r.y, r.width, r.height)
end
cc.SpriteFrameCache:getInstance():addSpriteFrames("res/atlas.plist")
local texture = cc.Director:getInstance():getTextureCache():addImage("res/stripes.png")
local frame = cc.SpriteFrameCache:getInstance():getSpriteFrame("trimmed.png")
describe("texture", cc.Sprite:createWithTexture(texture))
describe("texture-rect", cc.Sprite:createWithTexture(texture, cc.rect(4, 8, 16, 32)))
describe("frame", cc.Sprite:createWithSpriteFrame(frame))
describe("frame-name", cc.Sprite:createWithSpriteFrameName("walk3.png"))
describe("with-new", cc.Sprite:new(frame))
