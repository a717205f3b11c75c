package org.tilewright.model.tree;

import java.util.List;
import java.util.stream.Stream;
import org.tilewright.model.InputAction;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Project;

/** The named inputs of a project, which has Move and Jump whether it lists them or not. */
public final class InputActions {
    private InputActions() {}

    public static List<InputAction> all(Project settings) {
        return Stream.concat(unlisted(settings).stream(), settings.getActions().stream())
                .toList();
    }

    /** New objects for those two, where the project has none of their names. */
    public static List<InputAction> unlisted(Project settings) {
        InputAction move = ModelFactory.eINSTANCE.createInputAction();
        move.setName("Move");
        move.setLeft("Left A PadLeft LeftStickLeft");
        move.setRight("Right D PadRight LeftStickRight");
        move.setUp("Up W PadUp LeftStickUp");
        move.setDown("Down S PadDown LeftStickDown");
        InputAction jump = ModelFactory.eINSTANCE.createInputAction();
        jump.setName("Jump");
        jump.setButtons("Space PadA");
        return Stream.of(move, jump)
                .filter(usual -> settings.getActions().stream()
                        .noneMatch(own -> own.getName().equals(usual.getName())))
                .toList();
    }
}
