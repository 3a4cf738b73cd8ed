// Particle systems: constants, properties, and colours from 0 to 255.
(function (copra) {
    var System = cc.ParticleSystem, members = System.prototype;
    cc.ParticleSystemQuad = System;
    copra.spread(System.Mode, "MODE_", System);
    copra.spread(System.PositionType, "TYPE_", System);

    function scaled(color, factor, opaque) {
        return { r: color.r * factor, g: color.g * factor, b: color.b * factor, a: copra.or(color.a, opaque) * factor };
    }

    ["StartColor", "StartColorVar", "EndColor", "EndColorVar"].forEach(function (stem) {
        copra.wrap(members, "set" + stem, function (base) { return function (color) { base.call(this, scaled(color, 1 / 255, 255)); }; });
        copra.wrap(members, "get" + stem, function (base) {
            return function () {
                var color = scaled(base.call(this), 255, 1);
                return cc.color(Math.round(color.r), Math.round(color.g), Math.round(color.b), Math.round(color.a));
            };
        });
    });

    copra.plainProperties(members, "active particleCount totalParticles autoRemoveOnFinish emitterMode positionType texture"
        + " duration emissionRate posVar gravity rotationIsDir life lifeVar angle angleVar speed speedVar"
        + " startSize startSizeVar endSize endSizeVar startSpin startSpinVar endSpin endSpinVar"
        + " startColor startColorVar endColor endColorVar radialAccel radialAccelVar tangentialAccel tangentialAccelVar"
        + " startRadius startRadiusVar endRadius endRadiusVar");
    copra.properties(members, { sourcePos: "SourcePosition", rotatePerS: "RotatePerSecond", rotatePerSVar: "RotatePerSecondVar" });
})
