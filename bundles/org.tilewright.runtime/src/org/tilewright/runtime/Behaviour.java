package org.tilewright.runtime;

import org.tilewright.model.Component;

/**
 * What the {@code org.tilewright.runtime.behaviours} extension point takes: what one class of component does while a
 * game plays. Each scene makes its own, on the game's thread. One that throws is reported, and not called again.
 */
public interface Behaviour {
    /** Comes before a component's first tick. */
    default void start(Game game, Component component) {}

    /** Comes after physics and timers and before {@code update}, unless the game is paused. */
    void tick(Game game, Component component);

    /** Comes when the node of a component that has started is destroyed, or its scene ends. */
    default void stop(Game game, Component component) {}
}
