-- Sprites, textures and particles by their Lua names.
local use = ...
local support = use "api/support"

function cc.Sprite:setDisplayFrameWithAnimationName(name, index)
    local frame = cc.AnimationCache:getInstance():requireAnimation(name):getFrames()[index + 1]
    if not frame then support.raise("the animation " .. name .. " has no frame " .. index) end
    self:setSpriteFrame(frame:getSpriteFrame())
end

function cc.Sprite:isFrameDisplayed(frame)
    return self:getTexture() == frame:getTexture() and cc.rectEqualToRect(self:getTextureRect(), frame:getRect())
end

--- Takes the two factors as a table or by themselves.
for class in pairs(use("runtime/classes").infos) do
    local setBlendFunc = rawget(class, "setBlendFunc")
    if setBlendFunc then
        function class:setBlendFunc(src, dst) return setBlendFunc(self, dst and cc.blendFunc(src, dst) or src) end
    end
end

--- The capacity that may follow is not needed: every sprite is batched.
for _, name in ipairs { "create", "createWithTexture" } do
    local create = cc.SpriteBatchNode[name]
    cc.SpriteBatchNode[name] = support.static(function(image) return create(image) end)
end

function cc.Texture2D:setTexParameters(minFilter, magFilter, wrapS, wrapT)
    if type(minFilter) == "table" then
        magFilter, wrapS, wrapT = minFilter.magFilter, minFilter.wrapS, minFilter.wrapT
    end
    if magFilter == gl.NEAREST then self:setAliasTexParameters() else self:setAntiAliasTexParameters() end
    self:setRepeating(wrapS == gl.REPEAT or wrapT == gl.REPEAT)
end

function cc.Texture2D:getContentSizeInPixels()
    return cc.size(self:getPixelsWide(), self:getPixelsHigh())
end

cc.ParticleSystemQuad = cc.ParticleSystem
support.aliases(cc.ParticleSystem, { start = "resetSystem", stop = "stopSystem" })
support.aliases(cc.ProgressTimer, { setReverseProgress = "setReverseDirection" })

local createStreak = cc.MotionStreak.create

support.statics(cc.MotionStreak, {
    create = function(fade, minSegment, ...)
        -- A negative length asks for a fifth of the stroke.
        return createStreak(fade, minSegment and minSegment < 0 and (...) / 5 or minSegment, ...)
    end,
})
