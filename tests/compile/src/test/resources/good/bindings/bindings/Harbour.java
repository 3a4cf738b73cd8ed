package bindings;

import dev.copra.annotations.GameDelegate;

@GameDelegate(
        startupScript = "harbour \"1\".js",
        bindings = {Ship.class, Kinds.class, Shop.SpriteShelf.class})
final class Harbour {}
