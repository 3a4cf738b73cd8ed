open module stars {
    requires dev.copra.desktop;
    requires dev.copra.js;
    requires dev.copra.lua;
    requires dev.copra.physics;
}
