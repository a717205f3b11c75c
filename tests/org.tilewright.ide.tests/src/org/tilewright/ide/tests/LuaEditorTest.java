package org.tilewright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.tilewright.model.Scene;
import org.tilewright.model.Script;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.ui.Editors;
import org.tilewright.ui.Studio;

class LuaEditorTest extends InProject {
    private static final AssetPath UTIL = new AssetPath("scripts/util.lua");
    private static final AssetPath BAT = new AssetPath("scripts/bat.lua");
    private static final String UTIL_TEXT = "local M = {}\r\nfunction M.clamp(x) return x end\r\nreturn M\r\n";

    @Override
    void prepare() throws IOException {
        Files.createDirectory(project.files().folder().resolve("scripts"));
        Files.writeString(project.files().fileOf(UTIL), "\uFEFF" + UTIL_TEXT);
        Files.writeString(
                project.files().fileOf(BAT), "local util = require('util')\nprint(util.clamp(1), fnid('Floor'))\n");
    }

    private static String text() {
        return Editors.documentOf(Studio.get().page().getActiveEditor())
                .orElseThrow()
                .get();
    }

    private static void awaitEditor(AssetPath script) {
        Desk.until(() -> {
            assertThat(Studio.get().page().getActiveEditor().getTitle()).isEqualTo(script.fileName());
            assertThat(Desk.display().getFocusControl()).isInstanceOf(StyledText.class);
        });
    }

    private static void openAt(AssetPath script, String word) {
        Desk.until(() -> Studio.get().editors().open(script));
        awaitEditor(script);
        Desk.until(() -> ((StyledText) Desk.display().getFocusControl()).setCaretOffset(text().indexOf(word) + 1));
    }

    /** Waits until a list that pops up has a row on top, and takes it. */
    private static void accept(String start, String key) {
        Desk.until(() -> assertThat(Arrays.stream(Desk.display().getShells())
                        .filter(shell -> shell.getParent() != null && shell.isVisible())
                        .flatMap(Widgets::within)
                        .filter(Table.class::isInstance)
                        .map(list -> ((Table) list).getItem(0).getText()))
                .singleElement()
                .asString()
                .startsWith(start));
        Desk.press(key);
    }

