// The little of a browser that games use without asking whether there is one.
(function (copra) {
    var window = globalThis.window = globalThis, started = Date.now();

    function logger(print) { return function () { print(cc.formatStr.apply(null, arguments)); }; }
    var out = logger(copra.print), err = logger(copra.printError);

    window.console = { log: out, info: out, debug: out, warn: err, error: err };
    window.alert = out;
    window.close = function () { cc.director.end(); };
    window.location = { href: "", search: "", hash: "", host: "", hostname: "", pathname: "", protocol: "file:" };
    window.navigator = { userAgent: "Copra", language: cc.sys.language };
    window.performance = { now: function () { return Date.now() - started; } };
    copra.computed(window, "innerWidth", function () { return cc.view.getFrameSize().width; });
    copra.computed(window, "innerHeight", function () { return cc.view.getFrameSize().height; });

    // The debugMode of project.json: 0 shows nothing, 1 and 4 everything, 2 and 5 from warnings up, 3 and 6 errors.
    function from(level, write) {
        return function () {
            var mode = Number(copra.or(cc.game.config.debugMode, 1));
            if (mode > 0 && (mode - 1) % 3 <= level) write.apply(null, arguments);
        };
    }
    cc.log = from(0, out);
    cc.warn = from(1, err);
    cc.error = from(2, err);
    cc.assert = from(2, function (holds) {
        if (!holds) err("Assertion failed: " + cc.formatStr.apply(null, copra.list(arguments, 1)));
    });

    var KEY_EVENTS = { keydown: "onKeyPressed", keyup: "onKeyReleased" };
    var listeners = [];
    copra.onLoad = [];

    /** Keys and the page's loading are heard. A page that has none of the other events never sends them. */
    function addEventListener(type, callback) {
        if (type === "load" || type === "DOMContentLoaded") return void copra.onLoad.push(callback);
        if (!KEY_EVENTS[type]) return void cc.warn('There is no web page, so a listener for "' + type + '" will never be called.');
        var settings = { event: cc.EventListener.KEYBOARD };
        settings[KEY_EVENTS[type]] = function (code) {
            callback({ type: type, keyCode: code, which: code, preventDefault: function () {}, stopPropagation: function () {} });
        };
        listeners.push({ type: type, callback: callback, listener: cc.eventManager.addListener(settings, -1) });
    }

    function removeEventListener(type, callback) {
        listeners = listeners.filter(function (each) {
            var matches = each.type === type && each.callback === callback;
            if (matches) cc.eventManager.removeListener(each.listener);
            return !matches;
        });
    }

    window.addEventListener = addEventListener;
    window.removeEventListener = removeEventListener;

    // An empty page: no element is found, and so none is there to remove or to style.
    var classes = new Set();
    window.document = {
        addEventListener: addEventListener,
        removeEventListener: removeEventListener,
        getElementById: function () { return null; },
        querySelector: function () { return null; },
        body: {
            style: {},
            removeChild: function (element) { return element; },
            classList: { add: classes.add.bind(classes), remove: classes["delete"].bind(classes), contains: classes.has.bind(classes) }
        }
    };
})
