-- `audio`: AudioEngine under the framework's names.
local audio = {}
rawset(_G, "audio", audio)

for name, forward in pairs(AudioEngine) do
    audio[name:gsub("EffectsVolume", "SoundsVolume"):gsub("Effect", "Sound")] = forward
end

local playMusic = audio.playMusic

--- Music loops unless told not to.
function audio.playMusic(name, loops)
    playMusic(name, loops ~= false)
end
