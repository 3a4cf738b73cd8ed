package dev.copra.bench.limits;

import dev.copra.annotations.GameDelegate;

/** A game that the measurement fills. */
@GameDelegate(designWidth = 1280, designHeight = 720)
final class EmptyGame {}
