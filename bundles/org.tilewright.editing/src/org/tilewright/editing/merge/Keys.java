package org.tilewright.editing.merge;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.Animation;
import org.tilewright.model.ClassPrefab;
import org.tilewright.model.Component;
import org.tilewright.model.Conflict;
import org.tilewright.model.IgnoredPair;
import org.tilewright.model.ImageCut;
import org.tilewright.model.InputAction;
import org.tilewright.model.OpaqueComponent;
import org.tilewright.model.Picture;
import org.tilewright.model.Property;
import org.tilewright.model.Rule;
import org.tilewright.model.SavedStamp;
import org.tilewright.model.Tile;
import org.tilewright.model.TileGroup;
import org.tilewright.model.ValueOverride;
import org.tilewright.model.WangTile;

/** What makes an object in a list the same one in another version of the list. */
final class Keys {
    private Keys() {}

    /** A list's objects by their keys, in order, unless some have none and so the list is one value. */
    static Optional<SequencedMap<String, EObject>> index(List<?> objects) {
        SequencedMap<String, EObject> index = new LinkedHashMap<>();
        for (Object each : objects) {
            EObject object = (EObject) Objects.requireNonNull(each);
            Optional<String> key = keyOf(object);
            if (key.isEmpty()) {
                return Optional.empty();
            }
            String unique = key.get();
            for (int count = 2; index.putIfAbsent(unique, object) != null; count++) {
                unique = key.get() + " #" + count;
            }
        }
        return Optional.of(index);
    }

    static String of(Conflict conflict) {
        return conflict.getPath() + " " + conflict.getFeature() + " " + conflict.getItem();
    }

    private static Optional<String> keyOf(EObject object) {
        return Optional.ofNullable(
                switch (object) {
                    case Conflict it -> of(it);
                    case Property it -> it.getName();
                    case Animation it -> it.getName();
                    case InputAction it -> it.getName();
                    case IgnoredPair it -> it.getFirst() + " " + it.getSecond();
                    case TileGroup it -> it.getName();
                    case SavedStamp it -> it.getName();
                    case ClassPrefab it -> it.getClassName();
                    case ImageCut it -> it.getImage().path();
                    case Tile it -> String.valueOf(it.getAddress());
                    case Picture it -> String.valueOf(it.getNumber());
                    case Rule it -> it.getSheet() + " " + it.getAddress() + " " + it.getMask() + " " + it.getIgnore();
                    case WangTile it -> it.getSheet() + " " + it.getAddress();
                    case ValueOverride it -> it.getTarget() + " " + it.getPart() + " " + it.getAttribute();
                    case OpaqueComponent it ->
                        it.getXml().name() + " " + it.getXml().attribute("xmlns", "");
                    case Component it -> it.eClass().getName();
                    default ->
                        object.eContainmentFeature().isMany()
                                ? EcoreUtil.getID(object)
                                : object.eContainmentFeature().getName();
                });
    }
}
