package org.tilewright.ui.commands;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.tilewright.ui.widgets.Icons;

/** Groups of command buttons, which wrap onto more lines in a narrow place. */
public final class CommandBar {
    private static final String PREFIX = "org.tilewright.";

    private final Composite bar;

    public CommandBar(Composite parent) {
        bar = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults()
                .spacing(10)
                .wrap(true)
                .extendedMargins(2, 2, 1, 1)
                .applyTo(bar);
    }

    public Composite control() {
        return bar;
    }

    /** Adds a group. An id without a dot is one of ours, and one that ends in a question mark is a switch. */
    public CommandBar group(String... ids) {
        ToolBarManager manager = new ToolBarManager(SWT.FLAT);
        fill(manager, ids);
        return add(manager);
    }

    /** Adds a group, unless it is empty. */
    public CommandBar group(List<IContributionItem> items) {
        ToolBarManager manager = new ToolBarManager(SWT.FLAT);
        items.forEach(manager::add);
        return items.isEmpty() ? this : add(manager);
    }

    private CommandBar add(ToolBarManager manager) {
        ToolBar tools = manager.createControl(bar);
        tools.addListener(
                SWT.Dispose, event -> Arrays.stream(manager.getItems()).forEach(IContributionItem::dispose));
        return this;
    }

    /** Adds buttons to any toolbar, such as a view's own. */
    public static void fill(IToolBarManager manager, String... ids) {
        for (String id : ids) {
            String plain = id.replace("?", "");
            String command = plain.contains(".") ? plain : PREFIX + plain;
            int style = id.endsWith("?") ? CommandContributionItem.STYLE_CHECK : CommandContributionItem.STYLE_PUSH;
            CommandContributionItemParameter parameter = new CommandContributionItemParameter(
                    PlatformUI.getWorkbench().getWorkbenchWindows()[0], command, command, style);
            if (plain.contains(".")) {
                // Eclipse has an icon of its own for each of its commands.
                parameter.icon = Icons.descriptor(plain.substring(plain.lastIndexOf('.') + 1));
            }
            manager.add(new Item(parameter));
        }
    }

    /** The key of a command in the chosen scheme, even while its context is not active. */
    static Optional<String> keyOf(ParameterizedCommand command) {
        IBindingService service = PlatformUI.getWorkbench().getService(IBindingService.class);

        List<String> schemes =
                List.of(service.getActiveScheme().getId(), IBindingService.DEFAULT_DEFAULT_ACTIVE_SCHEME_ID);
        List<org.eclipse.jface.bindings.Binding> bindings = Arrays.stream(service.getBindings())
                .filter(binding -> schemes.contains(binding.getSchemeId()))
                .filter(binding ->
                        binding.getPlatform() == null || binding.getPlatform().equals(SWT.getPlatform()))
                .sorted(Comparator.comparing(binding -> schemes.indexOf(binding.getSchemeId()) * 2 - binding.getType()))
                .toList();
        return bindings.stream()
                .filter(binding -> command.equals(binding.getParameterizedCommand()))
                .filter(binding -> bindings.stream()
                        .takeWhile(other -> other != binding)
                        .noneMatch(other -> other.getTriggerSequence().equals(binding.getTriggerSequence())
                                && other.getContextId().equals(binding.getContextId())))
                .map(binding -> binding.getTriggerSequence().format())
                .findFirst();
    }

    /** Eclipse's tooltip names a key only while that is active, which a tool's is not until the tool is. */
    private static final class Item extends CommandContributionItem {
        Item(CommandContributionItemParameter parameter) {
            super(parameter);
        }

        @Override
        @NonNullByDefault({})
        public void fill(ToolBar parent, int index) {
            super.fill(parent, index);
            Listener hover = event -> {
                ToolItem item = parent.getItem(new Point(event.x, event.y));
                if (item != null && item.getData() == this && !tooltip().equals(item.getToolTipText())) {
                    item.setToolTipText(tooltip());
                }
            };
            parent.addListener(SWT.MouseEnter, hover);
            parent.addListener(SWT.MouseMove, hover);
        }

        private String tooltip() {
            try {
                Command command = getCommand().getCommand();
                String about = Objects.requireNonNullElse(command.getDescription(), "");
                return command.getName()
                        + keyOf(getCommand()).map(key -> " (" + key + ")").orElse("")
                        + (about.isEmpty() ? "" : "\n" + about);
            } catch (NotDefinedException e) {
                return getId();
            }
        }
    }
}
