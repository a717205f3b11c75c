package org.tilewright.ui.commands;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.HandlerEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.tilewright.ui.Studio;
import org.tilewright.ui.Topic;

/** Handles a family of commands. Each instance serves one, named by the last part of its id. */
public abstract class ActHandler extends AbstractHandler implements IExecutableExtension, IElementUpdater {
    /** Buttons follow a change after this long, so that the scene shows it first. */
    private static final int REFRESH_MILLIS = 25;

    private final Studio studio = Studio.get();
    private String commandId = "";
    private List<Object> shown = List.of();
    private boolean refreshing;
    private Runnable unsubscribe = () -> {};

    /** What a command would do now. It is asked often, so it only looks. */
    protected abstract Act act(String name, Studio owner);

    private Act act() {
        return act(commandId.substring(commandId.lastIndexOf('.') + 1), studio);
    }

    @Override
    @NonNullByDefault({})
    public final void setInitializationData(IConfigurationElement config, String propertyName, Object data) {
        commandId =
                Objects.requireNonNullElse(config.getAttribute("commandId"), String.valueOf(config.getAttribute("id")));
        unsubscribe = studio.listen(topic -> {
            if (topic == Topic.SCENE) {
                // A new editor's buttons were made before it came to the front.
                shown = List.of();
            }
            if (topic != Topic.VIEW) {
                refreshSoon();
            }
        });
    }

    private void refreshSoon() {
        if (!refreshing) {
            refreshing = true;
            Display.getCurrent().timerExec(REFRESH_MILLIS, this::refresh);
        }
    }

    private void refresh() {
        refreshing = false;
        if (PlatformUI.getWorkbench().isClosing()) {
            return;
        }
        Act act = act();
        List<Object> state = List.of(act.enabled(), act.checked(), act.label());
        if (!state.equals(shown)) {
            shown = state;
            fireHandlerChanged(new HandlerEvent(this, true, false));
            PlatformUI.getWorkbench().getService(ICommandService.class).refreshElements(commandId, Map.of());
        }
    }

    @Override
    public final boolean isEnabled() {
        return act().enabled();
    }

    @Override
    @NonNullByDefault({})
    public final @Nullable Object execute(ExecutionEvent event) {
        // Eclipse's own keys, such as Undo, are bound in dialogs too.
        if (!KeyScope.isDialog(studio.shell().getDisplay().getActiveShell())) {
            studio.attempt(act().work());
        }
        // A click has toggled its item, whatever the command did.
        shown = List.of();
        refreshSoon();
        return null;
    }

    @Override
    @NonNullByDefault({})
    @SuppressWarnings("rawtypes")
    public final void updateElement(UIElement element, Map parameters) {
        Act act = act();
        element.setChecked(act.checked());
        if (!act.label().isEmpty()) {
            element.setText(act.label());
        }
    }

    @Override
    public final void dispose() {
        unsubscribe.run();
    }
}
