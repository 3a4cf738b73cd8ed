-- The constants of cocos2d-x 3.x. Where the engine has an enum for them, the numbers come from that.
local use = ...
local classes = use "runtime/classes"

local function numbered(first, names)
    local constants = {}
    for name in names:gmatch("%S+") do
        constants[name], first = first, first + 1
    end
    return constants
end

local function spread(target, prefix, constants)
    for name, value in pairs(constants) do target[prefix .. name] = value end
end

cc.Handler = numbered(0, [[
    NODE MENU_CLICKED CALLFUNC SCHEDULE TOUCHES KEYPAD ACCELEROMETER]])
spread(cc.Handler, "EVENT_", numbered(36, [[
    ACC CUSTIOM KEYBOARD_PRESSED KEYBOARD_RELEASED TOUCH_BEGAN TOUCH_MOVED TOUCH_ENDED TOUCH_CANCELLED
    TOUCHES_BEGAN TOUCHES_MOVED TOUCHES_ENDED TOUCHES_CANCELLED MOUSE_DOWN MOUSE_UP MOUSE_MOVE MOUSE_SCROLL SPINE
    PHYSICS_CONTACT_BEGIN PHYSICS_CONTACT_PRESOLVE PHYSICS_CONTACT_POSTSOLVE PHYSICS_CONTACT_SEPARATE FOCUS
    CONTROLLER_CONNECTED CONTROLLER_DISCONNECTED CONTROLLER_KEYDOWN CONTROLLER_KEYUP CONTROLLER_KEYREPEAT
    CONTROLLER_AXIS]]))
cc.Handler.EVENT_PHYSICS_CONTACT_SEPERATE = cc.Handler.EVENT_PHYSICS_CONTACT_SEPARATE

cc.EventCode = numbered(0, "BEGAN MOVED ENDED CANCELLED")
spread(cc, "TOUCHES_", numbered(0, "ALL_AT_ONCE ONE_BY_ONE"))
spread(cc.MouseButton, "BUTTON_", { LEFT = cc.MouseButton.LEFT, RIGHT = cc.MouseButton.RIGHT, MIDDLE = cc.MouseButton.MIDDLE })

spread(cc, "TEXT_ALIGNMENT_", cc.TextHAlignment)
spread(cc, "VERTICAL_TEXT_ALIGNMENT_", cc.TextVAlignment)
spread(cc, "GLYPHCOLLECTION_", numbered(0, "DYNAMIC NEHE ASCII CUSTOM"))
spread(cc, "PROGRESS_TIMER_TYPE_", cc.ProgressTimer.Type)
spread(cc, "PARTICLE_MODE_", cc.ParticleSystem.Mode)
spread(cc, "POSITION_TYPE_", cc.ParticleSystem.PositionType)
spread(cc, "TRANSITION_ORIENTATION_", cc.TransitionFlip.Orientation)
spread(cc, "TMX_ORIENTATION_", cc.TMXOrientation)
spread(cc, "PLATFORM_OS_", numbered(0, "WINDOWS LINUX MAC ANDROID IPHONE IPAD"))
spread(cc, "LANGUAGE_", numbered(0, [[
    ENGLISH CHINESE FRENCH ITALIAN GERMAN SPANISH DUTCH RUSSIAN KOREAN JAPANESE HUNGARIAN PORTUGUESE ARABIC
    NORWEGIAN POLISH TURKISH UKRAINIAN ROMANIAN BULGARIAN]]))

cc.PARTICLE_DURATION_INFINITY = cc.ParticleSystem.DURATION_INFINITY
cc.PARTICLE_START_SIZE_EQUAL_TO_END_SIZE = cc.ParticleSystem.START_SIZE_EQUAL_TO_END_SIZE
cc.PARTICLE_START_RADIUS_EQUAL_TO_END_RADIUS = cc.ParticleSystem.START_RADIUS_EQUAL_TO_END_RADIUS
cc.TMX_TILE_HORIZONTAL_FLAG = cc.TMXTileFlags.HORIZONTAL
cc.TMX_TILE_VERTICAL_FLAG = cc.TMXTileFlags.VERTICAL
cc.TMX_TILE_DIAGONAL_FLAG = cc.TMXTileFlags.DIAGONAL
cc.REPEAT_FOREVER = cc.Scheduler.REPEAT_FOREVER
cc.NODE_TAG_INVALID = cc.Node.INVALID_TAG
cc.ACTION_TAG_INVALID = cc.Action.INVALID_TAG
cc.IMAGE_FORMAT_JPEG, cc.IMAGE_FORMAT_PNG = 0, 1

spread(classes.namespace("gl"), "", cc.BlendFunc.Factor)
spread(gl, "", { NEAREST = 0x2600, LINEAR = 0x2601, REPEAT = 0x2901, CLAMP_TO_EDGE = 0x812F })

ccui.TextureResType = { localType = 0, plistType = 1 }
ccui.TouchEventType = { began = 0, moved = 1, ended = 2, canceled = 3 }
ccui.SliderEventType = { percentChanged = 0, slideBallDown = 1, slideBallUp = 2, slideBallCancel = 3 }
ccui.ScrollViewDir = { none = 0, vertical = 1, horizontal = 2, both = 3 }
ccui.LoadingBarDirection = ccui.LoadingBar.Direction

return { spread = spread }
