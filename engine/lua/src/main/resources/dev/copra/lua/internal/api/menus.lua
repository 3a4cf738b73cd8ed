-- Menus and their tap handlers.
local use = ...
local support = use "api/support"
local Menu, MenuItem = cc.Menu, cc.MenuItem

function MenuItem:registerScriptTapHandler(handler)
    support.checkFunction(handler, "registerScriptTapHandler")
    self:setCallback(function(item) handler(item:getTag(), item) end)
end

function MenuItem:unregisterScriptTapHandler()
    self:setCallback(nil)
end

local createImage, createSprite = cc.MenuItemImage.create, cc.MenuItemSprite.create

local function named(image)
    return image ~= "" and image or nil
end

support.statics(cc.MenuItemImage, {
    create = function(normal, selected, disabled, callback)
        if not named(normal) then return createImage() end
        if type(disabled) == "function" then disabled, callback = nil, disabled end
        return createImage(normal, named(selected), named(disabled), callback)
    end,
})

support.statics(cc.MenuItemToggle, {
    create = function(...)
        return cc.MenuItemToggle:createWithItems(nil, { ... })
    end,
})

support.statics(cc.MenuItemSprite, {
    create = function(normal, selected, disabled, callback)
        if type(disabled) == "function" then disabled, callback = nil, disabled end
        -- A node can be shown once, and the normal one stands in for the others anyway.
        if selected == normal then selected = nil end
        if disabled == normal then disabled = nil end
        return createSprite(normal, selected, disabled, callback)
    end,
})

cc.MenuItemAtlasFont = {}

function cc.MenuItemAtlasFont:create(...)
    return cc.MenuItemLabel:create(cc.LabelAtlas:create(...))
end

-- A menu listens by itself, at its place in the scene.
Menu.setTouchEnabled, Menu.isTouchEnabled = Menu.setEnabled, Menu.isEnabled
support.remembered(Menu, "getTouchPriority", "setTouchPriority", -128)
Menu.setHandlerPriority = Menu.setTouchPriority
