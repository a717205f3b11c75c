package org.tilewright.model.xml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.values.ProblemException;

/** Reading XML opens nothing that the document names. */
class XmlReaderTest {
    @TempDir
    Path folder;

    private XmlElement read(String text) throws IOException {
        return XmlReader.read(Files.writeString(folder.resolve("a.xml"), text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<!DOCTYPE a [<!ENTITY e SYSTEM 'TARGET'>]><a>&e;</a>",
                "<!DOCTYPE a [<!ENTITY % e SYSTEM 'TARGET'> %e;]><a/>",
                "<!DOCTYPE a [<!ENTITY e 'ha'><!ENTITY f '&e;&e;'>]><a>&f;</a>",
                "<!DOCTYPE a SYSTEM 'TARGET'><a>&e;</a>"
            })
    void entitiesAreRefused(String text) throws IOException {
        Path target = Files.writeString(folder.resolve("target.txt"), "private words");

        assertThatThrownBy(() -> read(text.replace("TARGET", target.toUri().toString())))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("a.xml:1: XML entities are not allowed")
                .hasMessageNotContaining("private");
    }

    @Test
    void aDtdMayBeNamedButIsNotRead() throws IOException {
        Path dtd = Files.writeString(folder.resolve("a.dtd"), "<!ATTLIST a added CDATA 'by the DTD'>");

        assertThat(read("<!DOCTYPE a SYSTEM '" + dtd.toUri() + "'><a/>").attributes())
                .isEmpty();
    }

    @Test
    void nestingPastTheLimitIsRefused() {
        assertThatThrownBy(() -> read("<a>".repeat(50_000) + "</a>".repeat(50_000)))
                .hasMessageContaining("nested deeper than the limit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "ISO-8859-1", "windows-1252"})
    void theDeclaredEncodingIsUsed(String encoding) throws IOException {
        byte[] bytes = ("<?xml version='1.0' encoding='" + encoding + "'?><a>caf\u00e9</a>").getBytes(encoding);

        assertThat(XmlReader.read(bytes, Path.of("a.xml")).text()).isEqualTo("caf\u00e9");
    }
}
