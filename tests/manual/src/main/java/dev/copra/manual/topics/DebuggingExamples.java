package dev.copra.manual.topics;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.app.DebugOverlay;

@GameDelegate
class DebuggingExamples {
    @OnLaunch
    void launch(DebugOverlay overlay) {
        overlay.setEnabled(false); // in a shipped game: no key or flag opens it, and F12 is the game's
    }
}
