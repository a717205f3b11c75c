package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.PlatformUI;

/** Finds controls as a user would, by what they say, and waits until they are there. */
final class Widgets {
    private Widgets() {}

    /** Every control of a kind that shows, in any window. Call it on the UI thread. */
    static <T extends Control> Stream<T> all(Class<T> type) {
        return Arrays.stream(Desk.display().getShells())
                .flatMap(Widgets::within)
                .filter(Control::isVisible)
                .filter(type::isInstance)
                .map(type::cast);
    }

    static Stream<Control> within(Control control) {
        return Stream.concat(
                Stream.of(control),
                control instanceof Composite parent
                        ? Arrays.stream(parent.getChildren()).flatMap(Widgets::within)
                        : Stream.empty());
    }

    /** The middle of a control, which is first scrolled into sight. */
    static Point middle(Control control) {
        for (Composite above = control.getParent(); above != null; above = above.getParent()) {
            if (above instanceof ScrolledComposite scroller) {
                scroller.showControl(control);
            }
        }
        // A search field counts its own places from one of its icons.
        Rectangle place = control.getBounds();
        // A checkbox takes clicks only as far as its text goes.
        int across =
                control instanceof Button && (control.getStyle() & SWT.CHECK) != 0 ? place.height / 2 : place.width / 2;
        return control.getParent().toDisplay(place.x + across, place.y + place.height / 2);
    }

    static Point button(String text) {
        return Desk.get(() -> middle(all(Button.class)
                .filter(button ->
                        LegacyActionTools.removeMnemonics(button.getText()).equals(text))
                .findFirst()
                .orElseThrow()));
    }

    /** A form's small button, by its tooltip. */
    static Point smallButton(String tip) {
        return Desk.get(() -> middle(all(Label.class)
                .filter(label -> tip.equals(label.getToolTipText()))
                .findFirst()
                .orElseThrow()));
    }

    static Point tab(String text) {
        return Desk.get(() -> all(CTabFolder.class)
                .flatMap(folder -> Arrays.stream(folder.getItems()))
                .filter(item -> item.getText().equals(text))
                .map(item -> item.getParent().toDisplay(Geometry.centerPoint(item.getBounds())))
                .findFirst()
                .orElseThrow());
    }

    static ToolItem toolItem(String command) {
        return Desk.get(() -> all(ToolBar.class)
                .flatMap(bar -> Arrays.stream(bar.getItems()))
                .filter(item -> item.getData() instanceof IContributionItem source
                        && ("org.tilewright." + command).equals(source.getId()))
                .findFirst()
                .orElseThrow());
    }

    static Point tool(String command) {
        ToolItem item = toolItem(command);
        return Desk.get(() -> item.getParent().toDisplay(Geometry.centerPoint(item.getBounds())));
    }

    /** A row of a tree, in the view that has a title. */
    static Point row(String view, String text, int column) {
        return Desk.get(() -> {
            TreeItem item = items(view)
                    .filter(each -> each.getText().equals(text))
                    .findFirst()
                    .orElseThrow();
            item.getParent().showItem(item);
            return item.getParent()
                    .toDisplay(Geometry.centerPoint(column == 0 ? item.getBounds() : item.getBounds(column)));
        });
    }

    /** The rows of the tree in a view. Call it on the UI thread. */
    static Stream<TreeItem> items(String view) {
        return all(CTabFolder.class)
                .filter(folder -> folder.getSelection() != null
                        && folder.getSelection().getText().equals(view))
                .flatMap(Widgets::within)
                .filter(control -> control instanceof Tree && control.isVisible())
                .flatMap(tree -> flatten(((Tree) tree).getItems()));
    }

    private static Stream<TreeItem> flatten(TreeItem[] items) {
        return Arrays.stream(items).flatMap(item -> Stream.concat(Stream.of(item), flatten(item.getItems())));
    }

    /** The label, the fields and the reset button of a form's row. */
    static List<Control> formRow(String label) {
        return Desk.get(() -> {
            Label found = all(Label.class)
                    .filter(each ->
                            each.getText().equals(label) && each.getParent().getParent() instanceof ScrolledComposite)
                    .findFirst()
                    .orElseThrow();
            return Arrays.stream(found.getParent().getChildren())
                    .dropWhile(each -> each != found)
                    .limit(3)
                    .toList();
        });
    }

