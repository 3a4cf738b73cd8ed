// Shoot the rocks before they pass. Three that do end the game.
var FieldScene = cc.Scene.extend({
    score: 0,

    ctor: function () {
        this._super();
        var sky = new cc.Sprite(res.sky);
        sky.attr({ x: 480, y: 320, scale: Math.max(960 / sky.width, 640 / sky.height) });
        this.addChild(sky);

        this.rocks = new cc.Node();
        this.bullets = new cc.Node();
        this.fighter = new Fighter(this.bullets.addChild.bind(this.bullets));
        this.fighter.setPosition(480, 70);
        this.label = new cc.LabelTTF("0", cc.Label.DEFAULT_FONT, 40);
        this.label.attr({ x: 24, y: 620, anchorX: 0, anchorY: 1 });
        this.lives = [850, 885, 920].map(function (x) {
            var life = new cc.Sprite(res.life);
            life.setPosition(x, 598);
            return life;
        });
        [this.rocks, this.bullets, this.fighter, this.label].concat(this.lives).forEach(function (node) { this.addChild(node); }, this);

        this.listen();
        this.schedule(this.dropRock, 1.2);
        this.scheduleUpdate();
    },

    listen: function () {
        var fighter = this.fighter, heldKey = 0;
        function follow(touch) {
            fighter.slideTo(touch.getLocationX());
            return true;
        }
        cc.eventManager.addListener({ event: cc.EventListener.TOUCH_ONE_BY_ONE, onTouchBegan: follow, onTouchMoved: follow }, fighter);
        cc.eventManager.addListener({
            event: cc.EventListener.KEYBOARD,
            onKeyPressed: function (key) {
                if (key !== cc.KEY.left && key !== cc.KEY.right) return;
                heldKey = key;
                fighter.slideTo(key === cc.KEY.left ? 0 : cc.winSize.width);
            },
            onKeyReleased: function (key) { if (key === heldKey) fighter.slideTo(fighter.x); }
        }, fighter);
    },

    dropRock: function () {
        this.addRock(80 + 800 * Math.random());
    },

    addRock: function (x) {
        this.rocks.addChild(new Rock(x, Math.max(2.5, 7 - this.score / 10), this.loseLife.bind(this)));
    },

    update: function () {
        this.bullets.children.forEach(function (bullet) {
            var rock = this.rocks.children.find(function (each) { return cc.pDistance(each, bullet) < each.width / 2; });
            if (!rock) return;
            bullet.removeFromParent();
            rock.burstInto(this);
            this.label.string = ++this.score;
            cc.audioEngine.playEffect(res.hit);
        }, this);
    },

    loseLife: function () {
        cc.audioEngine.playEffect(res.miss);
        this.lives.shift().removeFromParent();
        if (this.lives.length === 0) this.finish();
    },

    finish: function () {
        this.unscheduleAllCallbacks();
        this.rocks.removeAllChildren();
        this.fighter.removeFromParent();
        var best = Math.max(this.score, Number(cc.sys.localStorage.getItem("best")));
        cc.sys.localStorage.setItem("best", best);

        var verdict = new cc.LabelTTF("You swept " + this.score + ". Your best is " + best + ".", cc.Label.DEFAULT_FONT, 48);
        verdict.setPosition(480, 400);
        this.addChild(verdict);
        var menu = new cc.Menu(new cc.MenuItemFont("Play again", function () {
            cc.director.runScene(new cc.TransitionFade(0.5, new FieldScene()));
        }));
        this.addChild(menu);
        menu.requestFocus();
    }
});
