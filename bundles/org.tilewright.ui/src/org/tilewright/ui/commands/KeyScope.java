package org.tilewright.ui.commands;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.texteditor.ITextEditor;
import org.tilewright.editing.SceneSession;
import org.tilewright.ui.Studio;

/** Turns key contexts on and off with the focus, so that plain letters are commands except where they are typed. */
public final class KeyScope {
    public static final String SCENE = "org.tilewright.keys.scene";
    public static final String ASSETS = "org.tilewright.keys.assets";
    private static final String WINDOW = "org.tilewright.keys.window";
    private static final String TILES = "org.tilewright.keys.tiles";
    private static final String MARK = KeyScope.class.getName();

    private final Studio studio;
    private final IContextService contexts = PlatformUI.getWorkbench().getService(IContextService.class);
    private final Map<String, IContextActivation> active = new HashMap<>();
    private Optional<String> focused = Optional.empty();
    private boolean inWindow = true;

    private KeyScope(Studio studio) {
        this.studio = studio;
    }

    public static void install(Studio studio, Display display) {
        KeyScope scope = new KeyScope(studio);
        display.addFilter(SWT.Activate, event -> {
            if (event.widget instanceof Shell shell) {
                // Our contexts would keep Eclipse's window context, their parent, active under a dialog.
                scope.inWindow = !isDialog(shell);
                scope.update();
            }
        });
        display.addFilter(SWT.FocusIn, event -> {
            scope.focused =
                    event.widget instanceof Control control && !takesText(control) ? markOf(control) : Optional.empty();
            scope.update();
        });
        studio.listen(topic -> scope.update());
        scope.update();
    }

    /** Makes a context active while the focus is in a control or its children. */
    public static void mark(Control control, String context) {
        control.setData(MARK, context);
    }

    static boolean isDialog(@Nullable Shell shell) {
        return shell != null && shell.getData() instanceof Window;
    }

    private static boolean takesText(Control control) {
        return control instanceof Text
                || control instanceof Spinner
                || control instanceof StyledText
                || control instanceof Combo;
    }

    private static Optional<String> markOf(Control control) {
        if (control.getData(MARK) instanceof String context) {
            return Optional.of(context);
        }
        return control instanceof Shell ? Optional.empty() : markOf(control.getParent());
    }

    private void update() {
        set(WINDOW, inWindow);
        boolean inScene = inWindow
                && focused.equals(Optional.of(SCENE))
                && studio.session().isPresent()
                && !(studio.page().getActivePart() instanceof ITextEditor);
        set(SCENE, inScene);
        set(TILES, inScene && studio.session().orElseThrow().isOn(SceneSession.Switch.TILE_TOOL));
        set(ASSETS, inWindow && focused.equals(Optional.of(ASSETS)));
    }

    private void set(String context, boolean on) {
        if (on) {
            active.computeIfAbsent(context, contexts::activateContext);
        } else if (active.containsKey(context)) {
            contexts.deactivateContext(active.remove(context));
        }
    }

    /** Whether the keys and the mouse follow the "Brush and stamp" scheme. */
    public static boolean isBrushAndStamp() {
        return PlatformUI.getWorkbench()
                .getService(IBindingService.class)
                .getActiveScheme()
                .getId()
                .equals("org.tilewright.brushAndStamp");
    }
}
