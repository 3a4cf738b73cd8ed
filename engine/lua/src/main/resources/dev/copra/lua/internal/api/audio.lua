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

-- In cocos2d-x a sound that is missing or cannot be decoded does not end the game.
for play, preload in pairs { playEffect = "preloadEffect", playBackgroundMusic = "preloadBackgroundMusic" } do
    local start, load = Engine[play], Engine[preload]
    local function loads(self, file)
        -- Wrong arguments stay an error.
        if type(file) ~= "string" or not support.isA(self, Engine) then return true end
        local loaded, problem = pcall(load, self, file)
        if not loaded then support.warnOnce(problem) end
        return loaded
    end
    Engine[preload] = function(self, file)
        return loads(self, file) and load(self, file) or self
    end
    Engine[play] = function(self, file, ...)
        if not loads(self, file) then return 0 end
        return start(self, file, ...)
    end
end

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
