package org.tilewright.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Measures the memory that a Java process keeps, on Linux. */
final class Footprint {
    private static final Pattern HEAP = Pattern.compile("used (\\d+)K \\[0x(\\p{XDigit}+), 0x(\\p{XDigit}+)\\)");
    private static final Pattern MAPPING = Pattern.compile("^(\\p{XDigit}+)-");

    private Footprint() {}

    /**
     * The live heap, and all anonymous memory outside the heap, in megabytes. That is where a software OpenGL keeps its
     * textures.
     */
    static double of(long process) throws IOException, InterruptedException {
        ask(process, "GC.run");
        ask(process, "System.trim_native_heap");
        Matcher heap = HEAP.matcher(ask(process, "GC.heap_info"));
        if (!heap.find()) {
            throw new IOException("jcmd did not describe the heap");
        }
        long kilobytes = Long.parseLong(heap.group(1));
        boolean inHeap = false;
        for (String line : Files.readAllLines(Path.of("/proc/" + process + "/smaps"))) {
            Matcher mapping = MAPPING.matcher(line);
            if (mapping.find()) {
                long start = Long.parseUnsignedLong(mapping.group(1), 16);
                inHeap = start >= Long.parseLong(heap.group(2), 16) && start < Long.parseLong(heap.group(3), 16);
            } else if (!inHeap && line.startsWith("Anonymous:")) {
                kilobytes += Long.parseLong(line.replaceAll("\\D", ""));
            }
        }
        return kilobytes / 1024.0;
    }

    private static String ask(long process, String command) throws IOException, InterruptedException {
        Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
        return String.join("\n", Processes.run(Processes.of(jcmd, process, command)));
    }
}
