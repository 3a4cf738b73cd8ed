-- The director, the application, and the caches and stores that games reach through getInstance().
local use = ...
local support, standing = use "api/support", use "api/standing"
local Director, Application, FileUtils, GLView = cc.Director, cc.Application, cc.FileUtils, cc.GLView

--- Keeps the one object, so that asking costs no call and the script's fields on it last.
local function single(class, find)
    local instance
    find = find or class.getInstance
    function class.getInstance()
        instance = instance or find()
        return instance
    end
end

for _, class in ipairs { Director, Application, cc.TextureCache, cc.SpriteFrameCache, cc.AnimationCache, cc.SimpleAudioEngine } do
    single(class)
end
single(FileUtils, function() return Application:getInstance():getFileUtils() end)
single(cc.Preferences, function() return Director:getInstance():getPreferences() end)
cc.UserDefault = cc.Preferences

for _, name in ipairs { "getScheduler", "getActionManager", "getEventDispatcher" } do
    local find, instance = Director[name], nil
    Director[name] = function()
        instance = instance or find(Director:getInstance())
        return instance
    end
    cc.Node[name] = Director[name]
end

-- Director

local runWithScene = Director.runWithScene

function Director:runWithScene(scene)
    if standing.reloading then self:replaceScene(scene) else runWithScene(self, scene) end
end

Director.endToLua = Director["end"]
support.aliases(Director, { getSecondsPerFrame = "getDeltaTime" })

function Director:getWinSizeInPixels()
    local size, factor = self:getWinSize(), self:getContentScaleFactor()
    return cc.size(size.width * factor, size.height * factor)
end

--- Turns y down into y up, and back.
function Director:convertToGL(point)
    return cc.p(point.x, self:getWinSize().height - point.y)
end
Director.convertToUI = Director.convertToGL

local setClearColor = Director.setClearColor

function Director:setClearColor(color)
    return setClearColor(self, cc.convertColor(color, "4b"))
end

function Director:setOpenGLView(view)
    if view ~= self:getOpenGLView() then support.raise("a game has one view: the one that cc.GLViewImpl:create returns") end
end

-- The game has its view before any script runs, so creating one sets that one up.
local function view(title, rect, fullScreen)
    local only = Director:getInstance():getOpenGLView()
    only:setViewName(title)
    if rect then only:setFrameSize(rect.width, rect.height) end
    if fullScreen then only:setFullScreen(true) end
    return only
end

cc.GLViewImpl = GLView
support.statics(GLView, {
    create = function(title) return view(title) end,
    createWithRect = function(title, rect) return view(title, rect) end,
    createWithFullScreen = function(title) return view(title, nil, true) end,
})

-- Application

local LANGUAGES = "en zh fr it de es nl ru ko ja hu pt ar nb pl tr uk ro bg"

function Application:getCurrentLanguage()
    local code = self:getCurrentLanguageCode()
    return #code == 2 and ((LANGUAGES:find(code, 1, true) or 1) - 1) / 3 or cc.LANGUAGE_ENGLISH
end

-- Caches

support.aliases(cc.SpriteFrameCache, { addSpriteFrames = "addSpriteFramesWithFile", getSpriteFrame = "getSpriteFrameByName" })
support.aliases(cc.AnimationCache, { addAnimations = "addAnimationsWithFile" })

-- A game has its caches for good, so to destroy one empties it.
function cc.SpriteFrameCache.destroyInstance() cc.SpriteFrameCache:getInstance():removeSpriteFrames() end
function cc.TextureCache.destroyInstance() cc.TextureCache:getInstance():removeAllTextures() end
