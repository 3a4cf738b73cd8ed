package dev.copra.spi;

import dev.copra.annotations.Key;

/**
 * Takes down the hooks of one class, with one method for each hook annotation.
 *
 * <p>Each takes the hook method's <em>signature</em> first: its name and its erased parameter types by qualified name,
 * as in {@code "fly(float,dev.copra.app.Director)"}. A subclass that reports the same signature for the same annotation
 * replaces the inherited hook, in its place.
 *
 * @param <T> the node class
 */
public abstract class Hooks<T> {
    /** For the engine. */
    protected Hooks() {}

    /** Reports an {@code @OnReady} method. */
    public abstract void onReady(String signature, LifecycleHook<T> hook);

    /** Reports an {@code @OnEnter} method. */
    public abstract void onEnter(String signature, LifecycleHook<T> hook);

    /** Reports an {@code @OnEnterTransitionDidFinish} method. */
    public abstract void onEnterTransitionDidFinish(String signature, LifecycleHook<T> hook);

    /** Reports an {@code @OnExitTransitionDidStart} method. */
    public abstract void onExitTransitionDidStart(String signature, LifecycleHook<T> hook);

    /** Reports an {@code @OnExit} method. */
    public abstract void onExit(String signature, LifecycleHook<T> hook);

    /** Reports an {@code @OnCleanup} method. */
    public abstract void onCleanup(String signature, LifecycleHook<T> hook);

    /** Reports an {@code @OnBackground} method. */
    public abstract void onBackground(String signature, LifecycleHook<T> hook);

    /** Reports an {@code @OnForeground} method. */
    public abstract void onForeground(String signature, LifecycleHook<T> hook);

    /** Reports an {@code @OnUpdate} method. */
    public abstract void onUpdate(String signature, int priority, TimeHook<T> hook);

    /** Reports an {@code @Every} method. */
    public abstract void every(String signature, float interval, float delay, int repeat, TimeHook<T> hook);

    /** Reports an {@code @OnTap} method. The value is a {@code Touch}. */
    public abstract void onTap(String signature, EventHook<T, Object> hook);

    /** Reports an {@code @OnTouch} method that returns boolean. The value is a {@code Touch}. */
    public abstract void onTouch(String signature, InputHook<T, Object> hook);

    /** Reports an {@code @OnTouch} method that returns void. The value is a {@code Touch}. */
    public abstract void watchTouch(String signature, EventHook<T, Object> hook);

    /** Reports an {@code @OnKeyDown} method; no keys means any. */
    public abstract void onKeyDown(String signature, InputHook<T, Key> hook, Key... keys);

    /** Reports an {@code @OnKeyUp} method; no keys means any. */
    public abstract void onKeyUp(String signature, InputHook<T, Key> hook, Key... keys);

    /** Reports an {@code @OnEvent} method that listens by type. */
    public abstract <E> void onEvent(String signature, Class<E> type, EventHook<T, E> hook);

    /** Reports an {@code @OnEvent} method that listens by name. The value is an {@code EventCustom}. */
    public abstract void onNamedEvent(String signature, String name, EventHook<T, Object> hook);

    /** Reports an {@code @OnContact} method. The value is a {@code PhysicsContact}. */
    public abstract void onContact(String signature, EventHook<T, Object> hook);
}
