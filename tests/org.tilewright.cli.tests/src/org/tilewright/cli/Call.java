package org.tilewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command line, in this process. */
record Call(int status, String out, String err) {
    static Call of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Tilewright.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Call(status, out.toString(), err.toString());
    }

    /** The lines of standard output, from a call that must have succeeded. */
    List<String> results() {
        assertThat(status).as(err).isZero();
        return out.lines().toList();
    }

    /** Checks the status, that nothing went to standard output, and that no stack trace went to standard error. */
    void assertFailed(int expectedStatus, String... messageParts) {
        assertThat(err).contains(messageParts).doesNotContain("\tat ", "Exception");
        assertThat(status).isEqualTo(expectedStatus);
        assertThat(out).isEmpty();
    }
}
