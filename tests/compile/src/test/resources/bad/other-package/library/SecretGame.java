package library;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;
import dev.copra.annotations.Service;

@GameDelegate
public abstract class SecretGame {
    @Service
    interface Vault {}

    @OnLaunch
    public void open(Vault vault) {}
}
