-- The ccui widgets, which in Lua name a frame of a sheet by a last argument, ccui.TextureResType.plistType.
local use = ...
local support, classes = use "api/support", use "runtime/classes"
local imageName, Button = support.imageName, ccui.Button

local function takesImage(class, method)
    local native = class[method]
    class[method] = function(self, name, resType) return native(self, imageName(name, resType)) end
end

local function threeImages(normal, pressed, disabled, resType)
    return imageName(normal, resType), imageName(pressed or "", resType), imageName(disabled or "", resType)
end

for _, method in ipairs { "loadTextureNormal", "loadTexturePressed", "loadTextureDisabled" } do takesImage(Button, method) end
takesImage(ccui.LoadingBar, "loadTexture")
takesImage(ccui.Slider, "loadBarTexture")
takesImage(ccui.Slider, "loadProgressBarTexture")

for class, method in pairs { [Button] = "loadTextures", [ccui.Slider] = "loadSlidBallTextures" } do
    local native = class[method]
    class[method] = function(self, ...) return native(self, threeImages(...)) end
end

local createButton = Button.create

support.statics(Button, {
    create = function(normal, pressed, ...)
        if type(pressed) == "function" then return createButton(normal, pressed) end
        if normal == nil or normal == "" then return createButton() end
        return createButton(threeImages(normal, pressed, ...))
    end,
})

support.aliases(Button, { getTitleRenderer = "getTitleLabel" })

local function isFile(font)
    return cc.FileUtils:getInstance():isFileExist(font)
end

local setTitleFontName, setFieldFontName = Button.setTitleFontName, ccui.TextField.setFontName

--- Takes a font's file, or the name of an installed one.
function Button:setTitleFontName(font)
    if isFile(font) then return setTitleFontName(self, font) end
    self:getTitleLabel():setSystemFontName(font)
    return self:setTitleFontSize(self:getTitleFontSize())
end

--- A name that is no file gives the engine's own font.
function ccui.TextField:setFontName(font)
    return setFieldFontName(self, isFile(font) and font or cc.Label.DEFAULT_FONT)
end

function Button:getTitleFontSize() return self:getTitleLabel():getFontSize() end
function Button:getTitleFontName() return self:getTitleLabel():getFontName() end

local createBar = ccui.LoadingBar.create

support.statics(ccui.LoadingBar, {
    create = function(image, resType, percent)
        if image == nil then return createBar() end
        if percent == nil then resType, percent = nil, resType end
        return createBar(imageName(image, resType), percent or 0)
    end,
})

local createField = ccui.TextField.create

support.statics(ccui.TextField, {
    create = function(placeHolder, font, size)
        if type(font) ~= "string" then return createField(placeHolder, font) end
        local field = createField()
        field:setPlaceHolder(placeHolder)
        field:setFontName(font)
        field:setFontSize(size)
        return field
    end,
})

local Scale9Sprite = classes.byName["ccui.Scale9Sprite"] or classes.byName["cc.Scale9Sprite"]
local createSliced = Scale9Sprite.create
cc.Scale9Sprite, ccui.Scale9Sprite = Scale9Sprite, Scale9Sprite

support.statics(Scale9Sprite, {
    create = function(first, second, ...)
        if type(first) ~= "table" then return createSliced(first, second, ...) end
        local sprite = createSliced(second)
        sprite:setCapInsets(first)
        return sprite
    end,
})

support.aliases(Scale9Sprite, { getPreferredSize = "getContentSize" })

-- A node has a method of this name too, which takes a listener.
for class, advice in pairs { [ccui.TextField] = "Use setOnChange", [ccui.ScrollView] = "Use setOnScroll" } do
    local lacking = support.lacking(classes.infos[class].name .. ":addEventListener", advice)
    function class:addEventListener(listener)
        if type(listener) == "function" then lacking() end
        return cc.Node.addEventListener(self, listener)
    end
end

local setIndex = setmetatableindex

--- Adds a widget that only shows something, and so is a label or a sprite. Returns what gives a node its methods.
local function addShown(name, methods)
    for method in ("setTouchEnabled addTouchEventListener addClickEventListener setScale9Enabled"):gmatch("%S+") do
        local lacking = support.lacking("ccui." .. name .. ":" .. method, "A ccui.Button has that")
        methods[method] = function(self, wanted)
            if wanted then lacking() end
            return self
        end
    end
    -- class() makes the objects of a subclass with __create.
    ccui[name] = { __create = function() return ccui[name]:create() end }
    return function(node)
        setIndex(node, methods)
        return node
    end
end

local function loadTexture(sprite, image, resType)
    sprite:initWithFile(imageName(image, resType))
    return sprite
end

local asText, asTextBMFont = addShown("Text", {}), addShown("TextBMFont", {})
local asImageView = addShown("ImageView", { loadTexture = loadTexture })

function ccui.Text:create(text, font, size)
    return asText(cc.LabelTTF:create(text or "", font or "", size or 20, cc.size(0, 0), cc.TEXT_ALIGNMENT_LEFT))
end

function ccui.TextBMFont:create(text, file)
    return asTextBMFont(cc.LabelBMFont:create(text, file))
end

function ccui.ImageView:create(image, resType)
    return asImageView(cc.Sprite:create(image ~= "" and imageName(image, resType) or nil))
end

support.aliases(cc.LabelTTF, {
    setTextAreaSize = "setDimensions",
    setTextHorizontalAlignment = "setHorizontalAlignment",
    setTextVerticalAlignment = "setVerticalAlignment",
})
