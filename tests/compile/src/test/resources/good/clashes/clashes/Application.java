package clashes;

import dev.copra.annotations.GameDelegate;
import dev.copra.annotations.OnLaunch;

@GameDelegate(title = "$T \"Zoë\" */ \\u000a\n游戏", searchPaths = {"hd\\$S", "<error>"})
public class Application {
    @OnLaunch
    void main(Director ours, dev.copra.app.Director engines) {}
}
