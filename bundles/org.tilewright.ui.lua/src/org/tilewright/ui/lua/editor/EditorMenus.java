package org.tilewright.ui.lua.editor;

import java.util.Arrays;
import java.util.regex.Pattern;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.SWT;
import org.eclipse.ui.menus.IMenuService;
import org.eclipse.ui.texteditor.ITextEditorExtension;
import org.tilewright.ui.Studio;

/** Puts our menu in the place of the generic editor's, and takes from its ruler's what has no use here. */
final class EditorMenus {
    private static final String MENU = "org.tilewright.code";
    private static final Pattern UNWANTED = Pattern.compile("(?i).*(bookmark|task|quickdiff|preferences|revision).*");

    private EditorMenus() {}

    static void install(ITextViewer viewer) {
        if (viewer.getTextWidget() == null) {
            return;
        }
        Arrays.stream(Studio.get().page().getEditorReferences())
                .map(each -> each.getEditor(false))
                .filter(part -> part != null && part.getAdapter(ITextViewer.class) == viewer)
                .forEach(part -> {
                    MenuManager menu = new MenuManager();
                    IMenuService menus = part.getSite().getService(IMenuService.class);
                    menus.populateContributionManager(menu, "popup:" + MENU);
                    viewer.getTextWidget().setMenu(menu.createContextMenu(viewer.getTextWidget()));
                    viewer.getTextWidget().addListener(SWT.Dispose, event -> menus.releaseContributions(menu));
                    ((ITextEditorExtension) part).addRulerContextMenuListener(EditorMenus::prune);
                });
    }

    private static void prune(IMenuManager ruler) {
        for (IContributionItem item : ruler.getItems()) {
            if (item instanceof ActionContributionItem it
                    && UNWANTED.matcher(it.getAction().getText().replaceAll("[& ]", ""))
                            .matches()) {
                ruler.remove(item);
            }
        }
    }
}
