// cc.audioEngine.
(function (copra) {
    cc.audioEngine = copra.audio;
    var members = cc.SimpleAudioEngine.prototype;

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
