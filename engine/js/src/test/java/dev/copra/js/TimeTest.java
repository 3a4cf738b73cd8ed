package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TimeTest extends JsTest {
    @Test
    void timeoutsAndIntervalsFireUntilTheyAreCleared() {
        run("""
            var ticks = 0, id = setInterval(function () { if (++ticks === 3) clearInterval(id); }, 100);
            setTimeout(note, 250, "timeout", 1);
            clearTimeout(setTimeout(note, 10, "cleared"));
            """);

        game.advance(0.2);
        assertThat(notes()).isEmpty();
        game.advance(1);
        assertThat(notes()).containsExactly("timeout 1");
        assertThat(value("ticks")).isEqualTo("3");
    }

    @Test
    void theSchedulerServesPlainObjects() {
        run("""
            var scheduler = cc.director.getScheduler();
            var clock = { ticks: 0, frames: 0, tick: function () { this.ticks++; }, update: function () { this.frames++; } };
            scheduler.scheduleCallbackForTarget(clock, clock.tick, 0, cc.REPEAT_FOREVER, 0, false);
            scheduler.scheduleUpdate(clock, 0, false);
            """);
        game.step(4);
        run("scheduler.unscheduleAllCallbacksForTarget(clock);");
        game.step(4);

        assertThat(value("[clock.ticks, clock.frames]")).isEqualTo("3,4");
    }

    @Test
    void easingAndRepeatingChangeTheActionItself() {
        run("""
            var node = new cc.Node(), move = cc.moveBy(1, 100, 0);
            move.tag = 7;
            move.easing(cc.easeOut(9));
            move.easing(cc.easeIn(2));
            note(move.repeatForever() === move);
            scene.addChild(node);
            node.runAction(move);
            """);
        game.step(7, 0.25);

        assertThat(notes()).containsExactly("true");
        assertThat(value("[node.x, node.getActionByTag(7) === move]")).isEqualTo("125,true");
    }

    @Test
    void anEasingMayBeTheScriptsOwnOrComeAfterARepeat() {
        run("""
            var own = new cc.Node(), late = new cc.Node();
            scene.addChild(own);
            scene.addChild(late);
            own.runAction(cc.moveBy(1, 100, 0).easing({ easing: function (t) { return t * t * t; } }));
            late.runAction(cc.moveBy(1, 100, 0).repeatForever().easing(cc.easeIn(2)).speed(0.5));
            """);
        game.step(3, 0.25);

        assertThat(value("[own.x, late.x, cc.easeIn(2).easing(0.5), cc.easeIn(2).reverse().easing(0.5)]"))
                .isEqualTo("12.5,6.25,0.25,0.75");
    }

    @Test
    void aScriptWritesItsOwnActions() {
        run("""
            var Count = cc.ActionInterval.extend({
                ctor: function (duration) { this._super(); this.initWithDuration(duration); },
                startWithTarget: function (target) { this._super(target); note("start", target === scene); },
                update: function (time) { note(time, this.target === scene); },
                stop: function () { note("stop"); this._super(); }
            });
            var Mark = cc.ActionInstant.extend({ update: function () { note("mark"); } });
            scene.updateTweenAction = function (value, key) { if (value === 8) note(key); };
            scene.runAction(cc.sequence(new Count(0.5).easing(cc.easeIn(2)), new Mark(), cc.actionTween(0.25, "size", 0, 8)));
            """);
        game.step(5, 0.25);

        assertThat(notes()).containsExactly("start true", "0 true", "0.25 true", "1 true", "stop", "mark", "size");
    }

    @Test
    void theEnginesMethodsServeAsCallbacks() {
        run("""
            var node = new cc.Node();
            scene.addChild(node);
            node.runAction(cc.sequence(cc.callFunc(node.unscheduleUpdate, node), cc.callFunc(node.removeFromParent, node)));
            """);
        game.step(2);

        assertThat(value("node.parent")).isEqualTo("null");
    }
}
