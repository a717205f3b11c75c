package org.tilewright.ui.commands;

import org.tilewright.ui.Work;

/**
 * What a command would do now.
 *
 * @param label replaces the command's name in menus, unless it is empty
 */
public record Act(Work work, boolean enabled, boolean checked, String label) {
    public static final Act NONE = of(() -> {}).when(false);

    public static Act of(Work work) {
        return new Act(work, true, false, "");
    }

    public Act when(boolean condition) {
        return new Act(work, enabled && condition, checked, label);
    }

    public Act checked(boolean on) {
        return new Act(work, enabled, on, label);
    }

    public Act labelled(String text) {
        return new Act(work, enabled, checked, text);
    }
}
