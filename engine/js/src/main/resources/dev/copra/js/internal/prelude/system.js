// cc.sys, with localStorage over the game's preferences.
(function (copra) {
    var preferences = cc.director.getPreferences(), android = copra.platform === "ANDROID";

    // A recording holds these answers.
    Date.now = copra.now;

    var sys = cc.sys = globalThis.sys = {
        isNative: true,
        isMobile: android,
        browserType: null,
        language: copra.application.getCurrentLanguageCode(),
        // Games test whether a key is there, so what is not supported must be absent.
        capabilities: android ? { opengl: true, touches: true, keyboard: true } : { opengl: true, mouse: true, keyboard: true },
        now: Date.now,
        isObjectValid: function (object) { return object !== null && object !== undefined; },
        /** A hint, which Java's collector has no need of. */
        garbageCollect: function () {}
    };
    copra.spread({
        ENGLISH: "en", CHINESE: "zh", FRENCH: "fr", ITALIAN: "it", GERMAN: "de", SPANISH: "es", DUTCH: "nl", RUSSIAN: "ru",
        KOREAN: "ko", JAPANESE: "ja", HUNGARIAN: "hu", PORTUGUESE: "pt", ARABIC: "ar", NORWEGIAN: "no", POLISH: "pl", UNKNOWN: "unknown"
    }, "LANGUAGE_", sys);
    copra.spread({
        WINDOWS: "Windows", OSX: "OS X", LINUX: "Linux", ANDROID: "Android", IOS: "iOS", WINRT: "WINRT", WP8: "WP8", UNKNOWN: "Unknown"
    }, "OS_", sys);
    copra.spread({ UNKNOWN: -1, WIN32: 0, LINUX: 1, MACOS: 2, ANDROID: 3, IPHONE: 4, IPAD: 5, MOBILE_BROWSER: 100, DESKTOP_BROWSER: 101 }, "", sys);
    sys.os = sys["OS_" + (copra.platform === "MAC" ? "OSX" : copra.platform)];
    sys.platform = sys[{ WINDOWS: "WIN32", MAC: "MACOS" }[copra.platform] || copra.platform];
    copra.computed(sys, "windowPixelResolution", function () { return cc.view.getFrameSize(); });

    // Games never flush, so what they store is written once the frame has been drawn.
    var unsaved = false;
    function changed() {
        if (unsaved) return;
        unsaved = true;
        cc.director.runOnGameThread(function () {
            unsaved = false;
            try { preferences.flush(); } catch (error) { cc.warn(error.message); }
        });
    }

    var storage = {
        getItem: function (key) { return preferences.containsKey(String(key)) ? preferences.getStringForKey(String(key)) : null; },
        setItem: function (key, value) { preferences.setStringForKey(String(key), String(value)); changed(); },
        removeItem: function (key) { preferences.deleteValueForKey(String(key)); changed(); },
        clear: function () { preferences.clear(); changed(); },
        key: function (index) { return copra.or(preferences.keys()[index], null); },
        get length() { return preferences.keys().length; }
    };

    // A browser's storage also has its items as properties.
    function isItem(key) { return typeof key === "string" && !(key in storage) && preferences.containsKey(key); }
    sys.localStorage = globalThis.localStorage = new Proxy(Object.create(storage), {
        get: function (target, key) { return isItem(key) ? storage.getItem(key) : storage[key]; },
        set: function (target, key, value) { storage.setItem(key, value); return true; },
        has: function (target, key) { return key in storage || isItem(key); },
        deleteProperty: function (target, key) { storage.removeItem(key); return true; },
        ownKeys: function () { return preferences.keys(); },
        getOwnPropertyDescriptor: function (target, key) {
            return isItem(key) ? { value: storage.getItem(key), writable: true, enumerable: true, configurable: true } : undefined;
        }
    });
})
