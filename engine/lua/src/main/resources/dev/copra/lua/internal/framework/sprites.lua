-- The part of `display` that makes sprites, frames and animations.
local use = ...
local support, display = use "api/support", use "framework/display"
local textures, frames, animations = cc.TextureCache:getInstance(), cc.SpriteFrameCache:getInstance(), cc.AnimationCache:getInstance()

local function newPlain(source, options)
    if source == nil then return cc.Sprite:create() end
    return cc.Sprite:create(source, options.rect)
end

local function newSliced(source, options)
    local Sliced = ccui.Scale9Sprite
    local isFrame = type(source) ~= "string" or source:sub(1, 1) == "#"
    local sprite = isFrame and Sliced:createWithSpriteFrame(type(source) == "string" and display.newSpriteFrame(source) or source)
        or Sliced:create(source, options.rect)
    if options.capInsets then sprite:setCapInsets(options.capInsets) end
    return sprite
end

--- Takes a file, a "#frame", a frame or a texture; then perhaps x and y; then perhaps { scale9, capInsets, rect, size }.
function display.newSprite(source, x, y, options)
    if type(x) == "table" and not x.x then x, y, options = nil, nil, x end
    options = options or {}
    local sprite = (options.scale9 or options.capInsets) and newSliced(source, options) or newPlain(source, options)
    if options.size then sprite:setContentSize(options.size) end
    if x then sprite:setPosition(x, y) end
    return sprite
end

--- Takes the name of a frame, with or without "#", or a file or texture and then a rect.
function display.newSpriteFrame(source, ...)
    if type(source) == "string" and (source:sub(1, 1) == "#" or ... == nil) then
        return frames:requireSpriteFrame((source:gsub("^#", "")))
    end
    return cc.SpriteFrame:create(source, ...)
end

function display.newFrames(pattern, first, count, reversed)
    local list = {}
    for i = 1, count do
        list[reversed and count + 1 - i or i] = frames:requireSpriteFrame(pattern:format(first + i - 1))
    end
    return list
end

--- Takes frames and the seconds for each, or the arguments of newFrames and then the seconds. Also returns a sprite.
function display.newAnimation(list, ...)
    local seconds = ...
    if type(list) == "string" then
        local first, count, reversed, last = ...
        if last == nil then reversed, last = false, reversed end
        list, seconds = display.newFrames(list, first, count, reversed), last
    end
    if #list == 0 then support.raise("display.newAnimation needs at least one frame") end
    return cc.Animation:createWithSpriteFrames(list, seconds or 1 / #list), cc.Sprite:createWithSpriteFrame(list[1])
end

function display.loadImage(name, callback)
    if callback then textures:addImageAsync(name, callback) else return textures:addImage(name) end
end

function display.loadSpriteFrames(sheet, image, callback)
    if not callback then return frames:addSpriteFramesWithFile(sheet, image) end
    textures:addImageAsync(image, function(texture)
        frames:addSpriteFramesWithFile(sheet, texture)
        callback(sheet, image)
    end)
end

function display.removeSpriteFrames(sheet, image)
    frames:removeSpriteFramesFromFile(sheet)
    if image then display.removeImage(image) end
end

function display.removeUnusedSpriteFrames()
    frames:removeUnusedSpriteFrames()
    textures:removeUnusedTextures()
end

function display.getImage(name) return textures:getTextureForKey(name) end
function display.removeImage(name) textures:removeTextureForKey(name) end
function display.removeSpriteFrame(name) frames:removeSpriteFrameByName(name) end
function display.setAnimationCache(name, animation) animations:addAnimation(animation, name) end
function display.getAnimationCache(name) return animations:getAnimation(name) end
function display.removeAnimationCache(name) animations:removeAnimation(name) end

display.setTexturePixelFormat = support.lacking("display.setTexturePixelFormat", "Textures are always RGBA")
