package game;

import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;

@GameNode
// error: [copra:name-taken] Ship yields a class called ShipFactory, but another processor or an earlier build has left one. Rename or remove one of them.
class Ship extends Node {}
