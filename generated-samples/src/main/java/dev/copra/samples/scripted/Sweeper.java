package dev.copra.samples.scripted;

import dev.copra.annotations.GameDelegate;

/** A game in JavaScript, laid out as a cocos2d-js project. All that Java does is start it, and lend it the rocket. */
@GameDelegate(
        title = "Sweeper",
        designWidth = 960,
        designHeight = 640,
        startupScript = "sweeper/project.json",
        bindings = Rocket.class)
class Sweeper {}
