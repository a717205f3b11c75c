package org.tilewright.ui.scene.commands;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.IParameterValues;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.eclipse.ui.menus.UIElement;
import org.tilewright.editing.SceneSession;
import org.tilewright.editing.paint.PaintTools;
import org.tilewright.editing.paint.TileTool;
import org.tilewright.ui.Messages;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;
import org.tilewright.ui.widgets.Chooser;
import org.tilewright.ui.widgets.Icons;

/** Takes up a contributed paint tool: the one that the command's parameter names, or else one that is asked for. */
public final class PaintToolCommand extends AbstractHandler implements IElementUpdater {
    private static final String ID = "org.tilewright.paintTool";
    private static final String PARAMETER = "tool";

    private final Studio studio = Studio.get();
    private final Runnable unsubscribe = studio.listen(topic -> {
        if (topic == Topic.TOOLS || topic == Topic.SCENE) {
            refresh();
        }
    });

    /** Lets the Keys page list each tool. */
    public static final class Names implements IParameterValues {
        @Override
        public Map<String, String> getParameterValues() {
            return fromPlugins()
                    .collect(Collectors.toMap(
                            PaintTools.Entry::name, each -> each.tool().id(), (one, other) -> one));
        }
    }

    /** The tools' items in the Tiles menu. */
    public static final class Menu extends CompoundContributionItem {
        @Override
        protected IContributionItem[] getContributionItems() {
            return items().toArray(IContributionItem[]::new);
        }
    }

    /** Ours have commands of their own, with keys in each scheme. */
    private static Stream<PaintTools.Entry> fromPlugins() {
        return PaintTools.all().stream().filter(each -> !each.plugin().equals("org.tilewright.editing"));
    }

    /** A button or a menu item for each tool of a plugin. */
    public static List<IContributionItem> items() {
        return fromPlugins()
                .<IContributionItem>map(each -> {
                    CommandContributionItemParameter item = new CommandContributionItemParameter(
                            PlatformUI.getWorkbench().getWorkbenchWindows()[0],
                            null,
                            ID,
                            CommandContributionItem.STYLE_CHECK);
                    item.parameters = Map.of(PARAMETER, each.tool().id());
                    item.label = Messages.literal(each.name());
                    item.tooltip = Messages.literal((each.name() + "\n" + each.description()).strip());
                    item.icon = iconOf(each);
                    return new CommandContributionItem(item);
                })
                .toList();
    }

    private static ImageDescriptor iconOf(PaintTools.Entry tool) {
        return Optional.of(tool.icon())
                .filter(path -> !path.isEmpty())
                .flatMap(path -> ResourceLocator.imageDescriptorFromBundle(tool.plugin(), path))
                .orElseGet(() -> Icons.descriptor("brush"));
    }

    private void refresh() {
        if (fromPlugins().findAny().isPresent() && !PlatformUI.getWorkbench().isClosing()) {
            PlatformUI.getWorkbench().getService(ICommandService.class).refreshElements(ID, Map.of());
        }
    }

    @Override
    @NonNullByDefault({})
    public @Nullable Object execute(ExecutionEvent event) {
        studio.session()
                .ifPresent(session -> Optional.ofNullable(event.getParameter(PARAMETER))
                        .map(PaintTools::withId)
                        .orElseGet(this::ask)
                        .ifPresent(tool -> ToolCommands.takeUp(tool, studio, session)));
        refresh();
        return null;
    }

    private Optional<TileTool> ask() {
        ResourceManager images = new LocalResourceManager(JFaceResources.getResources());
        try {
            return Chooser.choose(
                            studio.shell(),
                            "Find a Paint Tool",
                            PaintTools.all(),
                            PaintTools.Entry::name,
                            each -> images.createImageWithDefault(iconOf(each)))
                    .map(PaintTools.Entry::tool);
        } finally {
            images.dispose();
        }
    }

    @Override
    @NonNullByDefault({})
    @SuppressWarnings("rawtypes")
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(studio.session()
                .filter(session -> session.isOn(SceneSession.Switch.TILE_TOOL))
                .filter(session -> session.project().paintBox().tool().id().equals(parameters.get(PARAMETER)))
                .isPresent());
    }

    @Override
    public void dispose() {
        unsubscribe.run();
    }
}