    private static List<String> problems(AssetPath script) throws CoreException {
        return Arrays.stream(Studio.get()
                        .workspace()
                        .fileOf(script)
                        .findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO))
                .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
                .toList();
    }

    @Test
    void aNodesNewScriptIsWrittenWithProposalsAndSaved() throws IOException {
        AssetPath script = new AssetPath("scripts/guard.lua");
        Desk.until(() -> session().select(List.of(node("Floor"))));
        Widgets.menuBar("Scene", "New Script\u2026");
        Widgets.answer("New Script", "guard");
        awaitEditor(script);
        Desk.press("ctrl+a", "Delete");
        Desk.type("upd");
        accept("update(node: Node", "Return");
        Desk.type("if find('T");
        accept("Top", "Tab");
        Desk.type(") then\nnode.tilem");
        accept("tilemap()", "Return");
        String written = "function update(node, dt)\n    if find('Top') then\n        node:tilemap()\n    end\nend";
        Desk.until(() -> assertThat(text()).isEqualTo(written));
        Desk.press("ctrl+slash");
        Desk.until(() -> assertThat(text()).contains("-- node:tilemap()"));
        Desk.press("ctrl+z", "ctrl+s");
        Desk.until(() -> assertThat(project.files().fileOf(script)).hasContent(written));
        assertThat(Nodes.find(saved(level.path(), Scene.class).getRoot(), "Floor")
                        .flatMap(node -> Nodes.component(node, Script.class))
                        .map(Script::getFile))
                .contains(script);
    }

    @Test
    void aRenameIsPreviewedAndReachesAScriptThatWasNotOpen() {
        openAt(BAT, "clamp");
        Desk.press("F2");
        assertThat(Widgets.dialog("Rename clamp")).contains("2 places in 2 scripts");
        Widgets.answer("Rename clamp", "limit");
        Desk.until(() -> assertThat(text()).contains("util.limit(1)"));
        awaitEditor(BAT);
        Desk.press("ctrl+s");
        Desk.until(() -> assertThat(Files.readString(project.files().fileOf(UTIL)))
                .isEqualTo("\uFEFF" + UTIL_TEXT.replace("clamp", "limit")));
    }

    @Test
    void aSlipIsListedBeforeItsScriptIsOpenedAndOnceMendedLeadsToItsNode() {
        Desk.until(() -> assertThat(problems(BAT)).containsExactly("'fnid' is not defined. Did you mean 'find'?"));
        openAt(BAT, "fnid");
        Desk.press("ctrl+1");
        accept("Change to 'find'", "Return");
        Desk.until(() -> assertThat(problems(BAT)).isEmpty());
        Desk.press("F1");
        Desk.until(() -> assertThat(Widgets.all(StyledText.class).map(StyledText::getText))
                .anyMatch(page -> page.contains("find(name: NodeName): Node?")));
        openAt(BAT, "Floor");
        Desk.press("F12");
        Desk.until(() -> assertThat(session().selection()).containsExactly(node("Floor")));
    }

    @Test
    void unsavedTextFollowsItsFileToANewNameAndIsAskedAbout() {
        openAt(BAT, "local");
        Desk.press("ctrl+End");
        Desk.type("-- mine");
        Desk.until(() -> assertThat(text()).endsWith("-- mine"));

        Desk.click(Widgets.row("Assets", "bat.lua", 0));
        Desk.press("F2");
        Widgets.answer("Rename bat.lua", "moth");
        Desk.until(() ->
                assertThat(Studio.get().page().getActiveEditor().getTitle()).isEqualTo("moth.lua"));
        Desk.until(() -> assertThat(text()).endsWith("-- mine"));
        Desk.press("ctrl+q");
        assertThat(Widgets.dialog("Unsaved Edits")).contains("moth.lua");
        Desk.press("Escape");
    }

    @Test
    void theDocsViewFindsTheManual() {
        Widgets.menuBar("Help", "Docs");
        Desk.until(() -> assertThat(Desk.display().getFocusControl()).isInstanceOf(Text.class));
        Desk.type("luals definition");
        Desk.until(() -> assertThat(Widgets.all(StyledText.class).map(StyledText::getText))
                .anyMatch(page -> page.startsWith("Other editors")));
        Desk.press("Return");
        Desk.until(() -> assertThat(Widgets.all(StyledText.class).map(StyledText::getText))
                .anyMatch(page -> page.contains("tilewright complete --definitions")));
        Desk.until(() -> Studio.get().showView("org.tilewright.tiles"));
    }

    @Test
    void anEndThatIsTypedOutStepsOverTheOneThatEnterAdded() {
        openAt(BAT, "local");
        Desk.press("ctrl+a", "Delete");
        Desk.type("if a then\nwhile b do\nendless = 1\nend\nend");

        Desk.until(() -> assertThat(text()).isEqualTo("if a then\n    while b do\n        endless = 1\n    end\nend"));
        Desk.press("Escape");
    }

    private static List<String> outline() {
        return Widgets.all(Table.class)
                .filter(table -> table.getShell().getParent() == null)
                .flatMap(table -> Arrays.stream(table.getItems()))
                .map(TableItem::getText)
                .toList();
    }

    @Test
    void theOutlineFollowsAScriptThatLosesTheChosenFunction() {
        openAt(BAT, "local");
        IDocument script = Desk.get(
                () -> Editors.documentOf(Studio.get().page().getActiveEditor()).orElseThrow());
        Desk.until(() -> script.set(IntStream.range(0, 40)
                .mapToObj(i -> "function f" + i + "() end\n")
                .collect(Collectors.joining())));
        Desk.until(() -> Studio.get().showView("org.tilewright.outline"));
        Widgets.focus(Desk.get(() -> Widgets.all(Table.class)
                .filter(table -> table.getItemCount() == 40)
                .findFirst()
                .orElseThrow()));

        Desk.until(() -> script.set("function only() end"));

        Desk.until(() -> assertThat(outline()).containsExactly("only()"));
    }

    @Test
    void aTilesetsScriptRunsWhenItIsSavedAndNotWhenAnEditIsUndone() throws IOException {
        AssetPath joins = new AssetPath("scripts/joins.lua");
        Files.writeString(project.files().fileOf(joins), "function _is_tile_bound() end\nprint('asked', 1)");
        Desk.until(() -> open().history()
                .edit(
                        "Script",
                        () -> open().assets()
                                .tileset(sheet.tileset())
                                .orElseThrow()
                                .setScript(joins)));
        openAt(joins, "1");
        Desk.type("7");
        Desk.until(() -> assertThat(text()).endsWith("17)"));
        Desk.press("ctrl+z");
        Desk.until(() ->
                assertThat(Studio.get().page().getActiveEditor().isDirty()).isFalse());
        openAt(joins, "1");
        Desk.type("2");
        Desk.press("ctrl+s");

        Desk.until(() -> assertThat(console().lines().filter(line -> line.startsWith("asked")))
                .containsExactly("asked\t12"));
    }
}
