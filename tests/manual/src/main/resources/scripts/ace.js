var Ace = game.Ship.extend({
    ctor: function () { this._super(240); },
    fire: function () { this._super(); this.y += 10; }   // Java's timer calls this
});

var ace = new Ace();
var scene = new cc.Scene();
scene.addChild(ace);
cc.director.runScene(scene);

function worked() {
    return ace.speed === 240 && ace.y === 20;
}
