package game;

import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;

@GameNode
// error: [copra:cannot-write] Could not write game.ShipFactory: No space left on device. Check the folder for generated sources.
class Ship extends Node {}
