package org.tilewright.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.fixtures.Checkout;

/** Making and managing plugins with the built product, and what becomes of those that are at fault. */
@EnabledOnOs(OS.LINUX)
class PluginCommandsTest {
    @TempDir
    Path folder;

    private Product product;

    @BeforeEach
    void start() {
        product = new Product(folder);
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }

    /** A plugin with no code. */
    private Path jar(String path, String id, String headers, String extensions) throws IOException {
        Path file = write(path, "");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
            out.putNextEntry(new java.util.zip.ZipEntry("META-INF/MANIFEST.MF"));
            out.write(("Bundle-ManifestVersion: 2\nBundle-Version: 1.0.0\nBundle-SymbolicName: " + id + "\n" + headers
                            + "\n")
                    .getBytes(StandardCharsets.UTF_8));
            out.putNextEntry(new java.util.zip.ZipEntry("plugin.xml"));
            out.write(("<plugin>\n" + extensions + "</plugin>").getBytes(StandardCharsets.UTF_8));
        }
        return file;
    }

    @Test
    void theGuidesFirstPluginWorksAsItIsWritten() throws Exception {
        String guide = Files.readString(Checkout.resolve("docs/plugins.md"));
        List<String> blocks = Pattern.compile("(?s)```\\w+\n(.*?)```")
                .matcher(guide)
                .results()
                .map(block -> block.group(1))
                .toList();
        Product shell = new Product(Path.of("/bin/sh"), folder);
        shell.environment().merge("PATH", Product.LINUX.toString(), (old, own) -> own + ":" + old);

        assertThat(shell.run("-ec", blocks.get(0)))
                .extracting(Product.Result::status, Product.Result::err)
                .containsExactly(0, "");
        write("traps/src/com/example/traps/TrapsModule.java", blocks.get(1));
        Path extensions = folder.resolve("traps/plugin.xml");
        Files.writeString(extensions, Files.readString(extensions).replace("</plugin>", blocks.get(2) + "</plugin>"));
        assertThat(shell.run("-ec", blocks.get(3)))
                .isEqualTo(new Product.Result(0, "com.example.traps 1.0.0\n3\n", ""));

        write("game/spin.scene", """
                <scene format="1"><node id="a" name="Saw"><spinner xmlns="urn:plugin:com.example.traps"/></node></scene>
                """);
        write("turn.lua", "step(20) print(find('Saw').rotation)");
        assertThat(product.run("script", "turn.lua", "--scene", "game/spin.scene"))
                .isEqualTo(new Product.Result(0, "30\n", ""));
        assertThat(product.run("plugin", "new", "traps").err()).contains("there is something here already");
    }

    @Test
    void aPluginAtFaultIsNamedWithTheReasonAndTheCommandCarriesOn() throws Exception {
        jar("per user/plugins/needy.jar", "needy;singleton:=true", "Require-Bundle: com.example.absent", "");
        jar("per user/plugins/follower.jar", "follower;singleton:=true", "Require-Bundle: needy", "");
        jar(
                "per user/plugins/future.jar",
                "future;singleton:=true",
                "Require-Bundle: org.tilewright.model;bundle-version=9",
                "");
        jar("per user/plugins/windowed.jar", "windowed;singleton:=true", "Require-Bundle: org.eclipse.swt", "");
        jar("per user/plugins/lost.jar", "lost;singleton:=true", "", """
                <extension point="org.tilewright.runtime.modules"><module name="lost" class="lost.Module"/></extension>
                """);
        write("per user/plugins/torn.jar", "PK");
        jar("game/plugins/stowaway.jar", "stowaway;singleton:=true", "", "");

        Product.Result made = product.run("new", "game");
        assertThat(made.status()).isZero();
        assertThat(made.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .endsWith("follower does not work: it needs the bundle com.example.absent "
                                        + "(through needy)"),
                        line -> assertThat(line)
                                .contains("future does not work: it needs another version of org.tilewright.model"),
                        line -> assertThat(line)
                                .endsWith("needy does not work: it needs the bundle com.example.absent"),
                        line -> assertThat(line).contains("torn does not work", "damaged"));
        write("hello.lua", "print('hello')");
        Product.Result script = product.run("script", "hello.lua", "--scene", "game/scenes/main.scene");
        assertThat(script.out()).isEqualTo("hello\n");
        assertThat(script.err()).contains("the module lost.Module in lost failed");

        assertThat(product.run("plugin", "remove", "torn").status()).isZero();
        Product.Result list = product.run("plugin", "list");
        assertThat(list.status()).isEqualTo(1);
        assertThat(list.out())
                .contains("lost 1.0.0\n", "windowed 1.0.0 (in the IDE only")
                .doesNotContain("torn", "stowaway");
    }

    @Test
    void aJarThatCouldNotWorkIsRefusedAndTheInstalledVersionStays() throws Exception {
        Path good = jar("good.jar", "traps;singleton:=true", "", "");
        assertThat(product.run("plugin", "add", "good.jar").out()).isEqualTo("traps 1.0.0\n");
        Map<Path, String> refusals = Map.of(
                jar("a.jar", "traps", "", ""), "needs ;singleton:=true",
                jar("b.jar", "traps;singleton:=true", "Import-Package: com.example.gone", ""),
                        "needs the package com.example.gone",
                jar("c.jar", "traps;singleton:=true", "", "<extension point='org.tilewright.format.importer'/>"),
                        "plugin.xml:2: there is no extension point",
                jar("d.jar", "org.tilewright.model;singleton:=true", "", ""), "a bundle of that name",
                jar("e.jar", "traps;singleton:=true", "Bundle-RequiredExecutionEnvironment: JavaSE-99", ""),
                        "a newer Java",
                jar("f.jar", "../traps", "", ""), "no valid Bundle-SymbolicName");
        for (Map.Entry<Path, String> refusal : refusals.entrySet()) {
            Product.Result result =
                    product.run("plugin", "add", refusal.getKey().toString());
            assertThat(result.status()).isEqualTo(1);
            assertThat(result.err()).contains(refusal.getValue()).hasLineCount(1);
        }
        assertThat(folder.resolve("per user/plugins/traps.jar")).hasSameBinaryContentAs(good);
    }

    @Test
    @Tag("long")
    void aProjectFromWindowsBuildsWithItsOwnLibraryAndIsNamedWhenItThrows() throws Exception {
        write("maths/META-INF/MANIFEST.MF", "Bundle-SymbolicName: maths");
        write(
                "maths/src/maths/Answer.java",
                "package maths; public class Answer { public static int get() { return 42; } }");
        write(
                "my plug\u00edn/META-INF/MANIFEST.MF",
                "\ufeffBundle-ManifestVersion: 2\r\nBundle-SymbolicName: quiz;singleton:=true\r\n\r\n"
                        + "Require-Bundle: org.tilewright.runtime\r\nBundle-ClassPath: .,\r\n\tlib/maths.jar");
        write("my plug\u00edn/plugin.xml", """
                \ufeff<plugin><extension point="org.tilewright.runtime.modules">
                <module name="quiz" class="Quiz"/></extension></plugin>
                """);
        write("my plug\u00edn/src/Quiz.java", """
                \ufeffimport org.tilewright.runtime.*;
                public class Quiz implements LuaModule {
                    public void declare(org.tilewright.runtime.lua.Binding<Game> module, Game game) {
                        module.function("answer(): integer", "The answer.", "quiz.answer()", in -> maths.Answer.get());
                        module.procedure("cheat()", "Fails.", "quiz.cheat()", in -> { throw new AssertionError(); });
                    }
                }
                """);
        assertThat(product.run("plugin", "build", "maths").err()).isEmpty();
        Files.copy(
                folder.resolve("maths/build/maths.jar"),
                Files.createDirectory(folder.resolve("my plug\u00edn/lib")).resolve("maths.jar"));
        assertThat(product.run("plugin", "add", "my plug\u00edn").err()).isEmpty();

        product.run("new", "game");
        write("ask.lua", "print(quiz.answer())");
        assertThat(product.run("script", "ask.lua", "--scene", "game/scenes/main.scene"))
                .isEqualTo(new Product.Result(0, "42\n", ""));
        write("cheat.lua", "quiz.cheat()");
        assertThat(product.run("script", "cheat.lua", "--scene", "game/scenes/main.scene")
                        .err())
                .contains("cheat.lua:1: quiz.cheat in quiz failed: java.lang.AssertionError");
    }
}
