package dev.copra.samples.android;

import dev.copra.android.CopraActivity;
import dev.copra.app.ApplicationDelegate;
import dev.copra.samples.shooter.ShooterLauncher;

/** All that the shooter needs on Android. */
public class Main extends CopraActivity {
    @Override
    protected ApplicationDelegate createDelegate() {
        return new ShooterLauncher();
    }
}
