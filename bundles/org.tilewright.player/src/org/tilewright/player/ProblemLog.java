package org.tilewright.player;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.tilewright.assets.Assets;
import org.tilewright.model.values.Problem;

/** Tells of each file that cannot be used as soon as that is found, since a game may run for hours. */
public final class ProblemLog {
    private ProblemLog() {}

    /** Each problem is told once, for as long as it lasts. */
    public static void follow(Assets assets, Consumer<String> lines) {
        Set<Problem> told = new HashSet<>();
        assets.onProblems(() -> {
            told.retainAll(assets.problems());
            assets.problems().stream().filter(told::add).map(Problem::toString).forEach(lines);
        });
    }
}