    static <T extends Control> T field(String label, Class<T> type, int index) {
        Control cell = formRow(label).get(1);
        return Desk.get(() ->
                within(cell).filter(type::isInstance).map(type::cast).toList().get(index));
    }

    static void click(Control control) {
        Desk.click(Desk.get(() -> middle(control)));
    }

    static void focus(Control control) {
        click(control);
        Desk.until(() -> assertThat(control.isFocusControl()).isTrue());
    }

    static void enter(String label, int index, String text) {
        focus(field(label, Text.class, index));
        Desk.press("ctrl+a");
        Desk.type(text);
        Desk.press("Return");
    }

    static void choose(String label, String choice) {
        Combo combo = field(label, Combo.class, 0);
        int index = Desk.get(() -> List.of(combo.getItems()).indexOf(choice));
        assertThat(index).as(choice).isNotNegative();
        click(combo);
        Desk.pause(300);
        Desk.press("Home");
        IntStream.range(0, index).forEach(i -> Desk.press("Down"));
        Desk.press("Return");
    }

    /** Waits for a dialog to have the keyboard, and returns all that its labels say. */
    static String dialog(String title) {
        return Desk.get(() -> {
            Shell shell = Desk.display().getActiveShell();
            assertThat(shell.getText()).isEqualTo(title);
            return within(shell)
                    .filter(Label.class::isInstance)
                    .map(label -> ((Label) label).getText())
                    .collect(Collectors.joining("\n"));
        });
    }

    /** Types into a dialog that is opening, and accepts it. */
    static void answer(String title, String text) {
        dialog(title);
        Desk.type(text);
        Desk.press("Return");
        Desk.until(() -> assertThat(Desk.display().getActiveShell().getText()).isNotEqualTo(title));
    }

    /** Chooses from the menu that is open, or from one of the menu bar's that its keys have opened. */
    static void menuItem(Supplier<Menu> menu, String text) {
        int index = Desk.get(() -> {
            assertThat(menu.get().isVisible()).isTrue();
            List<String> items = Arrays.stream(menu.get().getItems())
                    .filter(item -> (item.getStyle() & SWT.SEPARATOR) == 0 && item.isEnabled())
                    .map(item ->
                            LegacyActionTools.removeMnemonics(LegacyActionTools.removeAcceleratorText(item.getText())))
                    .toList();
            assertThat(items).contains(text);
            return items.indexOf(text);
        });
        Desk.pause(150);
        Desk.press("Home");
        IntStream.range(0, index).forEach(i -> Desk.press("Down"));
        Desk.press("Return");
    }

    static void contextMenu(Point at, String text) {
        Desk.click(at, 3);
        menuItem(() -> Desk.display().getFocusControl().getMenu(), text);
    }

    static void menuBar(String name, String text) {
        String marked = name.contains("&") ? name : "&" + name;
        Desk.press("alt+" + Character.toLowerCase(LegacyActionTools.extractMnemonic(marked)));
        menuItem(
                () -> Arrays.stream(PlatformUI.getWorkbench()
                                .getWorkbenchWindows()[0]
                                .getShell()
                                .getMenuBar()
                                .getItems())
                        .filter(item -> item.getText().equals(marked))
                        .findFirst()
                        .orElseThrow()
                        .getMenu(),
                text);
    }

    static String statusLine() {
        return all(CLabel.class).map(CLabel::getText).filter(Objects::nonNull).collect(Collectors.joining(" | "));
    }

    static Control withTip(String start) {
        return Desk.get(() -> all(Control.class)
                .filter(each ->
                        each.getToolTipText() != null && each.getToolTipText().startsWith(start))
                .findFirst()
                .orElseThrow());
    }

    /** Chooses from the menu that a form's small button opens. */
    static void popUp(String tip, String text) {
        List<Menu> shown = new CopyOnWriteArrayList<>();
        Listener spy = event -> {
            if (event.widget instanceof Menu menu) {
                shown.add(menu);
            }
        };
        Desk.until(() -> Desk.display().addFilter(SWT.Show, spy));
        Desk.click(smallButton(tip));
        menuItem(shown::getLast, text);
        Desk.until(() -> Desk.display().removeFilter(SWT.Show, spy));
    }
}
