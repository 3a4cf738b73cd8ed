package game;

import dev.copra.annotations.GameDelegate;
import library.BaseGame;

@GameDelegate
// error: [copra:inherited-hook-broken] Stars inherits the hook BaseGame.launch, which cannot be called. Compile that class with Copra's processor to see why, and check that its dependencies are on the class path.
class Stars extends BaseGame {}
