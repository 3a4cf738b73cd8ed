package dev.copra.tests.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.copra.action.RepeatForever;
import dev.copra.action.ScaleTo;
import dev.copra.action.Sequence;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testing.CopraTest;
import dev.copra.testing.Screenshot;
import dev.copra.testing.TestGame;
import dev.copra.testing.internal.GameDriver;
import dev.copra.testing.internal.GlCounter;
import dev.copra.text.Fonts;
import dev.copra.text.Label;
import dev.copra.text.LabelEffect;
import dev.copra.text.TextHAlignment;
import dev.copra.text.TextVAlignment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class LabelStyleTest {
    private final TestGame game;
    private final Scene scene;

    LabelStyleTest(TestGame game) {
        this.game = game;
        scene = game.show(new Scene());
    }

    @Test
    void anOutlineSurroundsTheTextAndTheShadowFollowsBoth() {
        Label label = Marks.put(scene, new Label("HH", 100));
        Screenshot plain = game.screenshot();
        Marks text = Marks.of(plain, Marks.WHITE);

        label.enableOutline(Color4B.RED, 4);
        label.enableShadow(Color4B.BLUE, new Size(-12, 150));

        Screenshot shot = game.screenshot();
        assertThat(Marks.of(shot, Marks.WHITE)).isEqualTo(text);
        assertThat(Marks.of(shot, Color4B.RED.toRgba())).isEqualTo(text.grown(4));
        assertThat(Marks.of(shot, Color4B.BLUE.toRgba()))
                .isEqualTo(text.grown(4).moved(-12, 150));
        label.disableEffect(LabelEffect.OUTLINE);
        assertThat(Marks.of(game.screenshot(), Color4B.BLUE.toRgba())).isEqualTo(text.moved(-12, 150));
        label.disableEffect();
        game.screenshot().assertMatches(plain, 0);
    }

    @Test
    void textIsAlignedInItsDimensions() {
        Label label = Marks.put(scene, new Label("00", 100));
        label.setDimensions(318, 220);
        Marks topLeft = Marks.of(game.screenshot(), Marks.WHITE);

        label.setAlignment(TextHAlignment.CENTER, TextVAlignment.CENTER);
        assertThat(Marks.of(game.screenshot(), Marks.WHITE)).isEqualTo(topLeft.moved(100, -50));
        label.setAlignment(TextHAlignment.RIGHT, TextVAlignment.BOTTOM);
        assertThat(Marks.of(game.screenshot(), Marks.WHITE)).isEqualTo(topLeft.moved(200, -100));
        assertThat(label.getContentSize()).isEqualTo(new Size(318, 220));
    }

    @Test
    void aHeightOfZeroFollowsTheWrappedAndSpacedLines() {
        Label label = new Label("000 000 000", 100);
        label.setDimensions(200, 0);
        label.setLineSpacing(9.5f);
        label.setAdditionalKerning(5);

        assertThat(label.getStringNumLines()).isEqualTo(3);
        assertThat(label.getContentSize()).isEqualTo(new Size(200, 380));
        Rect caret = label.getCaretRect(5);
        assertThat(caret.x()).isCloseTo(64, within(0.01f));
        assertThat(caret.y()).isCloseTo(130.5f, within(0.01f));
        assertThat(label.getCaretIndex(new Vec2(70, 190))).isEqualTo(5);
        assertThat(label.getCaretIndex(new Vec2(900, -900))).isEqualTo(11);
    }

    @Test
    void anEmptyLabelHasItsCaretWhereTheTextWillBe() {
        Label label = new Label();

        assertThat(label.getCaretRect(0)).isEqualTo(new Rect(0, -9.6f, 0, 19.2f));
        assertThat(label.getCaretIndex(new Vec2(5, 5))).isZero();
    }

    @Test
    void aMeasureThatIsNoNumberIsRefused() {
        Label label = new Label("a", 10);

        assertThatIllegalArgumentException().isThrownBy(() -> label.setDimensions(-1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> label.setLineSpacing(Float.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> label.enableOutline(Color4B.RED, Float.NaN));
    }

    @ParameterizedTest
    @ValueSource(floats = {0.25f, 2, 3, 6})
    void underAScaledParentTextIsAsSharpAsIfMadeForThatSize(float scale) {
        Label label = Marks.put(scene, new Label("Sharp", 120));
        label.setDimensions(420, 180);
        Screenshot made = game.screenshot();
        scene.removeAllChildren();
        Label scaled = new Label("Sharp", 120 / scale);
        scaled.setDimensions(420 / scale, 180 / scale);
        scaled.setAnchorPoint(0, 0);
        Node parent = new Node();
        parent.setPosition(20, 20);
        parent.addChild(scaled);
        scene.addChild(parent);
        game.step();

        parent.setScale(scale);

        game.screenshot().assertMatches(made, 2);
    }

    @Test
    void aPurgeEmptiesTheCacheAndLabelsPlayOn() {
        Fonts fonts = game.director().getService(Fonts.class);
        Label label = Marks.put(scene, new Label("kept", 40));
        Screenshot before = game.screenshot();
        assertThat(fonts.getCachedBytes()).isPositive();

        game.director().purgeCachedData();
        game.step(2);

        assertThat(fonts.getCachedBytes()).isZero();
        game.screenshot().assertMatches(before, 0);
        label.setString("other");
        game.step();
        label.setString("kept");
        game.screenshot().assertMatches(before, 0);
    }

    @Test
    void aPulseRasterisesOnlyInItsFirstBeat() {
        GlCounter gl = GameDriver.current().graphics().count();
        Label label = Marks.put(scene, new Label("Pulse", 20));
        label.enableOutline(Color4B.RED, 2);
        label.runAction(new RepeatForever(new Sequence(new ScaleTo(0.2f, 5), new ScaleTo(0.2f, 0.1f))));
        game.step(50);
        assertThat(gl.textureBytes()).isPositive();
        gl.reset();

        game.step(50);

        assertThat(gl.textureBytes()).isZero();
    }
}
