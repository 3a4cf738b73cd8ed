-- Settings of cocos2d-x's renderer, which games make as they start. Those that would change the picture are errors.
local use = ...
local support = use "api/support"
local Director, Texture = cc.Director, cc.Texture2D

cc.DIRECTOR_PROJECTION2_D, cc.DIRECTOR_PROJECTION3_D, cc.DIRECTOR_PROJECTION_CUSTOM = 0, 1, 2
cc.DIRECTOR_PROJECTION_2D, cc.DIRECTOR_PROJECTION_3D = 0, 1

--- The two standard projections show a flat scene alike.
function Director:setProjection(projection)
    if projection ~= cc.DIRECTOR_PROJECTION_2D and projection ~= cc.DIRECTOR_PROJECTION_3D then
        support.lacking("A custom projection")()
    end
    support.state(self).projection = projection
    return self
end

function Director:getProjection()
    return support.state(self).projection or cc.DIRECTOR_PROJECTION_3D
end

function Director:setDepthTest(enabled)
    if enabled then support.lacking("The depth test", "Order nodes with setLocalZOrder")() end
    return self
end

for name, number in pairs { AUTO = 0, DEFAULT = 0, RGB_A8888 = 2, RG_B888 = 3, RG_B565 = 4, RGB_A4444 = 8, RG_B5_A1 = 9 } do
    cc["TEXTURE2_D_PIXEL_FORMAT_" .. name] = number
end

local format = cc.TEXTURE2_D_PIXEL_FORMAT_RGB_A8888

support.statics(Texture, {
    --- The smaller formats only save memory. Textures keep all their bits.
    setDefaultAlphaPixelFormat = function(wanted) format = wanted end,
    getDefaultAlphaPixelFormat = function() return format end,
})
