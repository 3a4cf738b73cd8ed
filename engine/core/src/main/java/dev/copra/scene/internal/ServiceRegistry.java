package dev.copra.scene.internal;

import static java.util.Objects.requireNonNull;

import dev.copra.spi.Services;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The services of one game, by type. */
public final class ServiceRegistry extends Services {
    private final Map<Class<?>, Object> services = new HashMap<>();
    private final Set<Class<?>> pinned = new HashSet<>();

    /** Supplies a service, in place of any of its type that is not pinned. */
    public <S> void provide(Class<S> type, S service) {
        requireNonNull(service, "A service cannot be null.");
        if (!pinned.contains(type)) {
            services.put(type, type.cast(service));
        }
    }

    /** Supplies a service that {@link #provide} cannot replace: a test's stand-in. */
    public <S> void pin(Class<S> type, S service) {
        pinned.remove(type);
        provide(type, service);
        pinned.add(type);
    }

    @Override
    public <S> S get(Class<S> type) {
        Object service = services.get(type);
        if (service == null) {
            String name = type.getSimpleName();
            throw new IllegalStateException("The service " + type.getName() + " is asked for, but none was provided."
                    + " Call director.provide(" + name + ".class, ...) in the @OnLaunch hook, or game.provide("
                    + name + ".class, ...) in a test.");
        }
        return type.cast(service);
    }
}
