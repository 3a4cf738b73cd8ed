package dev.copra.js;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Forms that games write and that no conformance case has. */
class IdiomsTest extends JsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.setPosition(3, 4); b.setPosition(a); return b.y;|4
            a.x = 8; b.runAction(cc.place(a)); b.runAction(cc.moveTo(1, a)); return b.getNumberOfRunningActions();|2
            a.visible = ""; b.visible = {}; return [a.visible, b.visible];|false,true
            a.tag = "enemy"; b.tag = 4; return [a.tag, b.getTag()];|enemy,4
            return [0.1 + 0.2, 1e21, -1.5e-7, 1e-6, 120].filter(function (n) { a.setName(n); return a.getName() === String(n); }).length;|5
            return [a, cc.director];|[object cc.Sprite],[object cc.Director]
            var c = new cc.LayerColor(null, 100); return [c.width, c.height, c.color.r];|100,320,0
            return new cc.SpriteFrame(a.texture, cc.rect(0, 0, 4, 6), false).getOriginalSize().height;|6
            var s = new cc.Scale9Sprite("box.png"); s.insetLeft = 2; s.setInsetRight(5); return [s.insetLeft, s.insetRight];|2,5
            var l = new cc.LabelTTF(5, new cc.FontDefinition({ fontSize: 9 })); l.string = null; return [l.string, l.fontSize];|null,9
            var t = new ccui.Text("a", "Arial", 20); t.enableOutline(cc.color.RED, 2); t.textAlign = 2; return t.textAlign;|2
            var p = new cc.ParticleSystem(20); p.startColor = cc.color(255, 51, 0); return JSON.stringify(p.startColor);|{"r":255,"g":51,"b":0,"a":255}
            var m = new cc.LayerMultiplex(a, b); m.switchTo(1); return [m.childrenCount, b.parent === m];|1,true
            a.schedule(function () {}, 0.1, cc.REPEAT_FOREVER, 0, "k"); var was = a.isScheduled("k"); a.unschedule("k"); return [was, a.isScheduled("k")];|true,false
            var K = cc.Node.extend({ reuse: function (n) { this.n = n; } }), k = new K(); cc.pool.putInPool(k); return [cc.pool.getFromPool(K, 3) === k, k.n, cc.pool.hasObject(K)];|true,3,false
            return [cc.path.join("a/", "b.png"), cc.path.basename("a/b.png", ".png"), cc.path.extname("a.b/c")];|a/b.png,b,
            return new cc.PhysicsBody(new cc.PhysicsShapeCircle(3)).getShapes().length;|1
            """)
    void works(String body, String expected) {
        run("var a = new cc.Sprite('box.png'), b = new cc.Sprite('box.png');");

        assertThat(value("(function () { " + body + " })()")).isEqualTo(expected);
    }

    @Test
    void theDefaultStandsInForAFontWhoseFileIsMissing() {
        run("var label = new cc.LabelTTF('Hi', 'gone.ttf', 20); label.setFontName('gone.ttf');");

        assertThat(value("label.width")).isEqualTo(value("new cc.LabelTTF('Hi', 'Arial', 20).width"));
        assertThat(standardError()).containsOnlyOnce("gone.ttf");
    }

    @Test
    void aTileLayerHasATexture() {
        write("map.tmx", """
            <map orientation="orthogonal" width="1" height="1" tilewidth="20" tileheight="20">
              <tileset firstgid="1" name="t" tilewidth="20" tileheight="20"><image source="box.png" width="40" height="20"/></tileset>
              <layer name="ground" width="1" height="1"><data encoding="csv">2</data></layer>
            </map>
            """);

        assertThat(value("new cc.TMXTiledMap('map.tmx').getLayer('ground').getTexture().getPixelsWide()"))
                .isEqualTo("40");
    }

    @Test
    void aMapsPolygonHasItsPointsAsTiledWroteThem() {
        write("map.tmx", """
            <map orientation="orthogonal" width="4" height="4" tilewidth="10" tileheight="10">
              <objectgroup name="g"><object name="o" x="5" y="10"><polygon points="0,0 8,0 8,6"/></object></objectgroup>
            </map>
            """);
        run("var group = new cc.TMXTiledMap('map.tmx').getObjectGroup('g'); group.getObjects()[0].taken = true;");

        assertThat(value("JSON.stringify([group.getObject('o').points[2], group.getObject('o').taken])"))
                .isEqualTo("[{\"x\":8,\"y\":6},true]");
    }
}
