package org.tilewright.runtime;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoublePredicate;

/** Work that scripts have put off. It waits while the script that asked for it is stopped, and ends with it. */
final class Timers {
    private final Scripts scripts;
    private final Set<Timer> timers = new LinkedHashSet<>();

    /** Is told of each tick. */
    static final class Timer {
        private final Optional<Scripts.Running> owner;
        private final DoublePredicate goesOn;
        private final BooleanSupplier lapsed;
        private long age;

        Timer(Optional<Scripts.Running> owner, DoublePredicate goesOn) {
            this.owner = owner;
            this.goesOn = goesOn;
            lapsed = owner.isPresent() ? owner.get().lapse() : () -> false;
        }
    }

    Timers(Scripts scripts) {
        this.scripts = scripts;
    }

    /** @param goesOn is given the seconds since now at each tick, until it says no */
    Timer add(DoublePredicate goesOn) {
        Timer timer = new Timer(scripts.current(), goesOn);
        timers.add(timer);
        return timer;
    }

    void cancel(Timer timer) {
        timers.remove(timer);
    }

    void advance() {
        timers.removeIf(timer -> timer.lapsed.getAsBoolean());
        for (Timer timer : List.copyOf(timers)) {
            if (timers.contains(timer)
                    && timer.owner.filter(Scripts.Running::isStopped).isEmpty()) {
                boolean[] goesOn = {false};
                scripts.attempt(timer.owner, () -> goesOn[0] = timer.goesOn.test((double) ++timer.age / Game.RATE));
                if (!goesOn[0]) {
                    cancel(timer);
                }
            }
        }
    }
}
