// What a game writes, for tsc to accept; and mistakes, for it to refuse.
const Ace = game.Ship.extend({
    lives: 3,
    ctor() {
        this._super(240);
        this.x = cc.winSize.width / 2 + this.speed;
        this.schedule(this.blink, 0.5);
    },
    blink() {
        this.runAction(cc.sequence(cc.fadeOut(1).easing(cc.easeSineIn()), cc.callFunc(this.removeFromParent, this)));
    }
});
const Boss = Ace.extend({});
const lives: number = new Boss().lives;

const sprite = new cc.Sprite("a.png", cc.rect(0, 0, 8, 8));
sprite.attr({ color: cc.color.RED });
sprite.addChild(new cc.Menu(new cc.MenuItemFont("Play", () => cc.audioEngine.playMusic("a.ogg", true), sprite)));
cc.eventManager.addListener({
    event: cc.EventListener.TOUCH_ONE_BY_ONE,
    onTouchBegan: touch => cc.rectContainsPoint(sprite.getBoundingBox(), touch.getLocation())
}, sprite);
cc.game.onStart = () => cc.LoaderScene.preload(["a.png"], () => cc.director.runScene(new cc.Scene()), cc.game);

// @ts-expect-error
sprite.x = "left";
// @ts-expect-error
new cc.Sprite(7);
// @ts-expect-error
new Ace().damage("much");
// @ts-expect-error
cc.moveBy(1);
