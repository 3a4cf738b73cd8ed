package game;

import dev.copra.annotations.GameNode;
import dev.copra.scene.Node;

@GameNode
// error: [copra:name-taken] Shop_Panel yields a class called Shop_PanelFactory, but so does Shop.Panel. Rename or remove one of them.
class Shop_Panel extends Node {}
