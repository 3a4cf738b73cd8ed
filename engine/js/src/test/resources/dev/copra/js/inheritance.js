// Two worlds of the same shape: four prototypes, of which the last two are siblings, and instances of the last three.
function plainWorld() {
    var root = {}, middle = Object.create(root);
    var prototypes = [root, middle, Object.create(middle), Object.create(middle)];
    return world(prototypes, prototypes.slice(1).map(function (each) { return Object.create(each); }));
}

function classWorld() {
    var Root = cc.Class.extend({}), Middle = Root.extend({});
    var classes = [Root, Middle, Middle.extend({}), Middle.extend({})];
    return world(
        classes.map(function (each) { return each.prototype; }),
        classes.slice(1).map(function (Each) { return new Each(); }));
}

// Each object may inherit from any before it. An instance has an heir, and a plain object can join a chain.
function world(prototypes, instances) {
    var all = [{}].concat(prototypes, instances, Object.create(instances[1]));
    all.forEach(function (each, index) { Object.defineProperty(each, 0, { value: index }); });
    return all;
}

// 'Aa' and 'BB' have the same hash code.
var NAMES = ['a', 'Aa', 'BB'];

function getter(value) { return function () { return value + this[0] / 10; }; }
function setter(value) { this[1] = value; }

var CHANGES = [
    function assign(object, name, value) { object[name] = value; },
    function assignStrictly(object, name, value) { 'use strict'; object[name] = value; },
    function assignAll(object, name, value) { Object.assign(object, { Aa: value }); },
    function assignWith(object, name, value) { with (object) { if (name in object && name === 'a') a = value; } },
    function remove(object, name) { return delete object[name]; },
    function removeAll(object) { NAMES.forEach(function (name) { delete object[name]; }); },
    function increment(object) { return object.a++; },
    function incrementStrictly(object) { 'use strict'; return object.a++; },
    function decrement(object, name) { return --object[name]; },
    function incrementWith(object) { with (object) { return 'a' in object && a++; } },
    function add(object, name) { return object[name] += 2; },
    function defineValue(object, name, value) {
        Object.defineProperty(object, name, { value: value, writable: value % 2 === 0, configurable: true });
    },
    function defineAccessor(object, name, value) {
        Object.defineProperty(object, name, { get: getter(value), set: setter, configurable: true });
    },
    function defineGetter(object, name, value) { object.__defineGetter__(name, getter(value)); },
    function defineSetter(object, name) { object.__defineSetter__(name, setter); },
    function reflect(object, name, value) { return Reflect.set(object, name, value); },
    function throughProxy(object, name, value) { var proxy = new Proxy(object, {}); proxy[name] = value; return proxy.a; },
    function reparent(object, name, value, earlier) { if (earlier && value % 3 === 0) Object.setPrototypeOf(object, earlier); },
    function lock(object, name, value) { if (value % 20 === 0) Object[value % 40 ? 'freeze' : 'preventExtensions'](object); }
];

function describe(object) {
    var own = NAMES.map(function (name) { return +Object.prototype.hasOwnProperty.call(object, name); });
    return [object.a, object.Aa, object['B' + 'B'], object[1], own.join(''), Object.keys(object).join('+')].join();
}

// Notes each of 200 changes, its outcome, and what every object then shows.
function play(seed, objects) {
    function below(limit) {
        seed = seed * 48271 % 2147483647;
        return seed % limit;
    }
    for (var step = 0; step < 200; step++) {
        var change = CHANGES[below(CHANGES.length)], index = below(objects.length), name = NAMES[below(NAMES.length)];
        var outcome;
        try {
            outcome = change(objects[index], name, below(1000), index && objects[below(index)]);
        } catch (error) {
            outcome = error.name;
        }
        note(change.name, index, name, outcome, objects.map(describe).join(' | '));
    }
}
