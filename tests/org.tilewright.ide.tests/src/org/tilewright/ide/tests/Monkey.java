package org.tilewright.ide.tests;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.NotEnabledException;
import org.eclipse.core.commands.NotHandledException;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.tilewright.ui.Studio;

/** Uses the IDE at random, through its commands and the real keyboard and mouse. It stays inside the window. */
final class Monkey {
    /** These leave the project, or start another program. */
    private static final Pattern AVOIDED =
            Pattern.compile("(?i).*\\.((new|close)Project|.*welcome|open(Project|Recent|Platformer|TopDown)|importFile|"
                    + "export.*|showFolder|setUpGit|play.*|debug.*|plugin.*)");

    private static final List<String> ECLIPSES = Stream.of(
                    "edit.undo",
                    "edit.undo",
                    "edit.redo",
                    "edit.cut",
                    "edit.copy",
                    "edit.paste",
                    "edit.delete",
                    "edit.selectAll",
                    "edit.rename",
                    "file.save",
                    "file.close")
            .map("org.eclipse.ui."::concat)
            .toList();
    private static final List<String> KEYS =
            List.of(("1 9 9 b e r f l g t i s w m d c p h 0 2 7 comma period bracketleft bracketright minus equal "
                            + "space Escape Return Tab Delete BackSpace Home End Up Down Left Right Prior Next "
                            + "F2 ctrl+z ctrl+z ctrl+y ctrl+c ctrl+x "
                            + "ctrl+v ctrl+a ctrl+d ctrl+s ctrl+0 ctrl+shift+a")
                    .split(" "));
    private static final int SILENT_SECONDS = 60;

    private final Random random;
    private final List<String> commands;
    private final Deque<String> recent = new ConcurrentLinkedDeque<>();

    /** Places are on the display. */
    private record Sight(boolean dialog, Optional<Rectangle> scene, List<Rectangle> controls) {}

    Monkey(Random random) {
        this.random = random;
        commands = Desk.get(() -> Stream.concat(
                        Arrays.stream(PlatformUI.getWorkbench()
                                        .getService(ICommandService.class)
                                        .getDefinedCommands())
                                .map(Command::getId)
                                .filter(id -> id.startsWith("org.tilewright.")
                                        && !AVOIDED.matcher(id).matches())
                                .sorted(),
                        ECLIPSES.stream())
                .toList());
    }

    /** The last things that it did, for a failure's message. */
    List<String> recent() {
        return List.copyOf(recent);
    }

    void act() throws Exception {
        Sight sight = look();
        int choice = random.nextInt(100);
        if (sight.dialog()) {
            send(
                    "key",
                    choice < 45
                            ? "Return"
                            : choice < 70 ? "Escape" : any(List.of("Down", "Down", "a", "e", "1", "Tab")));
        } else if (choice < 3) {
            // Otherwise the map is soon out of sight for good.
            run("org.tilewright.frameSelection");
        } else if (choice < 22) {
            run(any(commands));
        } else if (choice < 42) {
            send("key", any(KEYS));
        } else if (choice < 72 && sight.scene().isPresent()) {
            useMouse(sight.scene().get(), sight.scene().get(), any(List.of(1, 1, 1, 1, 2, 3)));
        } else {
            Rectangle control = any(sight.controls());
            useMouse(control, choice % 8 == 0 ? sight.scene().orElse(control) : control, 1);
        }
    }

    /** Closes every dialog and menu. */
    void calmDown() throws Exception {
        do {
            send("key", "Escape");
            Desk.pause(200);
        } while (look().dialog());
    }

    /** A menu, or one of the system's dialogs, may keep the UI thread from answering until it is closed. */
    private Sight look() throws Exception {
        for (long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(SILENT_SECONDS); System.nanoTime() < end; ) {
            FutureTask<Optional<Sight>> question = new FutureTask<>(Monkey::sight);
            Desk.display().asyncExec(question);
            try {
                Optional<Sight> sight = question.get(2, TimeUnit.SECONDS);
                if (sight.isPresent()) {
                    return sight.get();
                }
                Desk.pause(100);
            } catch (TimeoutException busy) {
                question.cancel(false);
                System.out.println("No answer after " + recent.peekLast() + " at " + Desk.doing());
            }
            send("key", "Escape");
        }
        throw new AssertionError("the IDE hangs after " + recent() + " at " + Desk.doing());
    }

    private static Optional<Sight> sight() {
        Shell shell = Desk.display().getActiveShell();
        if (shell == null) {
            Studio.get().shell().forceActive();
            return Optional.empty();
        }
        Rectangle area = Desk.display().map(shell, null, shell.getClientArea());
        List<Rectangle> controls = Widgets.within(shell)
                .filter(each -> each.isVisible()
                        && each.getParent() != null
                        && each != shell
                        && (each instanceof CTabFolder
                                || !(each instanceof Composite parent)
                                || parent.getChildren().length == 0))
                .map(each -> boundsOf(each).intersection(area))
                .filter(box -> !box.isEmpty())
                .toList();
        Optional<Rectangle> scene = Studio.get()
                .scene()
                .map(any -> InProject.panel().control())
                .filter(Control::isVisible)
                .map(each -> boundsOf(each).intersection(area))
                .filter(box -> !box.isEmpty());
        return Optional.of(new Sight(shell.getParent() != null || controls.isEmpty(), scene, controls));
    }

    private static Rectangle boundsOf(Control control) {
        return Desk.display().map(control.getParent(), null, control.getBounds());
    }

    private void run(String id) {
        note(id);
        Desk.display().asyncExec(() -> {
            try {
                PlatformUI.getWorkbench().getService(IHandlerService.class).executeCommand(id, null);
            } catch (NotEnabledException | NotHandledException cannotNow) {
                return;
            } catch (CommandException e) {
                throw new IllegalStateException(id, e);
            }
        });
    }

    private void useMouse(Rectangle from, Rectangle to, int button) {
        String held = any(List.of("", "", "", "", "shift", "ctrl"));
        List<Object> words = new ArrayList<>(moveInto(from));
        if (!held.isEmpty()) {
            words.addAll(List.of("keydown", held));
        }
        switch (random.nextInt(8)) {
            case 0 ->
                words.addAll(List.of("click", "--repeat", 1 + random.nextInt(3), "--delay", 10, 4 + random.nextInt(2)));
            case 1 -> words.addAll(List.of("click", "--repeat", 2, "--delay", 30, button));
            case 2, 3, 4 -> words.addAll(List.of("mousedown", button, "mouseup", button));
            default -> {
                words.addAll(List.of("mousedown", button));
                for (int i = 0; i < 3; i++) {
                    words.addAll(List.of("sleep", 0.02));
                    words.addAll(moveInto(to));
                }
                words.addAll(List.of("mouseup", button));
            }
        }
        if (!held.isEmpty()) {
            words.addAll(List.of("keyup", held));
        }
        send(words.toArray());
    }

    private List<Object> moveInto(Rectangle area) {
        return List.of("mousemove", area.x + random.nextInt(area.width), area.y + random.nextInt(area.height));
    }

    private void send(Object... words) {
        note(Arrays.toString(words));
        Desk.send(words);
    }

    private void note(String action) {
        recent.add(action);
        if (recent.size() > 20) {
            recent.removeFirst();
        }
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
