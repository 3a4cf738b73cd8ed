package bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.math.Vec2;
import dev.copra.script.ScriptEngine;
import dev.copra.script.ScriptEngineManager;
import dev.copra.script.ScriptException;
import dev.copra.script.ScriptLanguage;
import dev.copra.spi.GameSettings;
import dev.copra.testing.TestGame;
import dev.copra.tests.compile.Scenario;
import java.util.List;

public class Check implements Scenario {
    private static final String JAVASCRIPT = """
            var kinds = new lab.Sampler();
            var Ace = game.Ship.extend({
              ctor: function () { this._super(64); },
              fly: function (dt) { this._super(2 * dt); },
              armour: function () { return this._super() + 10; }
            });
            var Rack = game.Shelf.extend({
              make: function (name) { var node = new cc.Node(); node.setName("my " + name); return node; },
              count: function () { return 5; },
              total: function (a, b, c) { return a + b + c + this._super.apply(this, arguments); },
              labeller: function () { return function () { return "fancy"; }; }
            });
            function ace() { return new Ace(); }
            function rack() { return new Rack().describe(); }
            function unfinished() { return new (game.Shelf.extend({}))().describe(); }
            function failed() { return new game.Ship(-1); }
            function thrown() { kinds.end(1, 2); }
            function hidden() { var ship = new game.Ship(); return !ship.pilot && !ship.log && !new game.SpriteShelf().kind; }
            function members() {
              var ship = game.Ship.createWithSpeed(3);
              ship.speed += game.Ship.FLEET;
              ship.nickname = "Tern";
              ship.stance = game.Ship.Stance.ANGRY;
              ship.setPosition(game.Cell.plus(game.Cell.ORIGIN, {column: 1, row: 2}));
              ship.setPosition(ship.getPositionX() + 1, ship.getPositionY());
              return ship;
            }
            function results() {
              return [
                lab.Sampler.primitives(1, 2, 3, 4, 0.5, 0.25, "c", true), lab.Sampler.twice(4), lab.Sampler.twice(null),
                kinds.which(true), kinds.which(1), kinds.which("a"), kinds.which(new cc.Layer()), kinds.which(new Ace()),
                kinds.which({column: 1, row: 1}), kinds.which(cc.p(1, 1)), kinds.which(["a"]), kinds.which(function () {}),
                kinds.which(1, 2, 3), kinds.group(["a"], [{column: 4, row: 5}]).a[0].row, kinds.keys({b: [[1]], a: [[2]]})[0],
                kinds.fold([1, 2, 3], function (a, b) { return a + b; }),
                kinds.judge(function (cell, scores) { return cell.row === 2 && scores[1] === 8; }),
                kinds.visit(new cc.Node(), function (node) { node.setTag(9); }).getTag(),
                kinds.name(lab.Sampler.Suit.SPADES, lab.Key.A), kinds.nameOfKey(1, lab.Key.B),
                new game.Ship().hail(), new game.SpriteShelf().describe()
              ].join();
            }
            """;
    private static final String LUA = """
            require "cocos.init"
            local kinds = lab.Sampler:create()
            local Ace = class("Ace", function() return game.Ship:create(64) end)
            function Ace:fly(dt) game.Ship.fly(self, 2 * dt) end
            function Ace:armour() return game.Ship.armour(self) + 10 end
            local Rack = class("Rack", game.Shelf)
            function Rack:make(name) local node = cc.Node:create() node:setName("my " .. name) return node end
            function Rack:count() return 5 end
            function Rack:total(a, b, c) return a + b + c + game.Shelf.total(self, a, b, c) end
            function Rack:labeller() return function() return "fancy" end end
            function ace() return Ace.new() end
            function rack() return Rack.new():describe() end
            function unfinished() return game.Shelf:create():describe() end
            function failed() return game.Ship:create(-1) end
            function thrown() kinds["end"](kinds, 1, 2) end
            function hidden() local ship = game.Ship:create() return not (ship.pilot or ship.log or game.SpriteShelf:create().kind) end
            function members()
              local ship = game.Ship:createWithSpeed(3)
              ship.speed = ship.speed + game.Ship.FLEET
              ship.nickname = "Tern"
              ship.stance = game.Ship.Stance.ANGRY
              ship:setPosition(game.Cell:plus(game.Cell.ORIGIN, {column = 1, row = 2}))
              ship:setPosition(ship:getPositionX() + 1, ship:getPositionY())
              return ship
            end
            function results()
              return table.concat({
                lab.Sampler:primitives(1, 2, 3, 4, 0.5, 0.25, "c", true), lab.Sampler:twice(4), lab.Sampler:twice(nil),
                kinds:which(true), kinds:which(1), kinds:which("a"), kinds:which(cc.Layer:create()), kinds:which(Ace.new()),
                kinds:which({column = 1, row = 1}), kinds:which(cc.p(1, 1)), kinds:which({"a"}), kinds:which(function() end),
                kinds:which(1, 2, 3), kinds:group({"a"}, {{column = 4, row = 5}}).a[1].row, kinds:keys({b = {{1}}, a = {{2}}})[1],
                kinds:fold({1, 2, 3}, function(a, b) return a + b end),
                tostring(kinds:judge(function(cell, scores) return cell.row == 2 and scores[2] == 8 end)),
                kinds:visit(cc.Node:create(), function(node) node:setTag(9) end):getTag(),
                kinds:name(lab.Sampler.Suit.SPADES, lab.Key.A), kinds:nameOfKey(1, lab.Key.B),
                game.Ship:create():hail(), game.SpriteShelf:create():describe()
              }, ",")
            end
            """;

    @Override
    public void play(TestGame game) {
        GameSettings settings = new HarbourLauncher().getSettings();
        assertThat(settings.startupScript()).isEqualTo("harbour \"1\".js");
        ScriptEngineManager scripts = ScriptEngineManager.getInstance();
        scripts.bind(settings.bindings().toArray(Class<?>[]::new));

        check(game, scripts.getScriptEngine(ScriptLanguage.JAVASCRIPT), JAVASCRIPT);
        check(game, scripts.getScriptEngine(ScriptLanguage.LUA), LUA);
    }

    private void check(TestGame game, ScriptEngine engine, String source) {
        engine.executeString(source);

        assertThat(engine.call("results", String.class))
                .isEqualTo("1 2 3 4 0.5 0.25 c true,8,-1,boolean,number,string,node,sprite,cell,point,list,function,"
                        + "many 2,5,a,6,true,9,SPADES A,1 B,ahoy,stock 0 jar 1 plain");
        Ship ship = engine.call("members", Ship.class);
        assertThat(List.of(ship.speed, ship.nickname, ship.getStance(), ship.getPosition()))
                .isEqualTo(List.of(6f, "Tern", Ship.Stance.ANGRY, new Vec2(11, 20)));
        assertThat(engine.call("hidden", boolean.class)).isTrue();
        assertThat(engine.call("rack", String.class)).isEqualTo("stock 5 my jar 7 fancy");

        Ship ace = engine.call("ace", Ship.class);
        show(game, ace);
        game.advance(1);
        assertThat(ace.flown).isBetween(125f, 131f);
        assertThat(ace.armour()).isEqualTo(11);

        fails(engine, "unfinished", "must define make");
        fails(engine, "failed", "initWithSpeed");
        fails(engine, "thrown", "ended at 2");
    }

    private static void fails(ScriptEngine engine, String function, String reason) {
        assertThatThrownBy(() -> engine.call(function, void.class))
                .isInstanceOf(ScriptException.class)
                .hasMessageContaining(reason);
    }
}
