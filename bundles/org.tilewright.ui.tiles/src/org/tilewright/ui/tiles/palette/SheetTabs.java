package org.tilewright.ui.tiles.palette;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.tilewright.editing.Listeners;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.paint.PaintBox;
import org.tilewright.editing.paint.Stamp;
import org.tilewright.editing.tilesets.TileSelection;
import org.tilewright.model.Sheet;
import org.tilewright.model.tree.SheetRef;
import org.tilewright.ui.Messages;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.form.Form;
import org.tilewright.ui.form.Tool;
import org.tilewright.ui.widgets.FileDrops;
import org.tilewright.ui.widgets.Icons;

/** A tab for each of a subject's sheets, over one palette. Images and tilesets can be dropped on it. */
public final class SheetTabs {
    private final Studio studio;
    private final Supplier<Optional<Subject>> subject;
    private final CTabFolder tabs;
    private final Composite stack;
    private final Palette palette;
    private final Form advice;
    private final SheetIntake intake;
    private final Listeners<SheetTabs> listeners = new Listeners<>();
    private List<SheetRef> sheets = List.of();
    private Optional<SheetRef> current = Optional.empty();
    /** The brush that the palette last made or showed, so that one picked elsewhere is noticed. */
    private Stamp known = Stamp.NONE;

    private boolean wasRandom;
    private boolean marking = true;

