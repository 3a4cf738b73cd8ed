-- The globals of 2.x: CCSprite is cc.Sprite, and kCCTextAlignmentLeft is cc.TEXT_ALIGNMENT_LEFT.
local use = ...
local G = _G

for name, value in pairs(cc) do
    local isClass = type(value) == "table" and (value[".isclass"] or rawget(value, "create"))
    if isClass and rawget(G, "CC" .. name) == nil then G["CC" .. name] = value end
end
CCEGLView, SimpleAudioEngine = cc.GLView, cc.SimpleAudioEngine
CCNodeRGBA, CCLayerRGBA = cc.Node, cc.Layer

local function camel(name)
    return (name:lower():gsub("_?(%w)(%w*)", function(first, rest) return first:upper() .. rest end))
end

for old, new in pairs {
    kCCTextAlignment = "TEXT_ALIGNMENT_",
    kCCVerticalTextAlignment = "VERTICAL_TEXT_ALIGNMENT_",
    kCCProgressTimerType = "PROGRESS_TIMER_TYPE_",
    kCCParticle = "PARTICLE_",
    kCCPositionType = "POSITION_TYPE_",
    kCCTransitionOrientation = "TRANSITION_ORIENTATION_",
    kCCTouches = "TOUCHES_",
    kLanguage = "LANGUAGE_",
    kTarget = "PLATFORM_OS_",
} do
    for name, value in pairs(cc) do
        if name:sub(1, #new) == new then G[old .. camel(name:sub(#new + 1))] = value end
    end
end
for name, value in pairs(cc.ResolutionPolicy) do G["kResolution" .. camel(name)] = value end
use("api/constants").spread(G, "GL_", gl)

kTargetMacOS = cc.PLATFORM_OS_MAC
kCCRepeatForever, kCCNodeTagInvalid, kCCActionTagInvalid = cc.REPEAT_FOREVER, cc.NODE_TAG_INVALID, cc.ACTION_TAG_INVALID
kCCMenuHandlerPriority, kCCMenuTouchPriority = -128, -128
kCCDirectorProjection2D, kCCDirectorProjection3D = cc.DIRECTOR_PROJECTION_2D, cc.DIRECTOR_PROJECTION_3D
kCCImageFormatJPEG, kCCImageFormatPNG, kCCLabelAutomaticWidth = cc.IMAGE_FORMAT_JPEG, cc.IMAGE_FORMAT_PNG, -1
for name, value in pairs(cc) do
    local format = name:match("^TEXTURE2_D_PIXEL_FORMAT_(RG.*)")
    if format then G["kCCTexture2DPixelFormat_" .. format:gsub("_", "")] = value end
end
kCCTexture2DPixelFormat_Default = kCCTexture2DPixelFormat_RGBA8888
CCTOUCHBEGAN, CCTOUCHMOVED, CCTOUCHENDED, CCTOUCHCANCELLED = "began", "moved", "ended", "cancelled"

CCLuaLog = print
