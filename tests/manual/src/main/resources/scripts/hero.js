cc.spriteFrameCache.addSpriteFrame(new cc.Sprite("ship.png").getSpriteFrame(), "hero.png");

var Hero = cc.Sprite.extend({
    ctor: function (name) {
        this._super("#hero.png");
        this.attr({ x: 240, y: 160, gold: 0 });
        this.scheduleUpdate();
    },
    update: function (dt) { this.x += 60 * dt; }
});

var hero = new Hero("Ann");
var scene = new cc.Scene();
scene.addChild(hero);
cc.director.runScene(scene);

function worked() {
    return hero.gold === 0 && hero.width === 72 && hero.x > 300;
}
