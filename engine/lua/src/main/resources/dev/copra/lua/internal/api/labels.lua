-- Labels, whose trailing arguments are optional in Lua.
local use = ...
local support = use "api/support"
local Label, LabelTTF = cc.Label, cc.LabelTTF

local function boxed(create)
    return function(text, font, size, dimensions, horizontal, vertical)
        if not dimensions then return create(text, font, size) end
        return create(text, font, size, dimensions, horizontal or cc.TEXT_ALIGNMENT_LEFT, vertical or cc.VERTICAL_TEXT_ALIGNMENT_TOP)
    end
end

--- cocos2d-x takes a font's file that is missing for an installed font that is, and shows the default.
local function installed(font)
    local isFile = type(font) == "string" and (font:lower():find("%.[ot]tf$") or font:lower():find("%.ttc$"))
    if not isFile or cc.FileUtils:getInstance():isFileExist(font) then return font end
    support.warnOnce('There is no font "' .. font .. '" on the search paths, so the default stands in for it.')
    return ""
end

local createWithSystemFont = boxed(Label.createWithSystemFont)
local createWithTTF, createWithBMFont = boxed(Label.createWithTTF), Label.createWithBMFont

local function configure(label, config)
    support.state(label).ttfConfig = clone(config)
    if (config.outlineSize or 0) > 0 then label:enableOutline(cc.c4b(0, 0, 0, 255), config.outlineSize) end
end

support.statics(Label, {
    createWithSystemFont = function(text, font, size, dimensions, horizontal, vertical)
        return createWithSystemFont(text, installed(font), size, dimensions, horizontal, vertical)
    end,

    createWithTTF = function(config, text, alignment, maxLineWidth, ...)
        if type(config) ~= "table" then return createWithTTF(config, text, alignment, maxLineWidth, ...) end
        local label = createWithTTF(text, config.fontFilePath, config.fontSize or 12)
        label:setHorizontalAlignment(alignment or cc.TEXT_ALIGNMENT_LEFT)
        label:setMaxLineWidth(maxLineWidth or 0)
        configure(label, config)
        return label
    end,

    createWithBMFont = function(file, text, alignment, maxLineWidth)
        return createWithBMFont(file, text, alignment or cc.TEXT_ALIGNMENT_LEFT, maxLineWidth or 0)
    end,
})

function Label:setTTFConfig(config)
    self:setFontName(config.fontFilePath)
    self:setFontSize(config.fontSize or 12)
    configure(self, config)
    return true
end

function Label:getTTFConfig()
    local config = clone(support.state(self).ttfConfig or { outlineSize = 0 })
    config.fontFilePath, config.fontSize = self:getFontName(), self:getFontSize()
    return config
end

local enableOutline, enableShadow = Label.enableOutline, Label.enableShadow

function Label:enableOutline(color, size)
    return enableOutline(self, color, size and size > 0 and size or 1)
end

--- The blur radius that may follow has no effect in cocos2d-x either.
function Label:enableShadow(color, offset)
    return enableShadow(self, color, offset)
end

function Label:getWidth() return self:getDimensions().width end
function Label:getHeight() return self:getDimensions().height end
function Label:setWidth(width) return self:setDimensions(width, self:getDimensions().height) end
function Label:setHeight(height) return self:setDimensions(self:getDimensions().width, height) end

function Label:getStringLength()
    return select(2, self:getString():gsub("[^\128-\191]", ""))
end

support.aliases(Label, {
    getSystemFontName = "getFontName",
    getSystemFontSize = "getFontSize",
    getTextAlignment = "getHorizontalAlignment",
})

for class, name in pairs { [Label] = "setSystemFontName", [LabelTTF] = "setFontName" } do
    local native = class[name]
    class[name] = function(self, font) return native(self, installed(font)) end
end

--- Takes an offset and an opacity from 0 to 1, or what a cc.Label takes.
function LabelTTF:enableShadow(offset, opacity)
    if type(opacity) ~= "number" then return enableShadow(self, offset, opacity) end
    return enableShadow(self, cc.c4b(0, 0, 0, opacity * 255), offset)
end

local createLabelTTF = LabelTTF.create

support.statics(LabelTTF, {
    create = function(text, font, size, dimensions, horizontal, vertical)
        if text == nil then return createLabelTTF() end
        return boxed(createLabelTTF)(text, installed(font), size, dimensions, horizontal or cc.TEXT_ALIGNMENT_CENTER, vertical)
    end,
})

local createLabelBMFont = cc.LabelBMFont.create

support.statics(cc.LabelBMFont, {
    create = function(text, file, width, alignment)
        return createLabelBMFont(text, file, width and math.max(width, 0), alignment)
    end,
})

cc.LabelAtlas._create = cc.LabelAtlas.create
