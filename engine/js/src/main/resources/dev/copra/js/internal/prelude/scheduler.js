// Timers that are known by their function, update methods, and setTimeout with its kin.
(function (copra) {
    var scheduler = cc.director.getScheduler(), Scheduler = cc.Scheduler.prototype, Node = cc.Node.prototype;
    var FOREVER = cc.Scheduler.REPEAT_FOREVER, MAX_REPEAT = 0x7fffffff;
    var start = Scheduler.schedule, stop = Scheduler.unschedule, isScheduled = Scheduler.isScheduled;
    var startUpdate = Scheduler.scheduleUpdate, resumeHooks = Node.scheduleUpdate;
    var keys = new WeakMap(), keyCount = 0;

    function keyOf(callback) {
        if (typeof callback !== "function") return callback;
        if (!keys.has(callback)) keys.set(callback, "function " + ++keyCount);
        return keys.get(callback);
    }

    /** A node's timers end with the node. Others end when a reload has replaced the code that started them. */
    function mortal(callback, target, end) {
        if (target instanceof cc.Node) return callback;
        var life = copra.life();
        return function (dt) { if (life.over) end(); else callback(dt); };
    }

    function schedule(callback, target, interval, repeat, delay, key) {
        if (typeof callback !== "function") copra.fail("schedule needs a function to call, not " + callback);
        key = copra.or(key, keyOf(callback));
        repeat = copra.or(repeat, FOREVER);
        var tick = mortal(callback.bind(target), target, function () { stop.call(scheduler, key, target); });
        start.call(scheduler, tick, target, interval || 0, repeat >= MAX_REPEAT ? FOREVER : repeat, delay || 0, key);
    }

    function scheduleUpdate(target, priority) {
        var update = mortal(copra.method(target, "update"), target, function () { scheduler.unscheduleUpdate(target); });
        startUpdate.call(scheduler, update, target, priority || 0);
    }

    copra.methods(Node, {
        /** Takes (callback, interval, repeat, delay), any end of which can be left out, and then perhaps a key. */
        schedule: function (callback) {
            var rest = copra.list(arguments, 1), key = typeof rest[rest.length - 1] === "string" ? rest.pop() : null;
            schedule(callback, this, rest[0], rest[1], rest[2], key);
        },
        scheduleOnce: function (callback, delay, key) { schedule(callback, this, 0, 0, delay, key); },
        unschedule: function (callback) { if (callback) stop.call(scheduler, keyOf(callback), this); },
        isScheduled: function (callback) { return isScheduled.call(scheduler, keyOf(callback), this); },
        scheduleUpdate: function (callback) { this.scheduleUpdateWithPriority(typeof callback === "function" ? callback : 0, 0); },
        /** Takes a priority for the node's update method or, as in Java, a callback and a priority. */
        scheduleUpdateWithPriority: function (priority, second) {
            if (typeof priority === "function") return startUpdate.call(scheduler, priority, this, second);
            resumeHooks.call(this);
            // Where update is a Java hook, the hook calls the script's override.
            if (!copra.bindsMethod(this, "update")) scheduleUpdate(this, priority);
        },
        /** For overriding. */
        update: function (dt) {},
        getScheduler: function () { return scheduler; }
    });

    copra.methods(Scheduler, {
        /** Takes (callback, target, interval, repeat, delay, paused, key), or the same without repeat and delay. */
        schedule: function (callback, target, interval, repeat, delay, paused, key) {
            if (typeof repeat === "boolean") return this.schedule(callback, target, interval, FOREVER, 0, repeat, delay);
            if (typeof repeat === "string") return this.schedule(callback, target, interval, FOREVER, 0, false, repeat);
            schedule(callback, target, interval, repeat, delay, typeof paused === "string" ? paused : key);
            if (paused === true && !(target instanceof cc.Node)) this.pauseTarget(target);
        },
        scheduleCallbackForTarget: function (target, callback, interval, repeat, delay, paused) {
            this.schedule(callback, target, interval, repeat, delay, !!paused);
        },
        scheduleUpdate: function (target, priority, paused) {
            if (typeof target === "function") return startUpdate.apply(this, arguments);
            scheduleUpdate(target, priority);
            if (paused && !(target instanceof cc.Node)) this.pauseTarget(target);
        },
        unschedule: function (callback, target) { if (callback) stop.call(this, keyOf(callback), target); },
        unscheduleCallbackForTarget: function (target, callback) { this.unschedule(callback, target); },
        isScheduled: function (callback, target) { return isScheduled.call(this, keyOf(callback), target); }
    });
    copra.alias(Scheduler, {
        scheduleUpdateForTarget: "scheduleUpdate",
        unscheduleUpdateForTarget: "unscheduleUpdate",
        unscheduleAllCallbacksForTarget: "unscheduleAllForTarget"
    });

    var timers = {}, timerCount = 0;

    function timer(repeat) {
        return function (callback, milliseconds) {
            var id = ++timerCount, given = copra.list(arguments, 2), seconds = Math.max(0, Number(milliseconds) || 0) / 1000;
            var run = typeof callback === "string" ? new Function(callback) : callback;
            if (typeof run !== "function") copra.fail("A timer needs a function to call, not " + callback);
            schedule(function () { run.apply(globalThis, given); }, timers, seconds, repeat, 0, String(id));
            return id;
        };
    }

    globalThis.setTimeout = timer(0);
    globalThis.setInterval = timer(FOREVER);
    globalThis.clearTimeout = globalThis.clearInterval = globalThis.cancelAnimationFrame = function (id) {
        stop.call(scheduler, String(id), timers);
    };
    globalThis.requestAnimationFrame = function (callback) {
        return setTimeout(function () { callback(performance.now()); });
    };
})
