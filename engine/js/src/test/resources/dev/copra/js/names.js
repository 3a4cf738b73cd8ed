// Returns an expression for each name that a game can use, but for the old spellings, which editors should not offer.
function publicNames() {
    var SHARED = /^(_.*|create.*|ctor|constructor|prototype|extend|retain|release|toString|length|name|arity|arguments)$/;
    var OLD = new Set(("c3 c3b c4 c4b WHITE BLACK GRAY RED GREEN BLUE YELLOW MAGENTA ORANGE ArrayRemoveObject EGLView AudioEngine"
        + " TOUCH_ALL_AT_ONCE TOUCH_ONE_BY_ONE PROGRESS_TIMER_TYPE_RADIAL PROGRESS_TIMER_TYPE_BAR ParticleSystemQuad"
        + " setTouchMode setTouchEnabled setKeyboardEnabled setMouseEnabled getZOrder setZOrder boundingBox"
        + " pauseSchedulerAndActions resumeSchedulerAndActions nodeToParentTransform parentToNodeTransform"
        + " nodeToWorldTransform worldToNodeTransform setDisplayFrame displayFrame textureForKey getOriginalTarget copy"
        + " selectedItem setTarget fontName fontSize propertiesForGID objectNamed propertyNamed setText getText"
        // And what is there only to say that it is lacking, or for scripts' own actions.
        + " UNKNOWN ACCELERATION FOCUS PROJECTION_CUSTOM initWithDuration").split(" "));

    function under(path, owner) {
        return Object.getOwnPropertyNames(owner).filter(function (name) {
            var value = Object.getOwnPropertyDescriptor(owner, name).value;
            return !SHARED.test(name) && !OLD.has(name) && !(value && value.notInCopra);
        }).map(function (name) { return path + "." + name; });
    }

    return ["cc", "ccui"].flatMap(function (namespace) {
        return under(namespace, window[namespace]).flatMap(function (path) {
            var type = eval(path), isClass = type && type.prototype instanceof cc.Class;
            return isClass ? [path].concat(under(path, type), under(path + ".prototype", type.prototype)) : [path];
        });
    });
}
