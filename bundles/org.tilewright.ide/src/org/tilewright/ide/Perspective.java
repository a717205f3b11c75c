package org.tilewright.ide;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.console.IConsoleConstants;
import org.tilewright.ide.assets.AssetsView;

/** Where the views start out. */
@NonNullByDefault({})
public final class Perspective implements IPerspectiveFactory {
    @Override
    public void createInitialLayout(IPageLayout layout) {
        String editors = layout.getEditorArea();
        layout.createFolder("assets", IPageLayout.LEFT, 0.18f, editors).addView(AssetsView.ID);
        layout.createFolder("hierarchy", IPageLayout.BOTTOM, 0.42f, "assets").addView("org.tilewright.hierarchy");
        layout.createFolder("minimap", IPageLayout.BOTTOM, 0.66f, "hierarchy").addView("org.tilewright.minimap");
        IFolderLayout side = layout.createFolder("side", IPageLayout.RIGHT, 0.68f, editors);
        side.addView(SideTabs.TILES);
        side.addView(SideTabs.INSPECTOR);
        side.addPlaceholder("org.tilewright.debugger");
        IFolderLayout below = layout.createFolder("below", IPageLayout.BOTTOM, 0.84f, editors);
        below.addView(IConsoleConstants.ID_CONSOLE_VIEW);
        below.addView(ProblemsView.ID);
        below.addPlaceholder(IPageLayout.ID_PROGRESS_VIEW);
        // The tutorial is read while the views at the side are in use.
        layout.addPlaceholder("org.tilewright.docs:tutorial", IPageLayout.BOTTOM, 0.7f, editors);
    }
}
