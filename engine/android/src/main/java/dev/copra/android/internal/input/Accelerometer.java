package dev.copra.android.internal.input;

import android.hardware.Sensor;
import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.hardware.SensorManager;
import android.view.Display;
import android.view.Surface;
import android.view.View;

/** Reports where gravity pulls, along the screen however it is turned. */
public final class Accelerometer implements SensorEventListener {
    private final View view;
    private final InputQueue queue;
    private boolean listening;

    public Accelerometer(View view, InputQueue queue) {
        this.view = view;
        this.queue = queue;
    }

    public void setListening(boolean wanted) {
        if (wanted == listening) {
            return;
        }
        listening = wanted;
        SensorManager sensors = view.getContext().getSystemService(SensorManager.class);
        Sensor sensor = sensors.getDefaultSensor(Sensor.TYPE_ACCELEROMETER);
        if (!wanted) {
            sensors.unregisterListener(this);
        } else if (sensor != null) {
            sensors.registerListener(this, sensor, SensorManager.SENSOR_DELAY_GAME);
        }
    }

    @Override
    public void onSensorChanged(SensorEvent event) {
        // Android reports the force that holds the phone up, along the sides of its case.
        float x = -event.values[0] / SensorManager.GRAVITY_EARTH;
        float y = -event.values[1] / SensorManager.GRAVITY_EARTH;
        float z = -event.values[2] / SensorManager.GRAVITY_EARTH;
        Display display = view.getDisplay();
        switch (display == null ? Surface.ROTATION_0 : display.getRotation()) {
            case Surface.ROTATION_90 -> report(-y, x, z);
            case Surface.ROTATION_180 -> report(-x, -y, z);
            case Surface.ROTATION_270 -> report(y, -x, z);
            default -> report(x, y, z);
        }
    }

    @Override
    public void onAccuracyChanged(Sensor sensor, int accuracy) {}

    private void report(float x, float y, float z) {
        queue.post(input -> input.accelerated(x, y, z));
    }
}
