package org.tilewright.plugins;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.osgi.container.ModuleRevisionBuilder;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.resource.Namespace;
import org.osgi.resource.Requirement;
import org.osgi.resource.Resource;

/**
 * What keeps a plugin from resolving in this process, worked out from its manifest without installing it.
 *
 * @param missing each as the end of "it needs ..."
 * @param ide whether it needs a bundle that only the IDE loads
 */
record Needs(List<String> missing, boolean ide) {
    private static final Pattern NAME = Pattern.compile("\\(osgi\\.wiring\\.(bundle|package|host)=([^)]+)\\)");

    @NonNullByDefault({})
    private record Wanted(ModuleRevisionBuilder.GenericInfo info) implements Requirement {
        @Override
        public String getNamespace() {
            return info.getNamespace();
        }

        @Override
        public Map<String, String> getDirectives() {
            return info.getDirectives();
        }

        @Override
        public Map<String, Object> getAttributes() {
            return info.getAttributes();
        }

        @Override
        public Resource getResource() {
            return null;
        }
    }

    /** @param others the user's other plugins */
    static Needs of(PluginJar plugin, List<PluginJar> others) {
        Set<String> missing = new LinkedHashSet<>();
        boolean ide = false;
        for (ModuleRevisionBuilder.GenericInfo need : plugin.revision().getRequirements()) {
            String filter = need.getDirectives().getOrDefault(Namespace.REQUIREMENT_FILTER_DIRECTIVE, "");
            if (!isMandatory(need) || offers(plugin, need, filter) || isOnOffer(need)) {
                continue;
            }
            Matcher named = NAME.matcher(filter);
            Optional<PluginJar> provider =
                    others.stream().filter(other -> offers(other, need, filter)).findFirst();
            if (provider.isPresent()) {
                Needs further = of(
                        provider.get(),
                        others.stream().filter(other -> other != provider.get()).toList());
                ide |= further.ide();
                further.missing()
                        .forEach(each ->
                                missing.add(each + " (through " + provider.get().id() + ")"));
            } else if (!named.find()) {
                missing.add(
                        need.getNamespace().equals("osgi.ee")
                                ? "a newer Java than " + Runtime.version().feature()
                                : need.getNamespace() + " " + filter);
            } else if (Installation.loaded(named.group(2)).isPresent()) {
                missing.add("another version of " + named.group(2) + " than "
                        + Installation.loaded(named.group(2)).get().getVersion());
            } else if (isInTheIde(named.group(2), named.group(1).equals("package"))) {
                ide = true;
            } else {
                missing.add("the " + named.group(1).replace("host", "bundle") + " " + named.group(2));
            }
        }
        return new Needs(List.copyOf(missing), ide);
    }

    private static boolean isMandatory(ModuleRevisionBuilder.GenericInfo need) {
        Map<String, String> directives = need.getDirectives();
        return directives.getOrDefault("resolution", "mandatory").equals("mandatory")
                && directives.getOrDefault("effective", "resolve").equals("resolve");
    }

    /** By a bundle of the product or by the framework. A plugin that is loaded may since have been removed. */
    private static boolean isOnOffer(ModuleRevisionBuilder.GenericInfo need) {
        return Installation.framework()
                .getBundle(0)
                .adapt(FrameworkWiring.class)
                .findProviders(new Wanted(need))
                .stream()
                .map(offer -> offer.getRevision().getBundle())
                .anyMatch(bundle ->
                        bundle.getBundleId() == 0 || Installation.bundles().containsKey(bundle.getSymbolicName()));
    }

    private static boolean offers(PluginJar plugin, ModuleRevisionBuilder.GenericInfo need, String filter) {
        try {
            org.osgi.framework.Filter wanted = FrameworkUtil.createFilter(filter);
            return plugin.revision().getCapabilities().stream()
                    .anyMatch(offer ->
                            offer.getNamespace().equals(need.getNamespace()) && wanted.matches(offer.getAttributes()));
        } catch (InvalidSyntaxException e) {
            return false;
        }
    }

    /** A package is taken to be in the bundle whose name it starts with. */
    private static boolean isInTheIde(String name, boolean isPackage) {
        return Installation.bundles().keySet().stream()
                .filter(id -> name.equals(id) || isPackage && name.startsWith(id + "."))
                .anyMatch(id -> Installation.loaded(id).isEmpty());
    }
}
