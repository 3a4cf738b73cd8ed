package dev.copra.maven.internal;

import java.lang.reflect.InvocationTargetException;

/**
 * What a game's delegate says of it.
 *
 * @param aspect the design's width over its height, or 1 if it has no design size
 */
public record GameFacts(String id, String title, double aspect) {
    /** Creates the launcher and asks it, which does not start the game. */
    public static GameFacts read(ClassLoader loader, String launcher) {
        try {
            Object settings = ask(loader.loadClass(launcher).getConstructor().newInstance(), "getSettings");
            double aspect = (double) (int) ask(settings, "designWidth") / (int) ask(settings, "designHeight");
            return new GameFacts(
                    (String) ask(settings, "id"),
                    (String) ask(settings, "title"),
                    (boolean) ask(settings, "hasDesignResolution") ? aspect : 1);
        } catch (ReflectiveOperationException | LinkageError e) {
            Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
            throw new BuildException(launcher + " does not give its settings outside a running game: " + cause, e);
        }
    }

    private static Object ask(Object target, String method) throws ReflectiveOperationException {
        return target.getClass().getMethod(method).invoke(target);
    }
}
