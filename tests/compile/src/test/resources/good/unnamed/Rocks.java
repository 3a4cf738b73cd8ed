import dev.copra.annotations.GameDelegate;

@GameDelegate
class Rocks {}
