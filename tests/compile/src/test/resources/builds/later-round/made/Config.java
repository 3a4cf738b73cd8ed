package made;

public record Config(int lives) {}
