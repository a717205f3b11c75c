package org.tilewright.cli;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** A folder of other people's files. Its {@code INDEX.tsv} has a row for each, which is an {@link Entry}. */
final class Corpus {
    static final String VARIABLE = "TILEWRIGHT_CORPUS";

    private Corpus() {}

    /** Marks tests that are skipped, with a word, where there is no corpus. */
    @Retention(RetentionPolicy.RUNTIME)
    @EnabledIfEnvironmentVariable(
            named = VARIABLE,
            matches = ".+",
            disabledReason = "set " + VARIABLE + " to a folder of maps with an INDEX.tsv")
    @interface Needed {}

    /** @param pictures as its own program draws it */
    record Entry(Path file, String format, List<Path> pictures, String notes) {
        @Override
        public String toString() {
            return Path.of(System.getenv(VARIABLE)).relativize(file).toString();
        }
    }

    static Stream<Entry> of(String... formats) throws IOException {
        Path folder = Path.of(System.getenv(VARIABLE));
        return Files.readAllLines(folder.resolve("INDEX.tsv")).stream()
                .map(line -> line.split("\t"))
                .filter(row -> List.of(formats).contains(row[1]))
                .map(row -> new Entry(
                        folder.resolve(row[0]),
                        row[1],
                        Stream.of(row[3].split(";"))
                                .filter(name -> !name.equals("-"))
                                .map(folder::resolve)
                                .toList(),
                        row[4]));
    }
}
