package dev.copra.asset.internal;

/** Loads one type of file in two parts, so that the slow one can be left to another thread. */
@FunctionalInterface
public interface Preloader {
    /**
     * Reads and decodes a file on a worker's thread, where it may touch nothing of the game that is not safe there.
     *
     * @param name the file as the game named it
     * @param path its full path
     * @return the quick step that puts the result in its cache, on the game's thread
     */
    Runnable prepare(String name, String path, Batch batch);
}
