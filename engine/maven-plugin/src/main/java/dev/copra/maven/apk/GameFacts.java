package dev.copra.maven.apk;

import java.lang.reflect.InvocationTargetException;

/**
 * What a game's delegate says of it.
 *
 * @param aspect the design's width over its height, or 1 if it has no design size
 */
record GameFacts(String id, String title, double aspect) {
    /** Creates the launcher and asks it, which does not start the game. */
    static GameFacts read(Program program, String launcher) {
        ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = program.classes.get(name.replace('.', '/'));
                if (bytes == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        try {
            Object settings = ask(loader.loadClass(launcher).getConstructor().newInstance(), "getSettings");
            double aspect = (double) (int) ask(settings, "designWidth") / (int) ask(settings, "designHeight");
            return new GameFacts(
                    (String) ask(settings, "id"),
                    (String) ask(settings, "title"),
                    (boolean) ask(settings, "hasDesignResolution") ? aspect : 1);
        } catch (ReflectiveOperationException | LinkageError e) {
            Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
            throw new ApkException(launcher + " does not give its settings outside a running game: " + cause, e);
        }
    }

    private static Object ask(Object target, String method) throws ReflectiveOperationException {
        return target.getClass().getMethod(method).invoke(target);
    }
}
