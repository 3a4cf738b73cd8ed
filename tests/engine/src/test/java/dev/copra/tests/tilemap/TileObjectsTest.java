package dev.copra.tests.tilemap;

import static dev.copra.tests.tilemap.MapFolder.layer;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.text.Label;
import dev.copra.tilemap.TMXObject;
import dev.copra.tilemap.TMXObject.Shape;
import dev.copra.tilemap.TMXObjectGroup;
import dev.copra.tilemap.TMXProperties;
import dev.copra.tilemap.TMXTiledMap;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class TileObjectsTest {
    private static final String SPIKE = """
            <tile id="0" type="spike">
              <properties><property name="damage" type="int" value="1"/><property name="sharp" type="bool" value="true"/></properties>
              <objectgroup><object x="0" y="12" width="8" height="4"/></objectgroup>
            </tile>""";

    private final MapFolder folder;

    TileObjectsTest(@TempDir Path path) {
        folder = MapFolder.in(path);
    }

    @Test
    void aTextShowsInItsBoxWithItsColourAndSize(TestGame game) {
        TMXTiledMap map = folder.flat(30, 20, "", """
                <objectgroup name="o" offsetx="100">
                  <object name="sign" x="0" y="20" width="200" height="200">
                    <text pixelsize="100" color="#ff0000" wrap="1" halign="right" valign="bottom">III III III</text>
                  </object>
                  <object name="note" visible="0" x="0" y="20" width="9" height="40" rotation="90">
                    <text valign="center">not for players</text>
                  </object>
                </objectgroup>""");
        game.show(new Scene()).addChild(map);
        Label sign =
                requireNonNull(map.requireObjectGroup("o").requireObject("sign").getLabel());
        Label note =
                requireNonNull(map.requireObjectGroup("o").requireObject("note").getLabel());

        Screenshot shot = game.screenshot();
        assertThat(IntStream.range(0, 480).filter(x -> shot.colorAt(x, 160).equals(Color4B.RED)))
                .isNotEmpty()
                .allMatch(x -> x > 200 && x < 300);
        assertThat(sign.getStringNumLines()).isEqualTo(2);
        assertThat(sign.convertToWorldSpace(new Vec2(sign.getContentSize().width(), 0))
                        .distance(new Vec2(300, 100)))
                .isLessThan(0.01f);
        assertThat(List.of(
                        note.isVisible(),
                        note.getStringNumLines(),
                        note.getPosition(),
                        note.getRotation(),
                        note.getTextColor()))
                .containsExactly(false, 1, new Vec2(-20, 300), 90f, Color4B.BLACK);
    }

    @Test
    void jsonHasTheSameTexts() {
        TMXObject text = new TMXTiledMap(folder.json("map.json", """
                {'width': 1, 'height': 1, 'tilewidth': 16, 'tileheight': 16, 'layers': [{'type': 'objectgroup', 'name': 'o',
                 'objects': [{'name': 't', 'width': 40, 'text': {'text': 'Hi', 'pixelsize': 30, 'halign': 'center'}}]}]}"""))
                .requireObjectGroup("o")
                .requireObject("t");

        Label label = requireNonNull(text.getLabel());
        assertThat(label.getContentSize()).isEqualTo(new Label("Hi", 30).getContentSize());
        assertThat(List.of(label.getString(), label.getFontSize(), label.getPosition()))
                .containsExactly("Hi", 30f, new Vec2(20, 16));
    }

    @Test
    void shapesLieInTheMapsSpace() {
        List<TMXObject> objects =
                folder.flat(10, 10, "", """
                <group offsetx="100"><objectgroup name="o" offsety="60">
                  <object x="10" y="20" width="30" height="10" rotation="90"/>
                  <object x="10" y="20" width="40" height="20"><ellipse/></object>
                  <object x="10" y="20" width="40" height="20"><capsule/></object>
                  <object x="10" y="20"><point/></object>
                  <object x="10" y="20"><polygon points="0,0 8,0 0,-6.5"/></object>
                  <object x="10" y="20"><polyline points="0,0 8,0 0,-6.5"/></object>
                  <object width="9" height="9"><text>Größe</text></object>
                </objectgroup></group>""").requireObjectGroup("o").getObjects();

        assertThat(objects).extracting(TMXObject::getShape).containsExactly(Arrays.copyOf(Shape.values(), 7));
        assertThat(objects.get(0).getPosition()).isEqualTo(new Vec2(110, 70));
        assertThat(objects.get(0).getBounds()).isEqualTo(new Rect(100, 50, 10, 30));
        assertThat(objects.get(1).getBounds()).isEqualTo(new Rect(110, 60, 40, 20));
        assertThat(objects.get(1).getPoints()).doesNotHaveDuplicates();
        assertThat(objects.get(1).containsPoint(new Vec2(118, 79))).isFalse();
        assertThat(objects.get(2).containsPoint(new Vec2(118, 79))).isTrue();
        assertThat(objects.get(3).getPoints()).containsExactly(new Vec2(110, 80));
        assertThat(objects.get(4).getPoints())
                .containsExactly(new Vec2(110, 80), new Vec2(118, 80), new Vec2(110, 86.5f));
        assertThat(objects.get(4).containsPoint(new Vec2(111, 81))).isTrue();
        assertThat(objects.get(5).containsPoint(new Vec2(111, 81))).isFalse();
        assertThat(objects.get(6).getText()).isEqualTo("Größe");
    }

    @Test
    void isometricObjectsLieOnTheirCells() {
        TMXTiledMap map = folder.map(
                "orientation='isometric' width='5' height='3' tilewidth='64' tileheight='32'",
                MapFolder.SHEET.formatted("") + """
                <layer name="tiles"/>
                <objectgroup name="o">
                  <object name="area" x="96" y="32" width="32" height="32"/><object name="post" gid="1" x="112" y="48"/>
                </objectgroup>""");
        Vec2 middle = map.requireLayer("tiles").getCenterAt(3, 1);

        assertThat(map.requireObjectGroup("o").requireObject("area").getBounds())
                .isEqualTo(new Rect(middle.x() - 32, middle.y() - 16, 64, 32));
        assertThat(map.requireObjectGroup("o").requireObject("post").getBounds())
                .isEqualTo(new Rect(middle.x() - 8, middle.y(), 16, 16));
        assertThat(map.getBounds()).isEqualTo(new Rect(64, -32, 256, 128));
    }

    @Test
    void aTileObjectIsASpriteWithItsTilesTypePropertiesAndShapes() {
        TMXObjectGroup group = folder.flat(10, 10, SPIKE, """
                <objectgroup name="o" offsetx="5">
                  <object name="low" gid="2147483649" x="16" y="100" width="32" height="16">
                    <properties><property name="damage" type="int" value="3"/></properties>
                  </object>
                  <object name="turned" gid="1" x="16" y="40" rotation="90"/>
                </objectgroup>""").requireObjectGroup("o");
        TMXObject low = group.requireObject("low");

        assertThat(group.getObjectsOfType("spike")).hasSize(2);
        assertThat(low.getProperties()).isEqualTo(Map.of("damage", 3, "sharp", true));
        assertThat(low.getBounds()).isEqualTo(new Rect(21, 60, 32, 16));
        assertThat(requireNonNull(low.getSprite()).getBoundingBox()).isEqualTo(new Rect(16, 60, 32, 16));
        assertThat(requireNonNull(low.getSprite()).isFlippedX()).isTrue();
        assertThat(low.getCollisionShapes().get(0).getBounds()).isEqualTo(new Rect(37, 60, 16, 4));
        assertThat(requireNonNull(group.requireObject("turned").getSprite()).getPosition())
                .isEqualTo(new Vec2(24, 112));
        assertThat(group.getChildren()).extracting(Node::getName).containsExactly("turned", "low");
    }

    @ParameterizedTest
    @CsvSource({"0, 16,0,8,4", "4, 24,0,8,4", "2, 16,12,8,4", "1, 28,8,4,8", "5, 16,8,4,8"})
    void collisionShapesFollowACellsFlips(int flags, int x, int y, int width, int height) {
        TMXTiledMap map = folder.flat(2, 1, SPIKE, layer("", 2, 1, (column, row) -> flags << 29 | 1));

        assertThat(map.requireLayer("tiles").getCollisionShapesAt(1, 0))
                .extracting(TMXObject::getBounds)
                .containsExactly(new Rect(x, y, width, height));
        assertThat(requireNonNull(map.getTileForGID(1)).getCollisionShapes())
                .extracting(TMXObject::getBounds)
                .containsExactly(new Rect(0, 0, 8, 4));
    }

    @ParameterizedTest
    @CsvSource({"'<tileset firstgid=\"20\" source=\"sets/s.tsj\"/>', 22", "'', 67108867"})
    void aTemplatesTileIsFoundWhetherOrNotTheMapNamesItsTileset(String tileset, int gid) {
        folder.json("sets/s.tsj", "{'image':'../flat.png','tilewidth':16,'tileheight':16,'objectalignment':'center'}");
        folder.json("parts/coin.tj", """
                {'type':'template','tileset':{'firstgid':1,'source':'../sets/s.tsj'},
                 'object':{'gid':3,'name':'coin','type':'loot','width':20,'height':20,'properties':[
                   {'name':'worth','type':'class','value':{'gold':1,'luck':0.5}}]}}""");

        TMXObject coin = requireNonNull(folder.flat(10, 10, "", tileset + """
                <objectgroup><object id="7" template="parts/coin.tj" x="50" y="60" width="40"><properties>
                  <property name="worth" type="class"><properties><property name="gold" type="int" value="9"/></properties></property>
                </properties></object></objectgroup>""").getObjectById(7));

        assertThat(List.of(coin.getName(), coin.getType(), coin.getGID())).isEqualTo(List.of("coin", "loot", gid));
        assertThat(coin.getBounds()).isEqualTo(new Rect(30, 90, 40, 20));
        assertThat(coin.getProperties().getMembers("worth")).isEqualTo(Map.of("gold", 9, "luck", 0.5));
        assertThat(requireNonNull(coin.getSprite()).getTextureRect()).isEqualTo(new Rect(0, 16, 16, 16));
    }

    @Test
    void propertiesAreTypedAlikeInBothFormats() {
        TMXProperties xml = folder.flat(1, 1, "", """
                <properties>
                  <property name="n" type="int" value="-3"/><property name="f" type="float" value="2"/>
                  <property name="b" type="bool" value="true"/><property name="c" type="color" value="#80102030"/>
                  <property name="unset" type="color" value=""/><property name="art" type="file" value="flat.png"/>
                  <property name="door" type="object" value="4"/><property name="lines">a&#10;b</property>
                  <property name="old" value="1.5"/>
                  <property name="all" type="list"><item type="int" value="1"/><item value="x"/></property>
                </properties>""").getProperties();
        TMXProperties json = new TMXTiledMap(folder.json("map.json", """
                {'width':1,'height':1,'tilewidth':8,'tileheight':8,'properties':[
                  {'name':'n','type':'int','value':-3},{'name':'f','type':'float','value':2},
                  {'name':'b','type':'bool','value':true},{'name':'c','type':'color','value':'#80102030'},
                  {'name':'unset','type':'color','value':''},{'name':'art','type':'file','value':'flat.png'},
                  {'name':'door','type':'object','value':4},{'name':'lines','type':'string','value':'a\\nb'},
                  {'name':'old','type':'string','value':'1.5'},
                  {'name':'all','type':'list','value':[{'type':'int','value':1},{'type':'string','value':'x'}]}]}""")).getProperties();

        assertThat(xml)
                .isEqualTo(json)
                .containsEntry("n", -3)
                .containsEntry("f", 2.0)
                .containsEntry("all", List.of(1, "x"));
        assertThat(xml.getColor("c")).isEqualTo(new Color4B(16, 32, 48, 128));
        assertThat(xml.getColor("unset", Color4B.RED)).isEqualTo(Color4B.RED);
        assertThat(xml.getFloat("old")).isEqualTo(1.5f);
        assertThat(new Sprite(xml.getString("art")).getContentSize()).isEqualTo(new Size(32, 32));
        assertThatThrownBy(() -> xml.getInt("old", 0)).hasMessageContainingAll("\"old\" on the map", "whole number");
        assertThatThrownBy(() -> xml.getInt("speed")).hasMessageContainingAll("\"speed\"", "door");
    }

    @Test
    void jsonFromBeforeTiled12KeepsItsTilesProperties() {
        TMXTiledMap map = new TMXTiledMap(folder.json("map.json", """
                {'width':1,'height':1,'tilewidth':16,'tileheight':16,'properties':{'speed':2},'propertytypes':{'speed':'float'},
                 'tilesets':[{'firstgid':1,'image':'flat.png','tilewidth':16,'tileheight':16,
                   'tiles':{'0':{'type':'wall'}},'tileproperties':{'2':{'solid':true}}}]}"""));

        assertThat(map.getProperty("speed")).isEqualTo(2.0);
        assertThat(requireNonNull(map.getTileForGID(1)).getType()).isEqualTo("wall");
        assertThat(map.getPropertiesForGID(3)).isEqualTo(Map.of("solid", true));
    }
}
