package org.tilewright.ui.play;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.tilewright.runtime.lua.Debugger;
import org.tilewright.ui.Messages;
import org.tilewright.ui.PanelView;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.commands.CommandBar;
import org.tilewright.ui.widgets.IconRows;
import org.tilewright.ui.widgets.Icons;

/** The calls that stopped Lua is in, their variables, and a field in which to try Lua out. */
public final class DebuggerView extends PanelView {
    static final String ID = "org.tilewright.debugger";

    @Override
    protected Control createContent(Composite parent, Studio studio) {
        Play play = Play.get();
        Debugging debugging = play.debugging();
        GridLayoutFactory.fillDefaults().margins(4, 2).spacing(0, 4).applyTo(parent);
        new CommandBar(parent)
                .group("resume", "stepOver", "stepIn", "stepOut", "stop")
                .group("stopOnErrors?", "clearBreakpoints");
        Label state = new Label(parent, SWT.WRAP);
        SashForm halves = new SashForm(parent, SWT.VERTICAL);
        TableViewer stack = new TableViewer(halves, SWT.SINGLE | SWT.FULL_SELECTION);
        stack.setContentProvider(ArrayContentProvider.getInstance());
        stack.setLabelProvider(new IconRows<>(
                Debugger.Call.class,
                call -> call.name() + "    " + call.file() + ":" + call.line(),
                call -> Icons.get(debugging.chosen().equals(Optional.of(call)) ? "here" : "function")));
        Table calls = stack.getTable();
        VariableTree variables = new VariableTree(halves, debugging);
        halves.setWeights(1, 4);
        Text field = new Text(parent, SWT.BORDER);
        field.setMessage("Evaluate Lua here, then Enter");
        Stream.of(parent.getChildren())
                .forEach(each -> GridDataFactory.fillDefaults()
                        .grab(true, each == halves)
                        .hint(1, each == halves ? 1 : SWT.DEFAULT)
                        .applyTo(each));
        calls.addListener(SWT.Selection, event -> debugging.choose(Math.max(0, calls.getSelectionIndex())));
        field.addListener(SWT.DefaultSelection, event -> {
            variables.evaluate(field.getText().strip());
            field.selectAll();
        });
        studio.follow(
                parent,
                () -> {
                    state.setText(Messages.literal(describe(play)));
                    field.setEnabled(debugging.isStopped());
                    stack.setInput(debugging.stack());
                    // This sets the table's cursor too. Without one, GTK would choose a row as the view takes the
                    // keyboard.
                    calls.setSelection(
                            debugging.chosen().map(debugging.stack()::indexOf).orElse(-1));
                    variables.show(debugging.chosen());
                    parent.layout();
                },
                Topic.PLAY);
        return calls;
    }

    private static String describe(Play play) {
        if (play.debugging().isStopped()) {
            return play.debugging().error().isEmpty()
                    ? "Stopped. F5 continues, and F10 steps."
                    : play.debugging().error();
        }
        return play.isRunning()
                ? play.isPaused()
                        ? "Paused. F8 runs one tick, and F7 goes on."
                        : "Running, until it reaches a breakpoint."
                : "Double-click left of a line in a script, or press F9, to stop there. F5 plays.";
    }
}
