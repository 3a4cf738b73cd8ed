package game;

import dev.copra.annotations.GameDelegate;
import made.Res;

@GameDelegate(title = Res.TITLE)
class Stars {}
