// cc.audioEngine.
(function (copra) {
    cc.audioEngine = copra.audio;
    var members = cc.SimpleAudioEngine.prototype;

    // In cocos2d-js a sound that is missing or cannot be decoded does not end the game.
    var reported = new Set();
    ["playEffect", "preloadEffect", "playBackgroundMusic", "preloadBackgroundMusic"].forEach(function (name) {
        copra.wrap(members, name, function (base) {
            return function (file) {
                try {
                    return base.apply(this, arguments);
                } catch (error) {
                    if (error instanceof TypeError) throw error;
                    if (!reported.has(file)) cc.error(error.fileName + ":" + error.lineNumber + ": " + error.message);
                    reported.add(file);
                    return null;
                }
            };
        });
    });

    copra.alias(members, {
        playMusic: "playBackgroundMusic", stopMusic: "stopBackgroundMusic", pauseMusic: "pauseBackgroundMusic",
        resumeMusic: "resumeBackgroundMusic", rewindMusic: "rewindBackgroundMusic", preloadMusic: "preloadBackgroundMusic",
        willPlayMusic: "willPlayBackgroundMusic", isMusicPlaying: "isBackgroundMusicPlaying",
        getMusicVolume: "getBackgroundMusicVolume", setMusicVolume: "setBackgroundMusicVolume"
    });

    // Games pass the id of an effect that they have not played yet.
    ["stopEffect", "pauseEffect", "resumeEffect"].forEach(function (name) {
        copra.wrap(members, name, function (base) { return function (id) { if (copra.or(id, null) !== null) base.call(this, id); }; });
    });
})
