package dev.copra.js;

import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Has Rhino interpret every script of a test class, as it does on Android. */
final class Interpreting implements BeforeAllCallback, AfterAllCallback {
    private static final String PROPERTY = "copra.js.interpreted";

    @Override
    public void beforeAll(ExtensionContext context) {
        System.setProperty(PROPERTY, "true");
    }

    @Override
    public void afterAll(ExtensionContext context) {
        System.clearProperty(PROPERTY);
    }
}
