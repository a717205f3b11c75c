package org.tilewright.runtime;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.tilewright.model.InputAction;
import org.tilewright.model.Project;
import org.tilewright.model.files.ProjectFiles;
import org.tilewright.model.tree.InputActions;

/** Keys, the mouse and the gamepad, as of a tick. Each press counts for a tick of its own, however short it was. */
public final class Input {
    /** The four ways of each stick, and the triggers, which {@link #push} gives an amount. */
    public static final List<String> AXES = List.of(
            "LeftStickLeft",
            "LeftStickRight",
            "LeftStickUp",
            "LeftStickDown",
            "RightStickLeft",
            "RightStickRight",
            "RightStickUp",
            "RightStickDown",
            "PadLT",
            "PadRT");

    /** The names of keys, mouse buttons, the pad's buttons as on an Xbox pad, and {@link #AXES}. */
    public static final List<String> KEYS = Stream.of(
                    IntStream.concat(IntStream.rangeClosed('A', 'Z'), IntStream.rangeClosed('0', '9'))
                            .mapToObj(Character::toString),
                    IntStream.rangeClosed(1, 12).mapToObj(number -> "F" + number),
                    Stream.of(("Left Right Up Down Space Enter Escape Tab Backspace Shift Ctrl Alt MouseLeft "
                                    + "MouseRight MouseMiddle"
                                    + " PadA PadB PadX PadY PadLB PadRB PadBack PadStart PadLeft "
                                    + "PadRight PadUp PadDown LeftStickPress RightStickPress")
                            .split(" ")),
                    AXES.stream())
            .flatMap(names -> names)
            .toList();

    /** A stick at rest wanders by less than this. */
    private static final double DEAD_ZONE = 0.2;

    /** From this amount on, a stick or a trigger counts as a button that is down. */
    private static final double PRESSED = 0.5;

    /** More presses of one key than this come only from mashing it while the game is held up. */
    private static final int MOST_WAITING = 4;

    final Map<String, Action> actions = new TreeMap<>();

    /** In pixels of the game's picture, from its top-left corner. */
    final Vector2d mouse = new Vector2d();

    private final Map<String, Key> keys = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private static final class Key {
        /** As the device last told it. */
        private double amount;

        private int waiting;

        private double now;
        private boolean pressed;
        private boolean released;

        void advance() {
            pressed = waiting > 0;
            released = now >= PRESSED && (pressed || amount < PRESSED);
            now = pressed && amount < PRESSED ? 1 : amount;
            waiting = Math.max(0, waiting - 1);
        }
    }

    /** The keys of a named input. */
    record Action(List<String> buttons, List<String> left, List<String> right, List<String> up, List<String> down) {
        static Action of(String... lists) {
            List<List<String>> keys = Stream.of(lists)
                    .map(list -> Stream.of(list.split("[\\s,]+"))
                            .filter(name -> !name.isEmpty())
                            .toList())
                    .toList();
            return new Action(keys.get(0), keys.get(1), keys.get(2), keys.get(3), keys.get(4));
        }

        List<String> all() {
            return Stream.of(buttons, left, right, up, down)
                    .flatMap(List::stream)
                    .toList();
        }
    }

    Input(Project settings, Consumer<String> warnings) {
        for (InputAction each : InputActions.all(settings)) {
            Action action = Action.of(each.getButtons(), each.getLeft(), each.getRight(), each.getUp(), each.getDown());
            actions.put(each.getName(), action);
            action.all().stream()
                    .filter(name -> !isKey(name))
                    .forEach(name -> warnings.accept(ProjectFiles.SETTINGS + ": warning: the action " + each.getName()
                            + " names " + name + ", which is not one of " + String.join(" ", KEYS)));
        }
    }

    static boolean isKey(String name) {
        return KEYS.stream().anyMatch(name::equalsIgnoreCase);
    }

    /** Takes effect at the next tick. */
    public void set(String key, boolean down) {
        push(key, down ? 1 : 0);
    }

    /** The same for one of {@link #AXES}, from 0 to 1 as the device has it. The dead zone is taken off here. */
    public void push(String axis, double amount) {
        Key key = key(axis);
        double live = Math.clamp((amount - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
        if (key.amount < PRESSED && live >= PRESSED) {
            key.waiting = Math.min(MOST_WAITING, key.waiting + 1);
        }
        key.amount = live;
    }

    public void moveMouse(double x, double y) {
        mouse.set(x, y);
    }

    private Key key(String name) {
        return keys.computeIfAbsent(name, it -> new Key());
    }

    void advance() {
        keys.values().forEach(Key::advance);
    }

    boolean isDown(List<String> names) {
        return amount(names) >= PRESSED;
    }

    boolean wasPressed(List<String> names) {
        return names.stream().anyMatch(name -> key(name).pressed);
    }

    /** Letting go of one key does not release an action that another has held all along. */
    boolean wasReleased(List<String> names) {
        return names.stream().anyMatch(name -> key(name).released)
                && names.stream().map(this::key).noneMatch(key -> key.now >= PRESSED && !key.pressed);
    }

    double axis(List<String> negative, List<String> positive) {
        return amount(positive) - amount(negative);
    }

    private double amount(List<String> names) {
        double most = 0;
        for (String name : names) {
            most = Math.max(most, key(name).now);
        }
        return most;
    }
}
