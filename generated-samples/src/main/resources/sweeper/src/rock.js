var Rock = cc.Sprite.extend({
    ctor: function (x, seconds, onLanded) {
        this._super(res.rock);
        this.attr({ x: x, y: cc.winSize.height + this.height / 2 });
        this.runAction(cc.rotateBy(3, 360).repeatForever());
        this.runAction(cc.sequence(cc.moveTo(seconds, x, -this.height / 2), cc.callFunc(onLanded), cc.removeSelf()));
    },

    /** Leaves sparks in another node, and goes. */
    burstInto: function (layer) {
        for (var i = 0; i < 8; i++) {
            var spark = new cc.Sprite(res.spark), flight = cc.pMult(cc.pForAngle(i * Math.PI / 4), 70);
            spark.attr({ x: this.x, y: this.y, color: cc.color.ORANGE });
            spark.runAction(cc.sequence(
                cc.spawn(cc.moveBy(0.5, flight).easing(cc.easeOut(2)), cc.fadeOut(0.5)),
                cc.removeSelf()));
            layer.addChild(spark);
        }
        this.removeFromParent();
    }
});
