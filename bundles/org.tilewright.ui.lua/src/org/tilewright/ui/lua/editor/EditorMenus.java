package org.tilewright.ui.lua.editor;

import java.util.Arrays;
import java.util.regex.Pattern;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.menus.IMenuService;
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
                    viewer.getTextWidget()
                            .addListener(SWT.MenuDetect, event -> moveCaret(viewer.getTextWidget(), event));
                    if (part.getAdapter(IVerticalRulerInfo.class)
                                    .getControl()
                                    .getMenu()
                                    .getData(MenuManager.MANAGER_KEY)
                            instanceof MenuManager ruler) {
                        ruler.addMenuListener(EditorMenus::prune);
                    }
                });
    }

    /** The menu is about what was clicked. */
    private static void moveCaret(StyledText text, Event event) {
        int offset = event.detail == SWT.MENU_MOUSE ? text.getOffsetAtPoint(text.toControl(event.x, event.y)) : -1;
        if (offset >= 0 && (offset < text.getSelection().x || offset > text.getSelection().y)) {
            text.setSelection(offset);
        }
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
