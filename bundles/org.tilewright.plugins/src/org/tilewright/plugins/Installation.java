package org.tilewright.plugins;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.RegistryFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** The bundles of the product: those that it has, and those that this process has loaded. */
final class Installation {
    private static final Pattern VERSIONED = Pattern.compile("(.+)_\\d+\\.\\d+\\.\\d+.*");

    private Installation() {}

    /** Each one's jar or folder, by its name. There are none where the bundles run without the launcher. */
    static Map<String, Path> bundles() {
        File[] files = new File(System.getProperty("tilewright.install", ""), "plugins").listFiles();
        Map<String, Path> bundles = new TreeMap<>();
        for (File file : files == null ? new File[0] : files) {
            Matcher name = VERSIONED.matcher(file.getName());
            if (name.matches()) {
                bundles.put(name.group(1), file.toPath());
            }
        }
        return bundles;
    }

    /** The registry's, since that bundle has always been started. */
    static BundleContext framework() {
        return FrameworkUtil.getBundle(RegistryFactory.class).getBundleContext();
    }

    static Optional<Bundle> loaded(String id) {
        return Stream.of(framework().getBundles())
                .filter(bundle -> id.equals(bundle.getSymbolicName()))
                .findFirst();
    }

    static boolean isResolved(Bundle bundle) {
        return bundle.getState() != Bundle.INSTALLED;
    }
}
