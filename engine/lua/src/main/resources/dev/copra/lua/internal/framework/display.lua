-- `display`: the screen's measures, scenes and layers. framework/sprites adds the rest.
local use = ...
local support = use "api/support"
local director = cc.Director:getInstance()
local view = director:getOpenGLView()

local display = {
    COLOR_WHITE = cc.c3b(255, 255, 255), COLOR_BLACK = cc.c3b(0, 0, 0),
    COLOR_RED = cc.c3b(255, 0, 0), COLOR_GREEN = cc.c3b(0, 255, 0), COLOR_BLUE = cc.c3b(0, 0, 255),
    AUTO_SIZE = 0, FIXED_SIZE = 1, LEFT_TO_RIGHT = 0, RIGHT_TO_LEFT = 1, TOP_TO_BOTTOM = 2, BOTTOM_TO_TOP = 3,
    CENTER = cc.p(0.5, 0.5), CENTER_TOP = cc.p(0.5, 1), CENTER_BOTTOM = cc.p(0.5, 0),
    LEFT_TOP = cc.p(0, 1), LEFT_CENTER = cc.p(0, 0.5), LEFT_BOTTOM = cc.p(0, 0),
    RIGHT_TOP = cc.p(1, 1), RIGHT_CENTER = cc.p(1, 0.5), RIGHT_BOTTOM = cc.p(1, 0),
    DEFAULT_TTF_FONT = "Arial", DEFAULT_TTF_FONT_SIZE = 32,
}
rawset(_G, "display", display)

local function measure()
    local size = director:getWinSize()
    local width, height = size.width, size.height
    local cx, cy = width / 2, height / 2
    table.merge(display, {
        sizeInPixels = view:getFrameSize(), contentScaleFactor = director:getContentScaleFactor(),
        size = cc.size(width, height), width = width, height = height, cx = cx, cy = cy,
        left = 0, right = width, bottom = 0, top = height, c_left = -cx, c_right = cx, c_bottom = -cy, c_top = cy,
        center = cc.p(cx, cy), top_center = cc.p(cx, height), top_bottom = cc.p(cx, 0),
        left_top = cc.p(0, height), left_center = cc.p(0, cy), left_bottom = cc.p(0, 0),
        right_top = cc.p(width, height), right_center = cc.p(width, cy), right_bottom = cc.p(width, 0),
    })
end

--- Takes { width, height, autoscale, callback }. The callback gets the frame's size, and may return other settings.
function display.setAutoScale(settings)
    settings = clone(settings)
    table.merge(settings, settings.callback and settings.callback(view:getFrameSize()) or {})
    local name = tostring(settings.autoscale):upper()
    local frame = view:getFrameSize()
    if name == "FILL_ALL" then
        view:setDesignResolutionSize(frame.width, frame.height, cc.ResolutionPolicy.EXACT_FIT)
    elseif cc.ResolutionPolicy[name] then
        view:setDesignResolutionSize(settings.width, settings.height, cc.ResolutionPolicy[name])
    else
        support.raise("autoscale is " .. name .. ". Use EXACT_FIT, NO_BORDER, SHOW_ALL, FIXED_HEIGHT or FIXED_WIDTH")
    end
    measure()
end

measure()
if type(rawget(_G, "CC_DESIGN_RESOLUTION")) == "table" then display.setAutoScale(CC_DESIGN_RESOLUTION) end

-- Scenes

--- "FADE" -> cc.TransitionFade, and so on.
display.SCENE_TRANSITIONS = {}
for name, class in pairs(cc) do
    local kind = name:match("^Transition(.+)")
    if kind and (rawget(class, ".isclass") == nil or use("runtime/classes").infos[class].createsBlank) then
        display.SCENE_TRANSITIONS[kind:upper()] = class
    end
end

function display.newScene(name, options)
    local scene = options and options.physics and cc.Scene:createWithPhysics() or cc.Scene:create()
    scene.name_ = name
    if options and options.transition then
        return display.wrapScene(scene, options.transition, options.time, options.more)
    end
    return scene
end

local function randomTransition()
    local available = {}
    for key, class in pairs(display.SCENE_TRANSITIONS) do
        if rawget(class, ".isclass") then available[#available + 1] = key end
    end
    table.sort(available)
    return available[math.random(#available)]
end

function display.wrapScene(scene, transition, seconds, more)
    local key = tostring(transition):upper()
    local class = display.SCENE_TRANSITIONS[key == "RANDOM" and randomTransition() or key]
    if not class then support.raise("there is no transition called " .. tostring(transition)) end
    return class:create(seconds or 0.2, scene, more)
end

function display.runScene(scene, transition, seconds, more)
    if not director:getRunningScene() then return director:replaceScene(scene) end
    director:replaceScene(transition and display.wrapScene(scene, transition, seconds, more) or scene)
end

function display.getRunningScene() return director:getRunningScene() end
function display.newNode() return cc.Node:create() end

--- Takes nothing; a colour and perhaps a size; or two colours and perhaps a vector.
function display.newLayer(color, second, third)
    if not color then return cc.Layer:create() end
    color = cc.convertColor(color, "4b")
    if not second then return cc.LayerColor:create(color) end
    if second.width then return cc.LayerColor:create(color, second.width, second.height) end
    return cc.LayerGradient:create(color, cc.convertColor(second, "4b"), third)
end

return display
