package dev.copra.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Color4B;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms and names of cocos2d-x's Lua that differ from Java's, and that no other test uses. */
class FormsTest extends LuaTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                local n = cc.Node:create():setNormalizedPosition(cc.p(0.5, 0.25)) scene:addChild(n) print(n:getPosition()) | 240 80
                scene:addChild(cc.Node:create():addChild(cc.Node:create(), 0, "a")) scene:enumerateChildren("//a", function(n) print(n:getName()) end) | a
                print(cc.LayerColor:create(cc.c4b(0, 0, 0, 0), 1, 2):changeWidth(9):getContentSize().width) | 9
                print(cc.Label:createWithTTF({ fontFilePath = cc.Label.DEFAULT_FONT, fontSize = 18, outlineSize = 1 }, "é游"):getTTFConfig().fontSize) | 18
                print(cc.Label:createWithSystemFont("é游", "Arial", 20, cc.size(90, 0)):enableShadow():setHeight(50):getStringLength()) | 2
                print(cc.Label:createWithSystemFont("a", "Arial", 20):enableOutline(cc.c4b(0, 0, 0, 255)):enableShadow(cc.RED, cc.size(1, 1), 0):getSystemFontSize()) | 20
                print(ccui.Text:create("a", "Arial", 30):setTextAreaSize(cc.size(70, 40)):getWidth()) | 70
                cc.MenuItemFont:setFontSize(11) print(cc.MenuItemFont:create("a"):getFontSizeObj()) | 11
                print(cc.MenuItemImage:create("box.png", "", ""):getSelectedImage(), cc.MenuItemImage:create():getNormalImage()) | nil nil
                print(ccui.Button:create("frame", "", "", ccui.TextureResType.plistType):loadTextures("box.png"):setTitleFontSize(9):setTitleFontName("Arial"):getTitleFontSize()) | 9
                print(ccui.LoadingBar:create("frame", ccui.TextureResType.plistType, 30):getPercent(), ccui.LoadingBar:create("box.png", 40):getPercent()) | 30 40
                print(ccui.Slider:create():loadBarTexture("frame", 1):loadSlidBallTextures("box.png"):setPercent(5):getPercent()) | 5
                print(ccui.TextField:create("Name", "Arial", 17):getFontSize()) | 17
                print(ccui.Scale9Sprite:create(cc.rect(1, 2, 3, 4), "box.png"):getCapInsets().height) | 4
                local t = cc.TextureCache:getInstance():addImage("box.png") t:setTexParameters(gl.LINEAR, gl.LINEAR, gl.REPEAT, gl.REPEAT) print(t:isRepeating()) | true
                print(cc.MotionStreak:create(1, -1, 10, cc.WHITE, "box.png"):getStroke()) | 10
                print(cc.ParticleSystemQuad:createWithTotalParticles(7):setPositionType(kCCPositionTypeGrouped):getTotalParticles()) | 7
                print(cc.TransitionFlipX:create(1, cc.Scene:create(), cc.TRANSITION_ORIENTATION_RIGHT_OVER):getDuration()) | 1
                print(cc.Application:getInstance():getCurrentLanguage() == kLanguageEnglish, CCDirector:sharedDirector():convertToGL(ccp(1, 20)).y) | true 300
                local d = cc.Director:getInstance() d:setOpenGLView(cc.GLViewImpl:createWithRect("A", cc.rect(0, 0, 600, 400))) print(CCEGLView:sharedOpenGLView() == d:getOpenGLView()) | true
                local l = cc.EventListenerTouchOneByOne:create():setSwallowTouches(true) print(l:clone():isSwallowTouches()) | true
                local d = scene:getEventDispatcher() d:addCustomEventListener("a", print) d:removeAllEventListeners() d:dispatchCustomEvent("a") print("none") | none
                local d = CCDictionary:create() d:setObject(CCInteger:create(4), "a") print(d:count(), d:objectForKey("a"):getValue(), d:valueForKey("b"):intValue()) | 1 4 0
                local r = cc.rectIntersection(cc.rect(0, 0, 4, 4), cc.rectUnion(cc.rect(1, 2, 1, 1), cc.rect(3, 3, 9, 9))) print(r.x, r.y, r.width, r.height) | 1 2 3 2
                print(math.mod(7, 4), string.gfind("ab cd", "%a+")()) | 3 ab
                print(scene:removeChild(scene:getChildByTag(5), true):getChildrenCount()) | 0
                local n = cc.Node:create() scene:addChild(n) n:runAction(cc.DelayTime:create(1)) scene:cleanup() print(n:getNumberOfRunningActions(), n:isRunning()) | 0 true
                local s = cc.Sprite:create("box.png") print(cc.MenuItemSprite:create(s, s):getNormalImage() == s) | true
                print(CCLabelTTF:create("a", "fonts/none.ttf", 20):enableShadow(CCSizeMake(2, 2), 0.5, 1):setFontName("none.TTF"):getString()) | a
                print(cc.Label:createWithSystemFont("a", "fonts/none.ttf", 20):getContentSize().width > 0) | true
                print(CCRect(CCRect(1, 2, 3, 4)):getMaxY(), CCSize(CCSize(5, 6)).height) | 6 6
                print(CCDirector:sharedDirector():setDepthTest(false):setProjection(kCCDirectorProjection2D):getProjection()) | 0
                CCTexture2D:setDefaultAlphaPixelFormat(kCCTexture2DPixelFormat_RGBA4444) print(cc.Texture2D:getDefaultAlphaPixelFormat()) | 8
                cc.SpriteFrameCache:destroyInstance() print(cc.SpriteFrameCache:getInstance():getSpriteFrame("frame")) | nil
                local v = ccui.ImageView:create():setPosition(3, 4):setTouchEnabled(false):loadTexture("frame", 1) print(v:getContentSize().width, v:getPositionY()) | 9 4
                print(class("Icon", ccui.ImageView):create():loadTexture("box.png"):getContentSize().width) | 40
                """)
    void aFormGivesWhatGamesExpect(String source, String expected) {
        run(
                "cc.SpriteFrameCache:getInstance():addSpriteFrame(cc.SpriteFrame:create('box.png', cc.rect(0, 0, 9, 9)), 'frame')");
        run(source);

        assertThat(printed()).containsExactly(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "drawCircle(cc.p(60, 50), 10, 0, 32, false, red)",
                "drawCircle(cc.p(70, 50), 10, 0, 32, false, 2, 1, red)",
                "drawSolidCircle(cc.p(65, 50), 10, 0, 32, 2, 1, red)",
                "drawRect(cc.p(50, 40), cc.p(70, 60), red)",
                "drawRect(cc.p(50, 40), cc.p(50, 60), cc.p(70, 60), cc.p(70, 40), red)",
                "drawPoly({ cc.p(40, 50), cc.p(60, 50), cc.p(0, 0) }, 2, false, red)",
                "drawPoints({ cc.p(9, 9), cc.p(50, 50) }, 2, 6, red)",
                "drawQuadBezier(cc.p(40, 50), cc.p(50, 50), cc.p(60, 50), 8, red)"
            })
    void aShapeIsDrawnInAColourFromZeroToOne(String call) {
        run("local red = cc.c4f(1, 0, 0, 1) scene:addChild(cc.DrawNode:create(6):" + call + ")");
        game.step();

        assertThat(game.screenshot().colorAt(50, 50)).isEqualTo(Color4B.RED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.1 + 0.2",
                "1 / 3",
                "120",
                "-2.5e-5",
                "0.0001",
                "1e14",
                "99999999999999.9",
                "2 ^ 70",
                "0",
                "-1 / 0"
            })
    void aNumberGivenAsTextIsSpeltAsLuaSpellsIt(String number) {
        assertThat(value("scene:setName(" + number + "):getName()")).isEqualTo(value(number));
    }

    @Test
    void theChildrenOfAMapAreItsTileLayersWhichHaveATexture() {
        write("map.tmx", """
            <map orientation="orthogonal" width="1" height="1" tilewidth="20" tileheight="20">
              <tileset firstgid="1" name="t" tilewidth="20" tileheight="20"><image source="box.png" width="40" height="20"/></tileset>
              <layer name="ground" width="1" height="1"><data encoding="csv">2</data></layer>
              <objectgroup name="things"/>
            </map>
            """);
        run("""
            local map = cc.TMXTiledMap:create("map.tmx")
            for _, layer in ipairs(map:getChildren()) do print(map:getChildrenCount(), layer:getTexture():getPixelsWide()) end
            """);

        assertThat(printed()).containsExactly("1 40");
    }
}
