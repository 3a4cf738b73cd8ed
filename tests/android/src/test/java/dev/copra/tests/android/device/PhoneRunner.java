package dev.copra.tests.android.device;

import org.junit.runners.model.FrameworkMethod;
import org.junit.runners.model.InitializationError;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.internal.bytecode.InstrumentationConfiguration;

/** Robolectric, set up for a {@link Phone}. */
public final class PhoneRunner extends RobolectricTestRunner {
    public PhoneRunner(Class<?> testClass) throws InitializationError {
        super(testClass);
    }

    @Override
    protected InstrumentationConfiguration createClassLoaderConfig(FrameworkMethod method) {
        InstrumentationConfiguration.Builder config =
                new InstrumentationConfiguration.Builder(super.createClassLoaderConfig(method));
        // A native library loads only once, and each version of Android has a class loader of its own.
        config.doNotAcquirePackage("org.lwjgl");
        return config.build();
    }
}
