module dev.copra.engine {
    requires transitive dev.copra.annotations;
    requires com.dd.plist;
    requires com.fasterxml.jackson.core;
    requires java.xml;
    requires tiff;

    exports dev.copra.action;
    exports dev.copra.app;
    exports dev.copra.asset;
    exports dev.copra.audio;
    exports dev.copra.event;
    exports dev.copra.math;
    exports dev.copra.particle;
    exports dev.copra.platform;
    exports dev.copra.render;
    exports dev.copra.scene;
    exports dev.copra.schedule;
    exports dev.copra.script;
    exports dev.copra.spi;
    exports dev.copra.text;
    exports dev.copra.tilemap;
    exports dev.copra.transition;
    exports dev.copra.ui;

    exports dev.copra.app.internal.replay to dev.copra.testing;
    exports dev.copra.asset.internal to
            dev.copra.desktop, dev.copra.js, dev.copra.lua, dev.copra.physics, dev.copra.testing;
    exports dev.copra.platform.internal to
            dev.copra.desktop, dev.copra.js, dev.copra.lua, dev.copra.physics, dev.copra.testing;
    exports dev.copra.platform.internal.image to
            dev.copra.desktop, dev.copra.js, dev.copra.lua, dev.copra.physics, dev.copra.testing;
    exports dev.copra.scene.internal to
            dev.copra.desktop, dev.copra.js, dev.copra.lua, dev.copra.physics, dev.copra.testing;
    exports dev.copra.script.internal to
            dev.copra.desktop, dev.copra.js, dev.copra.lua, dev.copra.physics, dev.copra.testing;

    uses dev.copra.platform.internal.Host;
    uses dev.copra.platform.internal.Zstandard;
    uses dev.copra.script.internal.ClassList;
    uses dev.copra.script.internal.Interpreter.Provider;
}
