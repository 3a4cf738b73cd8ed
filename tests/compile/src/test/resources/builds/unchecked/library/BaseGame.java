package library;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;

@GameDelegate
public abstract class BaseGame {
    @OnLaunch
    public void launch(int level) {}
}
