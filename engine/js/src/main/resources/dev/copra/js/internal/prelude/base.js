// What the other parts are written with, and the language helpers of cocos2d-js.
(function (copra) {
    /** Gives an object members that for-in does not list. */
    copra.methods = function (owner, members) {
        Object.keys(members).forEach(function (name) {
            Object.defineProperty(owner, name, { value: members[name], writable: true, configurable: true });
        });
    };

    /** Replaces a method with what a function makes of it. */
    copra.wrap = function (owner, name, replace) {
        Object.defineProperty(owner, name, { value: replace(owner[name]), writable: true, configurable: true });
    };

    /** Gives members their names in cocos2d-js, from { thatName: "theEngine'sName" }. */
    copra.alias = function (owner, names) {
        Object.keys(names).forEach(function (name) {
            copra.wrap(owner, name, function () { return owner[names[name]]; });
        });
    };

    /** Defines properties from { x: "PositionX" }, over the getter and any setter of that name. */
    copra.properties = function (owner, names) {
        Object.keys(names).forEach(function (name) {
            var stem = names[name] || name.charAt(0).toUpperCase() + name.slice(1);
            copra.property(owner, name, ("is" + stem in owner ? "is" : "get") + stem, "set" + stem in owner && "set" + stem);
        });
    };

    /** The same, for properties that are named as their getters are. */
    copra.plainProperties = function (owner, list) {
        var names = {};
        list.split(" ").forEach(function (name) { names[name] = ""; });
        copra.properties(owner, names);
    };

    /** Defines a property that is worked out at each reading. */
    copra.computed = function (owner, name, get, set) {
        Object.defineProperty(owner, name, { get: get, set: set, configurable: true });
    };

    /** Gives a class more old spellings of its constructor. */
    copra.factories = function (namespace, className, names) {
        var type = globalThis[namespace][className];
        names.forEach(function (name) { type[name] = copra.factory(type, namespace + "." + className, name); });
    };

    copra.list = function (items, from) { return Array.prototype.slice.call(items, from); };
    copra.or = function (value, fallback) { return value === undefined || value === null ? fallback : value; };

    /** Returns a callback, or the name of a method, bound to its target. */
    copra.bound = function (callback, target) {
        if (typeof callback === "string" && target) return copra.method(target, callback);
        return typeof callback === "function" && target ? callback.bind(target) : callback;
    };

    /** Makes a last pair of parameters (callback, target) work for a method that takes only the callback. */
    copra.takesTarget = function (owner, name) {
        copra.wrap(owner, name, function (base) {
            return function (callback, target) { return base.call(this, copra.bound(callback, target)); };
        });
    };

    cc.isFunction = function (value) { return typeof value === "function"; };
    cc.isNumber = function (value) { return typeof value === "number" || value instanceof Number; };
    cc.isString = function (value) { return typeof value === "string" || value instanceof String; };
    cc.isArray = Array.isArray;
    cc.isUndefined = function (value) { return value === undefined; };
    cc.isObject = function (value) { return Object.prototype.toString.call(value) === "[object Object]"; };

    cc.each = function (items, visit, context) {
        var keys = Object.keys(items || {});
        for (var i = 0; i < keys.length; i++) {
            if (visit.call(context, items[keys[i]], Array.isArray(items) ? Number(keys[i]) : keys[i]) === false) return;
        }
    };

    cc.extend = function (target) { return Object.assign.apply(null, arguments); };

    cc.inherits = function (child, parent) {
        child.superClass_ = parent.prototype;
        child.prototype = Object.create(parent.prototype);
        copra.methods(child.prototype, { constructor: child });
    };

    cc.defineGetterSetter = function (owner, name, get, set) {
        copra.computed(owner, name, get || undefined, set || undefined);
    };

    cc.copyArray = function (items) { return copra.list(items); };

    cc.arrayRemoveObject = function (items, item) {
        var at = items.indexOf(item);
        if (at >= 0) items.splice(at, 1);
    };

    cc.arrayRemoveArray = function (items, unwanted) {
        copra.list(unwanted).forEach(function (item) { cc.arrayRemoveObject(items, item); });
    };

    function shown(value) {
        if (value === null || typeof value !== "object" || value instanceof Error) return String(value);
        try {
            return value instanceof cc.Class && value.toString !== Object.prototype.toString ? String(value) : JSON.stringify(value);
        } catch (cycle) {
            return String(value);
        }
    }

    /** Fills in %s and %d, and appends what is left over. */
    cc.formatStr = function (format) {
        var rest = copra.list(arguments, 1);
        var text = typeof format !== "string" ? arguments.length ? shown(format) : "" : format.replace(/%[sdif]/g, function (mark) {
            return rest.length ? shown(rest.shift()) : mark;
        });
        return [text].concat(rest.map(shown)).join(" ");
    };

    /** Keeps objects for reuse, and calls their unuse and reuse. */
    cc.pool = (function () {
        var spare = new Map();
        function of(type) {
            if (!spare.has(type)) spare.set(type, []);
            return spare.get(type);
        }
        function hasObject(type) { return of(type).length > 0; }
        return {
            hasObject: hasObject,
            hasObj: hasObject,
            putInPool: function (object) {
                if (object.unuse) object.unuse();
                of(object.constructor).push(object);
            },
            getFromPool: function (type) {
                var object = of(type).pop();
                if (object && object.reuse) object.reuse.apply(object, copra.list(arguments, 1));
                return object;
            },
            removeObject: function (object) { cc.arrayRemoveObject(of(object.constructor), object); },
            drainAllPools: function () { spare.clear(); }
        };
    })();

    cc.path = {
        join: function () { return copra.list(arguments).filter(Boolean).join("/").replace(/([^:\/])\/+/g, "$1/").replace(/\/$/, ""); },
        extname: function (path) { return (/\.[^.\/\\?]*(?=\?|$)/.exec(path) || [null])[0]; },
        dirname: function (path) { return path.replace(/[\/\\]?[^\/\\]*$/, ""); },
        basename: function (path, extension) {
            var name = path.replace(/\?.*/, "").replace(/^.*[\/\\]/, "");
            return extension && name.toLowerCase().endsWith(extension.toLowerCase()) ? name.slice(0, -extension.length) : name;
        },
        mainFileName: function (path) { return path.replace(/\.[^.\/\\]*$/, ""); },
        changeExtname: function (path, extension) { return cc.path.mainFileName(path) + (extension || ""); }
    };
})
