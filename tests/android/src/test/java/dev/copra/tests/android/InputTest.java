package dev.copra.tests.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.hardware.Sensor;
import android.hardware.SensorManager;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.Surface;
import dev.copra.app.Director;
import dev.copra.event.Acceleration;
import dev.copra.event.EventListenerKeyboard;
import dev.copra.event.EventListenerTouchOneByOne;
import dev.copra.event.Input;
import dev.copra.event.Touch;
import dev.copra.math.Vec2;
import dev.copra.platform.GamepadAxis;
import dev.copra.platform.GamepadButton;
import dev.copra.platform.MouseButton;
import dev.copra.tests.android.device.Phone;
import dev.copra.tests.android.device.PhoneRunner;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.shadows.SensorBuilder;
import org.robolectric.shadows.SensorEventBuilder;

@RunWith(PhoneRunner.class)
public class InputTest {
    @Rule
    public final Phone phone = new Phone();

    private final List<String> heard = new CopyOnWriteArrayList<>();
    private Input input;

    @Before
    public void launch() {
        phone.launch(Probe::fresh);
        input = phone.ask(() -> Director.getInstance().getService(Input.class));
    }

    @Test
    public void eachFingerIsItsOwnTouchInDesignPoints() {
        hearTouches();
        Fingers.send(phone, MotionEvent.ACTION_DOWN, 0, 7, 100, 20);
        Fingers.send(phone, MotionEvent.ACTION_POINTER_DOWN, 1, 7, 100, 20, 9, 400, 300);
        Fingers.send(phone, MotionEvent.ACTION_MOVE, 0, 7, 100, 20, 9, 380, 280);
        Fingers.send(phone, MotionEvent.ACTION_POINTER_UP, 0, 7, 100, 20, 9, 380, 280);
        Fingers.send(phone, MotionEvent.ACTION_CANCEL, 0, 9, 380, 280);

        assertThat(heard)
                .containsExactly(
                        "BEGAN 0 50,150", "BEGAN 1 200,10", "MOVED 1 190,20", "ENDED 0 50,150", "CANCELLED 1 190,20");
    }

    @Test
    public void aFingerThatIsDownAtAPauseIsCancelledOnce() {
        hearTouches();
        Fingers.send(phone, MotionEvent.ACTION_DOWN, 0, 0, 100, 20);
        phone.pause();
        phone.resume();
        Fingers.send(phone, MotionEvent.ACTION_UP, 0, 0, 100, 20);

        assertThat(heard).containsExactly("BEGAN 0 50,150", "CANCELLED 0 50,150");
    }

    @Test
    public void backLeavesAGameThatDoesNotListenForIt() {
        phone.hit(KeyEvent.KEYCODE_BACK);

        assertThat(shadowOf(phone.activity()).isTaskMovedToBack()).isTrue();
        assertThat(phone.activity().isFinishing()).isFalse();
    }

    @Test
    public void backAndOtherKeysReachAGameThatListensButTheVolumeDoesNot() {
        phone.tell(() -> {
            EventListenerKeyboard keys = new EventListenerKeyboard();
            keys.setOnKeyPressed((key, event) -> heard.add("+" + key));
            keys.setOnKeyReleased((key, event) -> heard.add("-" + key));
            Probe.scene().addEventListener(keys);
        });
        phone.hit(KeyEvent.KEYCODE_BACK);
        phone.hit(KeyEvent.KEYCODE_VOLUME_UP);
        phone.hit(KeyEvent.KEYCODE_DPAD_CENTER);
        // On a French keyboard the key that types Z lies where an American has W.
        phone.activity().dispatchKeyEvent(new KeyEvent(0, 0, KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_Z, 0, 0, -1, 17));
        phone.controller.windowFocusChanged(false);
        phone.settle();

        assertThat(heard).containsExactly("+BACK", "-BACK", "+ENTER", "-ENTER", "+W", "-W");
        assertThat(shadowOf(phone.activity()).isTaskMovedToBack()).isFalse();
    }

