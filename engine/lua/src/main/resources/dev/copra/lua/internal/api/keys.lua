-- cc.KeyCode. Games compare keys with bare numbers too, so the engine's keys take the numbers of cocos2d-x 3.17.
local use = ...

-- In the order of their numbers, from 0. After "=" comes the engine's key, where it has another name.
local KEYS = [[
    NONE=UNKNOWN PAUSE SCROLL_LOCK PRINT=PRINT_SCREEN SYSREQ BREAK ESCAPE BACKSPACE TAB BACK_TAB RETURN CAPS_LOCK
    SHIFT=LEFT_SHIFT RIGHT_SHIFT CTRL=LEFT_CONTROL RIGHT_CTRL=RIGHT_CONTROL ALT=LEFT_ALT RIGHT_ALT MENU
    HYPER=LEFT_SUPER INSERT HOME PG_UP=PAGE_UP DELETE END PG_DOWN=PAGE_DOWN LEFT_ARROW=LEFT RIGHT_ARROW=RIGHT
    UP_ARROW=UP DOWN_ARROW=DOWN NUM_LOCK KP_PLUS=KEYPAD_ADD KP_MINUS=KEYPAD_SUBTRACT KP_MULTIPLY=KEYPAD_MULTIPLY
    KP_DIVIDE=KEYPAD_DIVIDE KP_ENTER=KEYPAD_ENTER KP_HOME KP_UP KP_PG_UP KP_LEFT KP_FIVE KP_RIGHT KP_END KP_DOWN
    KP_PG_DOWN KP_INSERT KP_DELETE F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 SPACE EXCLAM QUOTE NUMBER DOLLAR PERCENT
    CIRCUMFLEX AMPERSAND APOSTROPHE LEFT_PARENTHESIS RIGHT_PARENTHESIS ASTERISK PLUS COMMA MINUS PERIOD SLASH
    0 1 2 3 4 5 6 7 8 9 COLON SEMICOLON LESS_THAN EQUAL GREATER_THAN QUESTION AT CAPITAL_*
    LEFT_BRACKET BACK_SLASH=BACKSLASH RIGHT_BRACKET UNDERSCORE GRAVE *
    LEFT_BRACE BAR RIGHT_BRACE TILDE EURO POUND YEN MIDDLE_DOT SEARCH DPAD_LEFT DPAD_RIGHT DPAD_UP DPAD_DOWN
    DPAD_CENTER ENTER PLAY
]]

local codes, engineCodes, names = {}, {}, {}

local function add(name, engineName)
    codes["KEY_" .. name], engineCodes[engineName] = #names, #names
    names[#names + 1] = "KEY_" .. name
end

for entry in KEYS:gmatch("%S+") do
    local name, engineName = entry:match("^([^=]+)=?(.*)")
    if name:sub(-1) == "*" then
        for letter in ("ABCDEFGHIJKLMNOPQRSTUVWXYZ"):gmatch(".") do
            add(name:sub(1, -2) .. letter, name:sub(1, -2) .. letter)
        end
    else
        add(name, engineName ~= "" and engineName or name)
    end
end

for digit = 0, 9 do
    engineCodes["DIGIT_" .. digit], engineCodes["KEYPAD_" .. digit] = codes["KEY_" .. digit], codes["KEY_" .. digit]
end
engineCodes.BACK, engineCodes.RIGHT_SUPER = codes.KEY_ESCAPE, codes.KEY_HYPER
engineCodes.KEYPAD_DECIMAL, engineCodes.KEYPAD_EQUAL = codes.KEY_PERIOD, codes.KEY_EQUAL
codes.KEY_BACK, codes.KEY_LEFT_SHIFT = codes.KEY_ESCAPE, codes.KEY_SHIFT
codes.KEY_LEFT_CTRL, codes.KEY_LEFT_ALT = codes.KEY_CTRL, codes.KEY_ALT

use("runtime/calls").host.setKeyCodes(engineCodes)
local cc = use("runtime/classes").namespace("cc")
cc.KeyCode, cc.KeyCodeKey = codes, names