    public SheetTabs(Composite parent, Studio studio, Supplier<Optional<Subject>> subject) {
        this.studio = studio;
        this.subject = subject;
        intake = new SheetIntake(studio, this);
        tabs = new CTabFolder(parent, SWT.FLAT);

        stack = new Composite(tabs, SWT.NONE);
        stack.setLayout(new StackLayout());
        palette = new Palette(stack, this::chosen, this::announce);
        advice = new Form(stack, studio);
        ToolBar tools = new ToolBar(tabs, SWT.FLAT);
        addTool(tools, new Tool("add", "Add a sheet from an image", intake::chooseImage));
        ToolItem marks = new ToolItem(tools, SWT.CHECK);
        marks.setImage(Icons.get("collision"));
        marks.setToolTipText("Show colliders, terrains and animations over the tiles");
        marks.setSelection(true);
        marks.addListener(SWT.Selection, event -> {
            marking = marks.getSelection();
            show(current);
        });
        addTool(
                tools,
                new Tool(
                        "zoom-out",
                        "Zoom out (Ctrl+wheel)",
                        () -> palette.canvas().zoom(false)));
        addTool(
                tools,
                new Tool(
                        "zoom-in",
                        "Zoom in (Ctrl+wheel)",
                        () -> palette.canvas().zoom(true)));
        tabs.setTopRight(tools);
        tabs.setTabHeight(tools.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
        tabs.addListener(
                SWT.Selection,
                event -> show(sheets.stream().skip(tabs.getSelectionIndex()).findFirst()));
        FileDrops.accept(parent, (files, at) -> files.forEach(file -> studio.attempt(() -> intake.drop(file))));
        Listener escape = event -> {
            if (event.keyCode == SWT.ESC) {
                palette.setPen(Optional.empty());
            }
        };
        tabs.getDisplay().addFilter(SWT.KeyUp, escape);
        tabs.addListener(SWT.Dispose, event -> event.display.removeFilter(SWT.KeyUp, escape));
        studio.follow(tabs, () -> palette.setPen(Optional.empty()), Topic.SCENE);
        // At once, since until the next refresh the old project's sheet would be looked for in the new one.
        Runnable unsubscribe = studio.listen(topic -> current = current.filter(any -> topic != Topic.PROJECT));
        tabs.addListener(SWT.Dispose, event -> unsubscribe.run());
        studio.follow(tabs, this::refresh, Topic.SCENE, Topic.SELECTION, Topic.MODEL);
        studio.follow(tabs, this::followBrush, Topic.TOOLS);
    }

    private void addTool(ToolBar bar, Tool tool) {
        ToolItem item = new ToolItem(bar, SWT.PUSH);
        item.setImage(Icons.get(tool.icon()));
        item.setToolTipText(tool.label());
        item.addListener(SWT.Selection, event -> studio.attempt(tool.work()));
    }

    public Control control() {
        return tabs;
    }

    public Palette palette() {
        return palette;
    }

    public Optional<Subject> subject() {
        return subject.get();
    }

    public Optional<SheetRef> current() {
        return current;
    }

    public Optional<Sheet> sheet() {
        return subject().flatMap(found -> current.flatMap(found::sheet));
    }

    /** The selected tiles, which may be none, if the sheet in front is a tileset's. */
    public Optional<TileSelection> selection() {
        return current.filter(ref -> !ref.equals(SheetRef.MATERIAL) && sheet().isPresent())
                .map(ref -> new TileSelection(ref, palette.selection()));
    }

    /** Selects tiles as a click would. */
    public void choose(List<Integer> addresses) {
        palette.select(addresses);
        chosen(false);
    }

    public void showSheet(SheetRef ref) {
        current = Optional.of(ref);
        refresh();
    }

    /** Tells the listeners that something that they show has changed. */
    public void announce() {
        listeners.tell(this);
    }

    /** The listener hears when another sheet or other tiles are selected, or the sheet may have changed. */
    public void listen(Runnable listener) {
        listeners.add(self -> listener.run());
    }

    private void refresh() {
        Optional<Subject> found = subject();
        sheets = found.map(it -> it.edits().sheetsOf(it.layer())).orElse(List.of());
        List<String> names = sheets.isEmpty()
                ? List.of("Tileset")
                : sheets.stream()
                        .map(ref -> found.orElseThrow()
                                .sheet(ref)
                                .map(Sheet::getName)
                                .filter(name -> !name.isEmpty())
                                .orElse(ref.tileset().stem()))
                        .toList();
        // A theme sets this back to 1 whenever it is applied.
        tabs.setMinimumCharacters(10);
        while (tabs.getItemCount() > names.size()) {
            tabs.getItem(tabs.getItemCount() - 1).dispose();
        }
        for (int i = 0; i < names.size(); i++) {
            CTabItem item = i < tabs.getItemCount() ? tabs.getItem(i) : new CTabItem(tabs, SWT.NONE);
            item.setText(Messages.literal(names.get(i)));
            item.setControl(stack);
        }
        advice.show(sheets.isEmpty() ? intake.advice() : List.of());
        ((StackLayout) stack.getLayout()).topControl =
                sheets.isEmpty() ? advice.control() : palette.canvas().control();
        stack.layout();
        show(current.filter(sheets::contains).or(() -> sheets.stream().findFirst()));
    }

    private void show(Optional<SheetRef> ref) {
        current = ref;
        tabs.setSelection(Math.max(0, ref.map(sheets::indexOf).orElse(0)));
        stack.setVisible(true);
        subject().ifPresent(found -> {
            palette.show(sheet(), ref.map(found::art), found.project().assets());
            PaintBox box = found.project().paintBox();
            palette.markBrush(ref.filter(shown -> !box.paintsTerrain())
                    .map(box.brush().stamp()::addressesIn)
                    .orElse(Set.of()));
            palette.mark(
                    selection().filter(any -> marking).map(TileSelection::sheet),
                    found.project().assets());
        });
        listeners.tell(this);
    }

    /** Tiles added with Ctrl are only for editing, unless the brush paints at random from whatever is selected. */
    private void chosen(boolean adding) {
        studio.session()
                .filter(session -> subject().filter(Subject::isInScene).isPresent())
                .ifPresent(session -> {
                    if (!adding || session.project().paintBox().brush().random()) {
                        known = current.map(palette::stamp).orElse(Stamp.NONE);
                        session.choose(known);
                        session.set(SceneSession.Switch.TILE_TOOL, true);
                    }
                });
        listeners.tell(this);
    }

    private void followBrush() {
        announce();
        subject()
                .filter(Subject::isInScene)
                .map(found -> found.project().paintBox().brush())
                .ifPresent(brush -> {
                    boolean turnedRandom = brush.random() && !wasRandom;
                    wasRandom = brush.random();
                    if (brush.stamp() != known) {
                        known = brush.stamp();
                        Optional<SheetRef> source = Stream.concat(current.stream(), sheets.stream())
                                .filter(ref -> !known.addressesIn(ref).isEmpty())
                                .findFirst();
                        show(source.or(() -> current));
                        palette.select(source.map(known::addressesIn).orElse(Set.of()));
                    } else if (turnedRandom && palette.selection().size() > 1) {
                        chosen(true);
                    }
                    show(current);
                });
    }
}
