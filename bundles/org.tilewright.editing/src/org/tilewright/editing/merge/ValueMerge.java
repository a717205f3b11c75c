package org.tilewright.editing.merge;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.assets.Assets;
import org.tilewright.model.Conflict;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.OpaqueComponent;
import org.tilewright.model.Property;
import org.tilewright.model.Tile;
import org.tilewright.model.Tilemap;
import org.tilewright.model.WangSet;
import org.tilewright.model.WangTerrain;
import org.tilewright.model.tree.Features;

/** Merges an object's attributes and parts, by reflection, so that plugins' components merge as ours do. */
final class ValueMerge {
    private final Findings findings;
    private final Assets assets;

    ValueMerge(Findings findings, Assets assets) {
        this.findings = findings;
        this.assets = assets;
    }

    /** The three are of one class. */
    void merge(EObject ours, EObject base, EObject theirs) {
        boolean isLayer = ours instanceof Tilemap;

        Likeness.saved(ours)
                .filter(feature -> !(isLayer && CellMerge.FEATURES.contains(feature)))
                .filter(feature -> !Likeness.same(base, theirs, feature) && !Likeness.same(ours, theirs, feature))
                .forEach(feature -> merge(ours, base, theirs, feature));
        if (isLayer) {
            new CellMerge((Tilemap) ours, (Tilemap) base, (Tilemap) theirs, findings, assets).run();
        }
    }

    private void merge(EObject ours, EObject base, EObject theirs, EStructuralFeature feature) {
        if (feature instanceof EReference reference) {
            var mine = Keys.index(Features.values(ours, feature));
            var old = Keys.index(Features.values(base, feature));
            var other = Keys.index(Features.values(theirs, feature));
            if (mine.isPresent() && old.isPresent() && other.isPresent()) {
                mergeItems(ours, reference, mine.get(), old.get(), other.get());
                return;
            }
        }
        if (Likeness.same(ours, base, feature)) {
            set(ours, feature, Features.values(theirs, feature));
        } else if (feature.isMany() && feature.isUnique() && feature.getEType() == EcorePackage.Literals.ESTRING) {
            Set<Object> words = new LinkedHashSet<>(Features.values(ours, feature));
            words.removeIf(word -> Features.values(base, feature).contains(word)
                    && !Features.values(theirs, feature).contains(word));
            Features.values(theirs, feature).stream()
                    .filter(word -> !Features.values(base, feature).contains(word))
                    .forEach(words::add);
            set(ours, feature, List.copyOf(words));
        } else {
            findings.value(ours, feature, Features.values(theirs, feature));
        }
    }

    /** Gives a feature some values, or copies of them if they are objects. */
    static void set(EObject owner, EStructuralFeature feature, List<Object> values) {
        adopt(
                owner,
                feature,
                values.stream()
                        .map(value -> value instanceof EObject object ? EcoreUtil.copy(object) : value)
                        .toList());
    }

    static void adopt(EObject owner, EStructuralFeature feature, List<?> values) {
        if (feature.isMany()) {
            Order.arrange(owner, feature, values);
        } else if (values.isEmpty()) {
            owner.eUnset(feature);
        } else if (!Features.values(owner, feature).equals(values)) {
            owner.eSet(feature, values.getFirst());
        }
    }

    private void mergeItems(
            EObject owner,
            EReference feature,
            SequencedMap<String, EObject> ours,
            SequencedMap<String, EObject> base,
            SequencedMap<String, EObject> theirs) {
        Map<String, EObject> kept = new LinkedHashMap<>();
        Stream.concat(ours.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .forEach(key -> {
                    Item item = new Item(
                            Optional.ofNullable(ours.get(key)),
                            Optional.ofNullable(base.get(key)),
                            Optional.ofNullable(theirs.get(key)));
                    mergeItem(owner, feature, key, item).ifPresent(object -> kept.put(key, object));
                });
        List<String> order = Order.merge(
                List.copyOf(ours.keySet()), List.copyOf(base.keySet()), List.copyOf(theirs.keySet()), kept.keySet());
        adopt(owner, feature, order.stream().map(kept::get).toList());
    }

    private record Item(Optional<EObject> ours, Optional<EObject> base, Optional<EObject> theirs) {}

    private Optional<EObject> mergeItem(EObject owner, EReference feature, String key, Item item) {
        if (same(item.base(), item.theirs()) || same(item.ours(), item.theirs())) {
            return item.ours();
        }
        boolean untouched = same(item.ours(), item.base());
        if (item.ours().isPresent() && !(untouched && item.theirs().isEmpty())) {
            EObject ours = item.ours().get();
            EObject base = item.base().orElseGet(() -> blank(ours));
            // A tile without settings is a tile with the default ones.
            Optional<EObject> theirs =
                    item.theirs().or(() -> Optional.of(blank(ours)).filter(Tile.class::isInstance));
            if (theirs.isPresent()
                    && mergeable(ours, base, theirs.get(), item.base().isPresent())) {
                merge(ours, base, theirs.get());
                return item.ours();
            }
        }
        if (untouched) {
            return item.theirs().map(EcoreUtil::copy);
        }
        if (feature == ModelPackage.Literals.DOCUMENT__CONFLICTS) {
            return item.ours();
        }
        findings.item(owner, feature, key, item.ours(), item.theirs());
        return item.ours();
    }

    private static boolean mergeable(EObject ours, EObject base, EObject theirs, boolean hasBase) {
        if (ours.eClass() != base.eClass()
                || ours.eClass() != theirs.eClass()
                || ours instanceof Conflict
                || ours instanceof OpaqueComponent) {
            return false;
        }
        // Wang tiles name terrains by their places in the list, so those must agree.
        if (ours instanceof WangSet) {
            return Stream.of(ours, base, theirs)
                            .map(set -> ((WangSet) set)
                                    .getTerrains().stream()
                                            .map(WangTerrain::getId)
                                            .toList())
                            .distinct()
                            .count()
                    == 1;
        }
        // Two properties that were added under one name differ even if one holds the default.
        return hasBase || !(ours instanceof Property);
    }

    /** An object of the same class with default values. */
    static EObject blank(EObject like) {
        EObject blank = EcoreUtil.create(like.eClass());
        if (blank instanceof Tile tile) {
            tile.setAddress(((Tile) like).getAddress());
        }
        return blank;
    }

    private static boolean same(Optional<EObject> a, Optional<EObject> b) {
        return a.isPresent() && b.isPresent() ? Likeness.same(a.get(), b.get()) : a.isEmpty() == b.isEmpty();
    }
}
