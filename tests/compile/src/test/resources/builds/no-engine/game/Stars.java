package game;

import dev.copra.annotations.GameDelegate;

@GameDelegate
// error: [copra:no-engine] The code generated for Stars needs dev.copra.app.ApplicationDelegate, which this compilation cannot see. Add the dependency dev.copra:copra-desktop.
class Stars {}
