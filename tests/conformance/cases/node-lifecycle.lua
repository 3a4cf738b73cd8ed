-- The enter and exit events that one node receives, and only while its tree is running.
require "cocos.init"
local Probe = class("Probe", cc.Node)
function Probe:ctor() self:enableNodeEvents() end
function Probe:onEnter() print(self:getName(), "onEnter", self:isRunning()) end
function Probe:onEnterTransitionFinish() print(self:getName(), "onEnterTransitionDidFinish") end
function Probe:onExitTransitionStart() print(self:getName(), "onExitTransitionDidStart") end
function Probe:onExit() print(self:getName(), "onExit", self:isRunning()) end
local scene, holder = display.newScene(), display.newNode()
Probe:create():addTo(scene, 0, "early")
display.runScene(scene)
print("before the first frame")
step(1)
local late = Probe:create():addTo(holder, 0, "late")
print("in a detached tree", late:isRunning())
holder:addTo(scene)
print("attached")
holder:removeSelf()
print("detached")
display.runScene(display.newScene())
step(1)
print("replaced")
