package dev.copra.spi;

/** Supplies the services that hooks take as parameters. */
public abstract class Services {
    /** For the engine. */
    protected Services() {}

    /**
     * Returns the game's service of a type.
     *
     * @throws IllegalStateException if none was provided
     */
    public abstract <S> S get(Class<S> type);
}
