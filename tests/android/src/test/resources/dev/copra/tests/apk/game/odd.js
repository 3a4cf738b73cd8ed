var ship = new game.Ship();
ship.fire(cc.p(3, 4).y);
ship.runAction(cc.moveBy(1, 10, 10).easing(cc.easeBackIn()));
