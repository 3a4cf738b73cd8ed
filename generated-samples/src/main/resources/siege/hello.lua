-- Siege: shoot each wall of rocks before it marches down to the rocket.
CC_DISABLE_GLOBAL = true
require "cocos.init"

local function main()
    audio.preloadSound("platformer/coin.wav")
    display.runScene(require("Battle"):create())
end

xpcall(main, __G__TRACKBACK__)
