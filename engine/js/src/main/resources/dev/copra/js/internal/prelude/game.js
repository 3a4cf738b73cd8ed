// cc.game, and booting from project.json and main.js.
(function (copra) {
    var files = copra.files, folder = "", projectFile = "project.json", waiting = false, started = false;

    var game = cc.game = {
        EVENT_HIDE: cc.EventCustom.COME_TO_BACKGROUND,
        EVENT_SHOW: cc.EventCustom.COME_TO_FOREGROUND,
        EVENT_RESIZE: cc.GLView.EVENT_WINDOW_RESIZED,
        CONFIG_KEY: { debugMode: "debugMode", showFPS: "showFPS", frameRate: "frameRate", id: "id", jsList: "jsList", renderMode: "renderMode" },
        config: {},
        onStart: null,

        /** Takes a canvas's id or a configuration, and then onStart; each can be left out. */
        run: function (config, onStart) {
            if (typeof config === "function") game.onStart = config;
            if (typeof onStart === "function") game.onStart = onStart;
            configure(config && typeof config === "object" ? config : document.ccConfig);
            (game.config.jsList || []).forEach(function (file) { copra.require(file); });
            // In a browser it starts later, so main.js may still assign onStart.
            waiting = true;
            if (game.onStart) start();
        },
        setFrameRate: function (rate) {
            cc.director.setAnimationInterval(1 / rate);
            game.config.frameRate = rate;
        },
        pause: function () { cc.director.pause(); },
        resume: function () { cc.director.resume(); },
        isPaused: function () { return cc.director.isPaused(); },
        end: function () { cc.director.end(); },
        restart: function () { start(); }
    };
    copra.spread({ NONE: 0, INFO: 1, WARN: 2, ERROR: 3 }, "DEBUG_MODE_", game);

    function configure(given) {
        var hasProject = files.isFileExist(projectFile);
        // The project's paths start at its folder, wherever that is among the game's files.
        if (hasProject && files.fullPathForFilename(cc.path.basename(projectFile)) !== projectFile) files.addSearchPath(folder, true);
        var config = game.config = given || (hasProject ? copra.readJson(projectFile) : {});
        if (config.jsList !== undefined && !Array.isArray(config.jsList)) copra.fail("The jsList of project.json must be a list of files");
        if (config.frameRate) game.setFrameRate(config.frameRate);
        if (config.showFPS !== undefined) cc.director.setDisplayStats(!!config.showFPS);
    }

    function start() {
        if (started) {
            if (cc.director.getSceneStackSize() > 1) cc.director.popToRootScene();
            cc.director.resume();
            cc.audioEngine.stopMusic();
            cc.audioEngine.stopAllEffects();
        }
        waiting = false;
        started = true;
        game.onStart();
    }

    copra.beforeEntry = function (entryFolder, project) {
        folder = entryFolder;
        projectFile = project;
    };

    /** Does what a browser does once a page's scripts have run. */
    copra.afterEntry = function () {
        var callbacks = copra.onLoad.splice(0).concat(window.onload || []);
        window.onload = null;
        callbacks.forEach(function (callback) { callback.call(window, { type: "load" }); });
        if (waiting && !game.onStart) copra.fail("cc.game.run was called, but nothing has been assigned to cc.game.onStart");
        if (waiting) start();
    };
})
