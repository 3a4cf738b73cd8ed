-- SimpleAudioEngine by its 3.x Lua names, and the global AudioEngine.
local use = ...
local support = use "api/support"
local Engine = cc.SimpleAudioEngine

local MUSIC = {
    preloadMusic = "preloadBackgroundMusic",
    playMusic = "playBackgroundMusic",
    stopMusic = "stopBackgroundMusic",
    pauseMusic = "pauseBackgroundMusic",
    resumeMusic = "resumeBackgroundMusic",
    rewindMusic = "rewindBackgroundMusic",
    willPlayMusic = "willPlayBackgroundMusic",
    isMusicPlaying = "isBackgroundMusicPlaying",
    getMusicVolume = "getBackgroundMusicVolume",
    setMusicVolume = "setBackgroundMusicVolume",
}
support.aliases(Engine, MUSIC)

function Engine.destroyInstance()
    Engine["end"](Engine:getInstance())
end
Engine.endToLua = Engine.destroyInstance

-- HelloLua stops its effect before it has played one.
for _, name in ipairs { "stopEffect", "pauseEffect", "resumeEffect" } do
    local native = Engine[name]
    Engine[name] = function(self, id)
        if id ~= nil then native(self, id) end
    end
end

AudioEngine = { getInstance = Engine.getInstance, destroyInstance = Engine.destroyInstance }

local function forward(name)
    AudioEngine[name] = function(...) return Engine[name](Engine:getInstance(), ...) end
end

for name in pairs(MUSIC) do forward(name) end
for name in ([[
    preloadEffect unloadEffect playEffect stopEffect pauseEffect resumeEffect stopAllEffects pauseAllEffects
    resumeAllEffects getEffectsVolume setEffectsVolume]]):gmatch("%S+") do
    forward(name)
end
