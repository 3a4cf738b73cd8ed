package library;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnShutdown;

@GameDelegate
public abstract class BaseGame {
    @OnShutdown
    protected void save() {}
}
