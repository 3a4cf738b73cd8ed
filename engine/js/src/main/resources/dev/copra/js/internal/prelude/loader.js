// cc.loader and cc.LoaderScene, over the engine's preloading.
(function (copra) {
    var files = copra.files, cache = {};

    function pathOf(url) { return loader.resPath && !files.isAbsolutePath(url) ? cc.path.join(loader.resPath, url) : url; }

    /** Returns the files of a list of resources: names, { src } or { type: "font", name, srcs }. */
    function filesOf(resources) {
        return [].concat(resources || []).map(function (resource) {
            if (typeof resource === "string") return pathOf(resource);
            var sources = [].concat(resource && (resource.srcs || resource.src) || []);
            if (!sources.length) copra.fail("A resource is a file's name, or an object with src or srcs, not " + JSON.stringify(resource));
            var file = pathOf(sources.filter(function (each) { return /\.[ot]tf$/i.test(each); })[0] || sources[0]);
            if (resource.type === "font") copra.fontFiles[resource.name] = file;
            return file;
        }).map(function (file) {
            // A font that is listed by its file alone goes by that file's name.
            if (/\.[ot]tf$/i.test(file)) copra.fontFiles[cc.path.mainFileName(cc.path.basename(file))] = file;
            return file;
        });
    }

    function text(file) { return files.getStringFromFile(file); }

    function json(file) {
        var source = text(file);
        try {
            return JSON.parse(source);
        } catch (error) {
            copra.fail(file + " is not valid JSON: " + error.message);
        }
    }
    copra.readJson = json;

    function read(file) {
        if (/\.(png|jpe?g)$/i.test(file)) return cc.textureCache.addImage(file);
        if (/\.(export)?json$/i.test(file)) return json(file);
        if (/\.plist$/i.test(file)) return copra.readPlist(file);
        return /\.(txt|xml|csv|tmx|tsx|fnt|vsh|fsh|atlas)$/i.test(file) ? text(file) : file;
    }

    /** Calls back later with (error, result), as a browser's request would. */
    function later(work) {
        return function (url, callback) {
            var error = null, result;
            try { result = work(pathOf(url)); } catch (failure) { error = failure; }
            setTimeout(function () { callback(error, result); });
        };
    }

    function runScripts(list) { list.filter(function (file) { return /\.js$/i.test(file); }).forEach(copra.require); }

    var loader = cc.loader = {
        resPath: "",
        cache: cache,

        /** Takes (resources, done), (resources, progress, done) or (resources, { trigger, cb } with their targets). */
        load: function (resources, progress, done) {
            if (progress && typeof progress === "object") {
                return loader.load(resources, copra.bound(progress.trigger, progress.triggerTarget) || null,
                    done || copra.bound(progress.cb, progress.cbTarget) || null);
            }
            if (arguments.length < 3) return loader.load(resources, null, progress || null);
            var list = filesOf(resources), errors = [], told = 0;
            cc.director.getAssetLoader().preload(list)
                .onError(function (error) { errors.push(copra.messageOf(error)); })
                .onProgress(function (loading) {
                    for (; progress && told < loading.getFinishedCount(); told++) progress(list[told], loading.getTotalCount(), told);
                })
                .onComplete(function () {
                    setTimeout(function () {
                        errors.forEach(function (error) { cc.error(error); });
                        if (!errors.length) runScripts(list);
                        if (done) done(errors.length ? errors : null, errors.length ? [] : list.map(read));
                    });
                });
        },

        /** Takes (files, done) or (folder, files, done). */
        loadJs: function (folder, list, done) {
            if (typeof list !== "string" && !Array.isArray(list)) return loader.loadJs("", folder, list);
            [].concat(list).forEach(function (file) { copra.require(cc.path.join(folder, file)); });
            if (done) done(null);
        },

        loadTxt: later(text),
        loadJson: later(json),
        loadImg: function (url, options, done) { later(read)(url, done || options); },

        /** Returns a file's content: an object for JSON and plists, a texture for an image, or text. */
        getRes: function (url) {
            if (!(url in cache) && files.isFileExist(pathOf(url))) cache[url] = read(pathOf(url));
            return cache[url];
        },
        getUrl: function (folder, url) { return url === undefined ? pathOf(folder) : cc.path.join(folder, url); },
        release: function (url) { delete cache[url]; },
        releaseAll: function () { Object.keys(cache).forEach(loader.release); }
    };
    loader.loadJsWithImg = loader.loadJs;

    /** As in a browser, a file that does not load is reported, and the game goes on. */
    cc.LoaderScene.preload = function (resources, done, target) {
        var scene = new cc.LoaderScene(), list = filesOf(resources);
        scene.setOnErrorCallback(function (error) { cc.error(copra.messageOf(error)); });
        scene.initWithCallback(list, function () {
            runScripts(list);
            if (done) copra.bound(done, target)();
        });
        cc.director.runScene(scene);
        return scene;
    };

    globalThis.require = copra.require;

    copra.methods(cc.FileUtils.prototype, {
        getValueMapFromFile: function (file) { return copra.readPlist(file); },
        getValueVectorFromFile: function (file) { return copra.readPlist(file); }
    });
    globalThis.jsb = { fileUtils: files };
    cc.fileUtils = files;
})
