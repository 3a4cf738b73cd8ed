package game;

import dev.copra.annotations.GameDelegate;

@GameDelegate(title = "Zo\u00eb")
class Stars {}