    @Test
    public void theAccelerometerRunsOnlyWhileWantedAndFollowsTheScreen() {
        SensorManager sensors = phone.activity().getSystemService(SensorManager.class);
        Sensor sensor =
                SensorBuilder.newBuilder().setType(Sensor.TYPE_ACCELEROMETER).build();
        shadowOf(sensors).addSensor(sensor);
        assertThat(shadowOf(sensors).getListeners()).isEmpty();

        phone.tell(() -> input.setAccelerometerEnabled(true));
        shadowOf(phone.view().getDisplay()).setRotation(Surface.ROTATION_90);
        // Held upright with the top of its case to the left, and that side dipping a little.
        float gravity = SensorManager.GRAVITY_EARTH;
        float[] force = {gravity, -gravity / 4, gravity / 2};
        shadowOf(sensors)
                .sendSensorEventToListeners(
                        SensorEventBuilder.newBuilder(sensor, force).build());
        phone.settle();
        assertThat(phone.ask(input::getAcceleration)).isEqualTo(new Acceleration(-0.25f, -1, -0.5f));

        phone.pause();
        assertThat(shadowOf(sensors).getListeners()).isEmpty();
        phone.resume();
        assertThat(shadowOf(sensors).getListeners()).hasSize(1);
    }

    @Test
    public void aGamepadConnectsAtItsFirstUse() {
        phone.activity()
                .dispatchKeyEvent(new KeyEvent(
                        0,
                        0,
                        KeyEvent.ACTION_DOWN,
                        KeyEvent.KEYCODE_BUTTON_A,
                        0,
                        0,
                        5,
                        0,
                        0,
                        InputDevice.SOURCE_GAMEPAD));
        MotionEvent.PointerCoords axes = new MotionEvent.PointerCoords();
        axes.setAxisValue(MotionEvent.AXIS_Y, -0.5f);
        axes.setAxisValue(MotionEvent.AXIS_HAT_X, 1);
        phone.activity()
                .dispatchGenericMotionEvent(motion(MotionEvent.ACTION_MOVE, InputDevice.SOURCE_JOYSTICK, 0, axes));
        phone.settle();

        assertThat(phone.ask(() -> List.of(
                        input.getControllers().size(),
                        input.isDown(GamepadButton.A),
                        input.isDown(GamepadButton.DPAD_RIGHT),
                        input.getAxis(GamepadAxis.LEFT_Y))))
                .isEqualTo(List.of(1, true, true, 0.5f));
    }

    @Test
    public void aMouseHasButtons() {
        MotionEvent.PointerCoords place = new MotionEvent.PointerCoords();
        place.x = 100;
        place.y = 20;
        phone.activity()
                .dispatchTouchEvent(
                        motion(MotionEvent.ACTION_DOWN, InputDevice.SOURCE_MOUSE, MotionEvent.BUTTON_SECONDARY, place));
        phone.settle();

        assertThat(phone.ask(() ->
                        List.of(input.getPointerPosition(), input.isDown(MouseButton.RIGHT), input.isPointerDown())))
                .isEqualTo(List.of(new Vec2(50, 150), true, false));
    }

    private static MotionEvent motion(int action, int source, int buttons, MotionEvent.PointerCoords axes) {
        MotionEvent.PointerProperties[] pointer = {new MotionEvent.PointerProperties()};
        pointer[0].id = 0;
        pointer[0].toolType = source == InputDevice.SOURCE_MOUSE ? MotionEvent.TOOL_TYPE_MOUSE : 0;
        MotionEvent.PointerCoords[] places = {axes};
        return MotionEvent.obtain(0, 0, action, 1, pointer, places, 0, buttons, 1, 1, 5, 0, source, 0);
    }

    private void hearTouches() {
        phone.tell(() -> {
            EventListenerTouchOneByOne touches = new EventListenerTouchOneByOne();
            touches.setOnTouchBegan((touch, event) -> note(touch));
            touches.setOnTouchMoved((touch, event) -> note(touch));
            touches.setOnTouchEnded((touch, event) -> note(touch));
            touches.setOnTouchCancelled((touch, event) -> note(touch));
            Probe.scene().addEventListener(touches);
        });
    }

    private boolean note(Touch touch) {
        Vec2 at = touch.getLocation();
        return heard.add(touch.getPhase() + " " + touch.getId() + " " + (int) at.x() + "," + (int) at.y());
    }
}
