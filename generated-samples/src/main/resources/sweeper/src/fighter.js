// The Java class flies, and calls fire twice a second. This gives it something to fire.
var Fighter = game.Rocket.extend({
    ctor: function (onShot) {
        this._super(420);
        this.onShot = onShot;
    },

    fire: function () {
        this._super();
        var bullet = new cc.Sprite(res.bullet);
        bullet.setPosition(this.muzzle);
        bullet.runAction(cc.sequence(cc.moveBy(1, 0, cc.winSize.height), cc.removeSelf()));
        this.onShot(bullet);
    },

    /** Flies sideways, as far as the edges allow. */
    slideTo: function (x) {
        this.steerTo(cc.p(cc.clampf(x, this.width / 2, cc.winSize.width - this.width / 2), this.y));
    }
});
