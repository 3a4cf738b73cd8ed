package game;

import dev.copra.annotations.GameDelegate;

@GameDelegate
class Stars {}
