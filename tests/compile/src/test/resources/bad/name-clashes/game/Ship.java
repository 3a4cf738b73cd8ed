package game;

import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;

@GameNode
// error: [copra:name-taken] Ship yields a class called ShipFactory, but a source file declares one too. Rename or remove one of them.
class Ship extends Node {}
