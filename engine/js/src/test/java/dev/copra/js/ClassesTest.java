package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClassesTest extends JsTest {
    @Test
    void aJavaClassIsExtendedAtAnyDepthAndJavaCallsTheOverrides() {
        run("""
            var Ace = game.Ship.extend({
                ctor: function () { this._super(240); },
                damage: function (power) { return this._super(power) * 2; }
            });
            var Boss = Ace.extend({ damage: function (power) { return this._super(power) + 1; } });
            scene.addChild(new Boss());
            """);

        Ship ship = game.find(Ship.class);
        assertThat(ship.getSpeed()).isEqualTo(240);
        assertThat(ship.attack()).isEqualTo(21);
        assertThat(value("scene.children[0] instanceof Ace && scene.children[0].speed"))
                .isEqualTo("240");
    }

    @Test
    void aHookWithTheNameOfACocosMethodReachesItsOverrideOnce() {
        run("""
            scene.addChild(new (game.Ship.extend({
                onEnter: function () { this._super(); note("enter"); this.scheduleUpdate(); },
                update: function (dt) { this._super(dt); note("update"); }
            }))());
            """);
        game.step();

        assertThat(notes()).containsExactly("enter", "update");
        assertThat(game.find(Ship.class).events).containsExactly("enter", "update");
    }

    @Test
    void theOlderStyleInitialisesAfterABareSuper() {
        run("""
            var Old = cc.Sprite.extend({ ctor: function () { this._super(); note(this.initWithFile("box.png"), this.init()); } });
            note(new Old().width);
            """);

        assertThat(notes()).containsExactly("true true", "40");
    }

    @Test
    void aConstructorReachesTheMatchingInitThroughCtor() {
        run("""
            var Probe = cc.Sprite.extend({
                _ctor: function () { note("_ctor", arguments.length); this._super.apply(this, arguments); },
                initWithFile: function (file, rect) { note("file"); return this._super(file, rect); },
                initWithTexture: function (texture, rect) { note("texture"); return this._super(texture, rect); }
            });
            note(new Probe("box.png", cc.rect(0, 0, 5, 5)).width);
            note(new Probe(cc.textureCache.addImage("box.png")).width);
            """);

        assertThat(notes()).containsExactly("_ctor 2", "file", "5", "_ctor 1", "texture", "40");
    }

    @Test
    void aBareFrameNameIsTriedWhenNoSuchFileExists() {
        run("""
            var frame = new cc.SpriteFrame("box.png", cc.rect(0, 0, 7, 7));
            cc.spriteFrameCache.addSpriteFrame(frame, "small.png");
            cc.spriteFrameCache.addSpriteFrame(frame, "box.png");
            note(new cc.Sprite("small.png").width, new cc.Sprite("box.png").width, new cc.Sprite("#box.png").width);
            """);

        assertThat(notes()).containsExactly("7 40 7");
        assertThat(failureOf("new cc.Sprite('none.png')")).hasMessageContainingAll("game.js:1", "none.png");
    }

    @Test
    void anObjectThatIsUsedBeforeItsSuperStillGetsItsArguments() {
        run(
                "var Early = cc.Sprite.extend({ ctor: function () { this.x = 9; this._super('box.png'); } }); var s = new Early();");

        assertThat(value("[s.x, s.width]")).isEqualTo("9,40");
    }

    @Test
    void plainJavaScriptInheritanceWorksAsCompilersWriteIt() {
        run("""
            function Hero(file) { return cc.Sprite.call(this, file) || this; }
            cc.inherits(Hero, cc.Sprite);
            Hero.prototype.onEnter = function () { cc.Sprite.prototype.onEnter.call(this); note("entered", this.width); };
            var hero = new Hero("box.png");
            scene.addChild(hero);
            note(scene.children[0] === hero, cc.ScaleTo(1, 2) instanceof cc.ScaleTo);
            """);

        assertThat(notes()).containsExactly("entered 40", "true true");
    }

    @Test
    void superTakesTheChildrenThroughTheMoment() {
        run("""
            var Probe = cc.Node.extend({
                onEnter: function () { note("before", this.tag); this._super(); note("after", this.tag); },
                cleanup: function () { note("cleanup", this.tag); this._super(); }
            });
            var outer = new Probe();
            outer.addChild(new Probe(), 0, 2);
            scene.addChild(outer, 0, 1);
            outer.removeFromParent();
            """);

        assertThat(notes()).containsExactly("before 1", "before 2", "after 2", "after 1", "cleanup 1", "cleanup 2");
    }

    @Test
    void aPropertyGoesThroughAnOverriddenSetterAndAMemberShadowsIt() {
        run("""
            var node = new (cc.Node.extend({ color: "mine", setPositionX: function (x) { this._super(x * 2); } }))();
            node.x = 4;
            note(node.x, node.color, Object.keys(node).length);
            """);

        assertThat(notes()).containsExactly("8 mine 0");
    }

    @Test
    void eachFactoryWarnsOnceWithItsPlaceAndItsReplacement() {
        run("""
            cc.Sprite.create("box.png");
            cc.Sprite.create("box.png");
            note(new cc.LabelTTF.create("Hi", "Arial", 20).string, game.Ship.createWithSpeed(3).speed);
            note(game.Ship.createWithCargo("ore").getName(), cc.Sprite.createWithTexture("box.png").width);
            """);

        assertThat(notes()).containsExactly("Hi 3", "ore 40");
        assertThat(standardError().lines().filter(line -> line.contains("deprecated")))
                .containsExactly(
                        "copra: warning: game.js:1: cc.Sprite.create is deprecated. Use new cc.Sprite(...).",
                        "copra: warning: game.js:3: cc.LabelTTF.create is deprecated. Use new cc.LabelTTF(...).",
                        "copra: warning: game.js:3: game.Ship.createWithSpeed is deprecated. Use new game.Ship(...).",
                        "copra: warning: game.js:4: game.Ship.createWithCargo is deprecated. Use new game.Ship() and"
                                + " initWithCargo(...).",
                        "copra: warning: game.js:4: cc.Sprite.createWithTexture is deprecated. Use new cc.Sprite(...).");
    }

    @Test
    void anInitThatReturnsFalseIsAnError() {
        assertThat(failureOf("new game.Ship(-1)")).hasMessageContaining("initWithSpeed");
    }

    @Test
    void valuesArePlainObjectsWithTheEnginesFunctions() {
        assertThat(
                        value(
                                "JSON.stringify([new cc.Vec2(3, 4), cc.Vec2.length(cc.p(3, 4)), cc.Size.ZERO, new cc.Point(1, 2)])"))
                .isEqualTo("[{\"x\":3,\"y\":4},5,{\"width\":0,\"height\":0},{\"x\":1,\"y\":2}]");
    }

    @Test
    void anOverloadIsChosenByCountAndType() {
        run("""
            var ship = new game.Ship();
            [[scene], [new cc.Sprite()], [false], ["a" + scene.x], [3], [4, scene], [5, null]].forEach(function (given) {
                note(ship.kind.apply(ship, given));
            });
            """);

        assertThat(notes())
                .containsExactly(
                        "node",
                        "sprite",
                        "boolean false",
                        "string a0",
                        "number 3 false",
                        "number 4 true",
                        "number 5 false");
        assertThat(failureOf("ship.kind(1, cc.director)")).hasMessageContaining("cannot take (1, cc.Director)");
    }

    @Test
    void javaCallsScript() {
        run(
                "var rules = { bonus: 5, score: function (ship, names) { return { total: ship.speed + this.bonus, last: names[1] }; } };");
        Ship ship = ShipFactory.createWithSpeed(2);

        assertThat((Object) js.call("rules.score", Map.class, ship, List.of("a", "b")))
                .isEqualTo(Map.of("total", 7.0, "last", "b"));
        assertThat(js.hasFunction("rules.bonus")).isFalse();
        assertThat(js.hasFunction("nothing.at.all")).isFalse();
    }

    @Test
    void scriptsReachOnlyWhatIsBound() {
        run("""
            var caught;
            try { new cc.Sprite("none.png"); } catch (error) { caught = error; }
            var opaque = new game.Ship().unbound();
            note(typeof java, typeof Packages, typeof JavaAdapter, typeof JavaImporter, typeof getClass);
            note(scene.getClass, scene.getService, opaque.getClass, opaque.add, cc.director.mainLoop);
            note(caught.javaException, caught.rhinoException, typeof __exception__);
            try { null.x; } catch (error) { note(error.rhinoException, typeof __exception__); }
            """);

        assertThat(notes()).hasSize(4).allMatch(line -> line.matches("undefined( undefined)*"));
    }
}
