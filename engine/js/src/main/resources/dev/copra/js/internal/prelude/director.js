// cc.director and cc.view.
(function (copra) {
    var director = cc.director = copra.director;
    var view = cc.view = director.getOpenGLView();
    var Policy = cc.ResolutionPolicy = Object.assign(function () {
        copra.lacking("new cc.ResolutionPolicy", "Use one of its constants.")();
    }, cc.ResolutionPolicy);

    copra.spread({ PROJECTION_2D: 0, PROJECTION_3D: 1, PROJECTION_CUSTOM: 3, PROJECTION_DEFAULT: 0 }, "", cc.Director);
    Policy.UNKNOWN = 5;

    copra.alias(cc.Director.prototype, { runScene: "replaceScene" });
    copra.methods(cc.Director.prototype, {
        getWinSizeInPixels: function () {
            var size = this.getWinSize(), factor = this.getContentScaleFactor();
            return cc.size(size.width * factor, size.height * factor);
        },
        /** The two built-in projections show a flat scene alike. */
        setProjection: function (projection) {
            if (projection === cc.Director.PROJECTION_CUSTOM) copra.lacking("A custom projection")();
        },
        getSecondsPerFrame: function () { return this.getDeltaTime(); },
        /** There is never a depth test, which is also how a 2D game wants it. */
        setDepthTest: function (enabled) { if (enabled) copra.lacking("The depth test")(); },
        getProjection: function () { return cc.Director.PROJECTION_2D; },
        convertToGL: function (point) { return cc.p(point.x, this.getWinSize().height - point.y); },
        convertToUI: function (point) { return this.convertToGL(point); }
    });

    copra.computed(cc, "winSize", function () { return director.getWinSize(); });
    cc.contentScaleFactor = function () { return director.getContentScaleFactor(); };

    cc.visibleRect = {};
    cc.each({
        bottomLeft: [0, 0], bottom: [0.5, 0], bottomRight: [1, 0],
        left: [0, 0.5], center: [0.5, 0.5], right: [1, 0.5],
        topLeft: [0, 1], top: [0.5, 1], topRight: [1, 1]
    }, function (share, name) {
        copra.computed(cc.visibleRect, name, function () {
            var area = view.getVisibleRect();
            return cc.p(area.x + share[0] * area.width, area.y + share[1] * area.height);
        });
    });
    copra.computed(cc.visibleRect, "width", function () { return view.getVisibleSize().width; });
    copra.computed(cc.visibleRect, "height", function () { return view.getVisibleSize().height; });

    copra.wrap(cc.GLView.prototype, "setDesignResolutionSize", function (base) {
        return function (width, height, policy) {
            base.call(this, width, height, copra.or(policy, Policy.UNKNOWN) === Policy.UNKNOWN ? Policy.SHOW_ALL : policy);
        };
    });

    var resizeListener = null;
    copra.alias(cc.GLView.prototype, { getCanvasSize: "getFrameSize", getDevicePixelRatio: "getRetinaFactor" });
    copra.methods(cc.GLView.prototype, {
        setResolutionPolicy: function (policy) {
            var size = this.getDesignResolutionSize();
            this.setDesignResolutionSize(size.width, size.height, policy);
        },
        setResizeCallback: function (callback) {
            cc.eventManager.removeListener(resizeListener);
            resizeListener = callback && cc.eventManager.addCustomListener(cc.GLView.EVENT_WINDOW_RESIZED, callback);
        },
        isRetinaEnabled: function () { return true; }
    });

    // Requests to a web page. A window already follows its size and uses every pixel, so they are met as they are.
    ["adjustViewPort", "resizeWithBrowserSize", "enableRetina", "enableAutoFullScreen", "setOrientation"].forEach(function (name) {
        copra.wrap(cc.GLView.prototype, name, function () { return function () {}; });
    });
    copra.spread({ LANDSCAPE: 0, PORTRAIT: 1, AUTO: 2 }, "ORIENTATION_");
})
