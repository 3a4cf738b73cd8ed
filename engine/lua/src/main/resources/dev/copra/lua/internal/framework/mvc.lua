-- cc.load("mvc"), for a game that does not carry packages/mvc.
local use = ...
local support = use "api/support"

local AppBase = class("AppBase")

local function asList(value)
    return type(value) == "table" and value or { value }
end

function AppBase:ctor(configs)
    self.configs_ = { viewsRoot = "app.views", modelsRoot = "app.models", defaultSceneName = "MainScene" }
    table.merge(self.configs_, configs or {})
    self.configs_.viewsRoot, self.configs_.modelsRoot = asList(self.configs_.viewsRoot), asList(self.configs_.modelsRoot)
    if rawget(_G, "CC_SHOW_FPS") then cc.Director:getInstance():setDisplayStats(true) end
    if self.onCreate then self:onCreate() end
end

function AppBase:run(sceneName)
    self:enterScene(sceneName or self.configs_.defaultSceneName)
end

function AppBase:enterScene(name, transition, seconds, more)
    local view = self:createView(name)
    view:showWithScene(transition, seconds, more)
    return view
end

local function canRequire(name)
    if package.loaded[name] then return true end
    for _, loader in ipairs(package.loaders) do
        if type(loader(name)) == "function" then return true end
    end
    return false
end

function AppBase:createView(name)
    for _, root in ipairs(self.configs_.viewsRoot) do
        if canRequire(root .. "." .. name) then return require(root .. "." .. name):create(self, name) end
    end
    support.raise("there is no view " .. name .. " in " .. table.concat(self.configs_.viewsRoot, " or "))
end

local ViewBase = class("ViewBase", cc.Node)

function ViewBase:ctor(app, name)
    self:enableNodeEvents()
    self.app_, self.name_ = app, name
    if rawget(self.class, "RESOURCE_FILENAME") then support.lacking("A view's RESOURCE_FILENAME, from Cocos Studio,")() end
    if self.onCreate then self:onCreate() end
end

function ViewBase:getApp() return self.app_ end
function ViewBase:getName() return self.name_ end

function ViewBase:showWithScene(transition, seconds, more)
    self:setVisible(true)
    display.runScene(display.newScene(self.name_):add(self), transition, seconds, more)
    return self
end

return { AppBase = AppBase, ViewBase = ViewBase }
