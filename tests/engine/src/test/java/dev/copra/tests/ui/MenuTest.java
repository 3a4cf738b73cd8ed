package dev.copra.tests.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.annotations.Key;
import dev.copra.math.Color3B;
import dev.copra.math.Color4B;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.LayerColor;
import dev.copra.scene.Node;
import dev.copra.testing.Finger;
import dev.copra.testing.TestGame;
import dev.copra.tests.Recordings;
import dev.copra.text.Label;
import dev.copra.text.LabelBMFont;
import dev.copra.ui.Menu;
import dev.copra.ui.MenuItem;
import dev.copra.ui.MenuItemFont;
import dev.copra.ui.MenuItemImage;
import dev.copra.ui.MenuItemLabel;
import dev.copra.ui.MenuItemSprite;
import dev.copra.ui.MenuItemToggle;
import java.util.List;
import org.junit.jupiter.api.Test;

class MenuTest extends UiFixture {
    private final MenuItem first = item("first", 64, 48);
    private final MenuItem second = item("second", 80, 80);
    private final MenuItem third = item("third", 96, 64);
    private final Menu menu = new Menu(first, second, third);

    MenuTest(TestGame game) {
        super(game);
        scene.addChild(menu);
    }

    @Test
    void startsAtTheMiddleAndAlignsByScaledSizes() {
        assertThat(menu.getPosition()).isEqualTo(new Vec2(240, 160));
        assertThat(menu.getContentSize()).isEqualTo(new Size(480, 320));
        assertThat(third.getLocalZOrder()).isEqualTo(2);
        assertPlaces(0, 0, 0, 0, 0, 0);
        menu.alignItemsVertically();
        assertPlaces(0, 77, 0, 8, 0, -69);
        menu.alignItemsHorizontally();
        assertPlaces(-93, 0, -16, 0, 77, 0);
        second.setScale(0.5f, 2);
        menu.alignItemsVerticallyWithPadding(20);
        assertPlaces(0, 132, 0, 8, 0, -124);
        menu.alignItemsHorizontallyWithPadding(0);
        assertPlaces(-68, 0, -16, 0, 52, 0);
        assertThat(third.rect()).isEqualTo(new Rect(4, -32, 96, 64));
    }

    @Test
    void alignsInGrids() {
        menu.alignItemsInColumns(2, 1);
        assertPlaces(-80, 50.5f, 80, 34.5f, 0, -42.5f);
        menu.alignItemsInRows(2, 1);
        assertPlaces(-53, -27, -53, -85, 40, -96);
        assertThatThrownBy(() -> menu.alignItemsInColumns(2, 2)).hasMessageContaining("add up to 3");
    }

    @Test
    void aTouchSlidesBetweenItemsAndASecondIsIgnored() {
        menu.alignItemsHorizontally();
        Finger finger = game.touch(147, 160);
        game.tap(second);
        finger.moveTo(317, 160);
        assertThat(List.of(first.isSelected(), third.isSelected())).containsExactly(false, true);
        finger.lift();

        assertThat(log).containsExactly("third");
        assertThat(third.isSelected()).isFalse();
    }

    @Test
    void aPressIsCancelledByTheBackgroundAndTheMenuWorksOnReturn() {
        game.touch(240, 160);
        assertThat(third.isSelected()).isTrue();
        game.background();
        game.foreground();
        assertThat(third.isSelected()).isFalse();
        assertThat(log).isEmpty();

        game.tap(third);
        assertThat(log).containsExactly("third");
    }

    @Test
    void keysWorkUnlessTheMenuIsDisabled() {
        menu.alignItemsVertically();
        type(Key.DOWN, Key.DOWN, Key.ENTER);
        menu.setEnabled(false);
        type(Key.ENTER);
        game.tap(first);

        assertThat(log).containsExactly("second");
    }

    @Test
    void spriteItemsSwapImagesAndCallBackWhileEnabled() {
        List<Node> images = List.of(box(8, 8), box(8, 8), box(8, 8));
        MenuItem item = new MenuItemSprite(images.get(0), images.get(1), images.get(2), sender -> log.add("own"));
        assertThat(images).extracting(Node::isVisible).containsExactly(true, false, false);
        item.selected();
        assertThat(images).extracting(Node::isVisible).containsExactly(false, true, false);
        item.unselected();
        item.activate();
        item.setEnabled(false);
        assertThat(images).extracting(Node::isVisible).containsExactly(false, false, true);
        item.activate();
        item.setEnabled(true);
        item.setCallback(sender -> log.add("replaced"));
        item.activate();

        assertThat(log).containsExactly("own", "replaced");
    }

    @Test
    void aToggleGoesRoundAndTakesEachChoicesSize() {
        String flag = Recordings.asset("flag.png");
        MenuItemToggle toggle = put(
                new MenuItemToggle(null, new MenuItemImage(flag, flag), item("b", 80, 80), item("c", 96, 64)), 60, 60);
        toggle.setCallback(sender -> log.add(
                toggle.getSelectedIndex() + " " + sender.getContentSize().width()));
        game.tap(toggle);
        game.tap(toggle);
        toggle.activate();

        assertThat(log).containsExactly("1 80.0", "2 96.0", "0 64.0");
        assertThatThrownBy(() -> toggle.setSelectedIndex(3)).hasMessageContaining("3 choices");
    }

    @Test
    void aLabelItemFollowsItsTextAndGreys() {
        Label label = new Label("Play", 20);
        label.setColor(Color3B.RED);
        MenuItemLabel item = new MenuItemLabel(label, null);
        item.setString("Play again");
        assertThat(item.getContentSize()).isEqualTo(label.getContentSize());
        item.setEnabled(false);
        assertThat(label.getColor()).isEqualTo(item.getDisabledColor());
        item.setEnabled(true);
        assertThat(label.getColor()).isEqualTo(Color3B.RED);
    }

    @Test
    void aLabelItemTakesTheSizeOfABitmapFontsText() {
        MenuItem item = new MenuItemLabel(new LabelBMFont("PLAY", Recordings.asset("font.fnt")), null);

        assertThat(item.getContentSize()).isEqualTo(new Size(64, 28));
    }

    @Test
    void theDefaultFontSizeBelongsToOneGame() {
        MenuItemFont.setFontSize(12);
        assertThat(new MenuItemFont("a", null).getFontSizeObj()).isEqualTo(12);
        game.restart();
        assertThat(new MenuItemFont("a", null).getFontSizeObj()).isEqualTo(32);
    }

    private MenuItem item(String name, float width, float height) {
        return new MenuItemSprite(box(width, height), null, sender -> log.add(name));
    }

    private static Node box(float width, float height) {
        return new LayerColor(Color4B.WHITE, width, height);
    }

    private void assertPlaces(float... xy) {
        assertThat(menu.getChildren())
                .extracting(Node::getPosition)
                .containsExactly(new Vec2(xy[0], xy[1]), new Vec2(xy[2], xy[3]), new Vec2(xy[4], xy[5]));
    }
}
