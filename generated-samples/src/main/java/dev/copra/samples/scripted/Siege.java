package dev.copra.samples.scripted;

import dev.copra.annotations.GameDelegate;

/** A game in Lua. All that Java does is start it, and lend it the rocket. */
@GameDelegate(
        title = "Siege",
        designWidth = 960,
        designHeight = 640,
        searchPaths = "siege",
        startupScript = "hello.lua",
        bindings = Rocket.class)
class Siege {}
