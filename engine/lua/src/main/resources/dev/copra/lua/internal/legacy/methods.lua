-- The methods that 3.x renamed, by their 2.x names.
local use = ...
local support, collections = use "api/support", use "legacy/collections"
local aliases = support.aliases

function cc.Director.sharedDirector()
    if support.generation == 3 then support.generation = 2 end
    return cc.Director:getInstance()
end

for class, name in pairs {
    [cc.Application] = "sharedApplication",
    [cc.FileUtils] = "sharedFileUtils",
    [cc.TextureCache] = "sharedTextureCache",
    [cc.SpriteFrameCache] = "sharedSpriteFrameCache",
    [cc.AnimationCache] = "sharedAnimationCache",
    [cc.UserDefault] = "sharedUserDefault",
    [cc.SimpleAudioEngine] = "sharedEngine",
} do
    class[name] = class.getInstance
end

cc.SpriteFrameCache.purgeSharedSpriteFrameCache = cc.SpriteFrameCache.destroyInstance
cc.TextureCache.purgeSharedTextureCache = cc.TextureCache.destroyInstance

function cc.GLView.sharedOpenGLView()
    return cc.Director:getInstance():getOpenGLView()
end

aliases(cc.Node, {
    boundingBox = "getBoundingBox",
    getZOrder = "getLocalZOrder",
    setZOrder = "setLocalZOrder",
    getRotationX = "getRotationSkewX",
    getRotationY = "getRotationSkewY",
    setRotationX = "setRotationSkewX",
    setRotationY = "setRotationSkewY",
    numberOfRunningActions = "getNumberOfRunningActions",
    pauseSchedulerAndActions = "pause",
    resumeSchedulerAndActions = "resume",
    unscheduleAllSelectors = "unscheduleAllCallbacks",
    nodeToParentTransform = "getNodeToParentTransform",
    parentToNodeTransform = "getParentToNodeTransform",
    nodeToWorldTransform = "getNodeToWorldTransform",
    worldToNodeTransform = "getWorldToNodeTransform",
})

function cc.Node:getPositionLua()
    return ccp(self:getPositionX(), self:getPositionY())
end

aliases(cc.Sprite, {
    setFlipX = "setFlippedX",
    setFlipY = "setFlippedY",
    isFlipX = "isFlippedX",
    isFlipY = "isFlippedY",
    setDisplayFrame = "setSpriteFrame",
    displayFrame = "getSpriteFrame",
    getDisplayFrame = "getSpriteFrame",
})

aliases(cc.Action, { copy = "clone" })
aliases(cc.ActionManager, { numberOfRunningActionsInTarget = "getNumberOfRunningActionsInTarget" })
aliases(cc.Animation, { addSpriteFrameWithFileName = "addSpriteFrameWithFile" })
aliases(cc.AnimationCache, { animationByName = "getAnimation", removeAnimationByName = "removeAnimation" })
aliases(cc.SpriteFrameCache, { spriteFrameByName = "getSpriteFrameByName" })
aliases(cc.TextureCache, { textureForKey = "getTextureForKey" })
aliases(cc.FileUtils, { fullPathFromRelativePath = "fullPathForFilename", getWriteablePath = "getWritablePath" })
aliases(cc.MenuItemToggle, { selectedItem = "getSelectedItem" })
aliases(cc.Label, { setCString = "setString" })

-- Tile maps

aliases(cc.TMXTiledMap, { layerNamed = "getLayer", objectGroupNamed = "getObjectGroup" })
aliases(cc.TMXLayer, { tileAt = "getTileAt", positionAt = "getPositionAt" })

function cc.TMXLayer:tileGIDAt(cell)
    return (self:getTileGIDAt(cell))
end

for _, class in ipairs { cc.TMXTiledMap, cc.TMXLayerNode } do
    function class:propertyNamed(name)
        local value = self:getProperty(name)
        return value and collections.box(value)
    end
end

local function dictionaryOrNil(values)
    return next(values) and collections.dictionaryOf(values) or nil
end

function cc.TMXTiledMap:propertiesForGID(gid) return dictionaryOrNil(self:getPropertiesForGID(gid)) end
function cc.TMXObjectGroup:objectNamed(name) return dictionaryOrNil(self:getObject(name)) end

local getObjects = cc.TMXObjectGroup.getObjects

function cc.TMXObjectGroup:getObjects()
    local objects = getObjects(self)
    if support.generation == 2 then
        for i, object in ipairs(objects) do objects[i] = collections.dictionaryOf(object) end
    end
    return objects
end
