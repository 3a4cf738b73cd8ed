-- Answers `require` for the modules that cocos2d-x ships with a game.
local use = ...
local modules, support = use "runtime/modules", use "api/support"

local function each(names, action)
    for name in names:gmatch("%S+") do action(name) end
end

-- What these define is there from the start.
local function alreadyLoaded() return true end

-- "cocos" stands for everything under that folder.
each([[
    cocos Cocos2d Cocos2dConstants GuiConstants Opengl OpenglConstants Deprecated DeprecatedClass DeprecatedEnum
    DeprecatedOpenglEnum experimentalConstants]], function(name) modules.replacements[name] = alreadyLoaded end)
each("extern AudioEngine", function(name) modules.fallbacks[name] = alreadyLoaded end)

local function answer(loaders, path, file)
    loaders[path] = function() return use(file) end
end

answer(modules.replacements, "cocos/init", "framework/init")
answer(modules.replacements, "cocos/framework/init", "framework/whole")
answer(modules.replacements, "cocos/cocos2d/functions", "framework/functions")
answer(modules.replacements, "cocos/cocos2d/json", "framework/json")
answer(modules.fallbacks, "json", "framework/json")
answer(modules.fallbacks, "cjson", "framework/json")
answer(modules.fallbacks, "packages/mvc/init", "framework/mvc")

each("ffi socket socket/core socket/http mime lfs lsqlite3 luaj luaoc CocoStudio CCBReaderLoad", function(name)
    modules.fallbacks[name] = support.lacking("The module '" .. name:gsub("/", ".") .. "'")
end)
