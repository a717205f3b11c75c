package org.tilewright.runtime;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.tilewright.model.Animation;
import org.tilewright.model.BodyShape;
import org.tilewright.model.Camera;
import org.tilewright.model.Component;
import org.tilewright.model.Label;
import org.tilewright.model.Lens;
import org.tilewright.model.Material;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.RigidBody;
import org.tilewright.model.Sprite;
import org.tilewright.model.Tilemap;
import org.tilewright.model.Tileset;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.files.AttributeText;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.values.AssetPath;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.Sandbox;
import org.tilewright.runtime.lua.TableType;
import org.tilewright.runtime.lua.Values;

/** Components, by the names and within the ranges that the model gives their attributes. */
final class ComponentApi {
    private static final ModelFactory MAKE = ModelFactory.eINSTANCE;
    private static final List<String> MATERIAL = List.of("texture", "columns", "rows", "smooth");
    /** A script changes these through its tilemap, which keeps them in step. */
    private static final Set<String> HIDDEN = Set.of("cells", "painted", "bounds", "xml");

    /** The attributes that name something in the project, with their types. */
    private static final Map<String, String> NAMES =
            Map.of("texture", "ImageName", "tileset", "TilesetName", "playing", "AnimationName");

    private ComponentApi() {}

    static void declare(Api api) {
        declareSetters(api, api.nodes);
        declareOthers(api, api.nodes);
    }

    private static void declareSetters(Api api, Binding<Node> it) {
        it.words(
                "ComponentName",
                ModelPackage.eINSTANCE.getEClassifiers().stream()
                        .filter(type -> type instanceof EClass kind
                                && kind.getESuperTypes().contains(ModelPackage.Literals.COMPONENT)
                                && kind != ModelPackage.Literals.OPAQUE_COMPONENT)
                        .map(EClassifier::getName)
                        .sorted()
                        .toList(),
                "A kind of component, in any capitals. Plugins add others.");
        it.method(
                "getComponent(type: ComponentName|string): table?",
                "A component's attributes, to read and set by their names in the file format. `Components` has "
                        + "their keys.",
                "node:getComponent('RigidBody').friction = 0",
                (node, in) -> {
                    String type = in.at(0).text().replaceFirst("(?i)^body$", "RigidBody");
                    return node.getComponents().stream()
                            .filter(each -> each.eClass().getName().equalsIgnoreCase(type))
                            .findFirst()
                            .map(component -> view(api, component));
                });
        options(api, "BodyOptions", ModelPackage.Literals.RIGID_BODY);
        it.action(
                "setBody(options: BodyOptions)",
                "Gives it a body, or changes that.",
                "node:setBody{ type = 'dynamic', shape = 'capsule', width = 0.75, height = 1.5 }",
                (node, in) -> {
                    boolean round = !in.at(0).get("radius").isNil();
                    RigidBody body = fill(api, node, RigidBody.class, MAKE::createRigidBody, in.at(0));
                    if (round && in.at(0).get("shape").isNil() && body.getShape() == BodyShape.BOX) {
                        body.setShape(BodyShape.CIRCLE);
                    }
                    if (round
                            && body.getShape() == BodyShape.CAPSULE
                            && in.at(0).get("width").isNil()) {
                        set(body, new Arg("node:setBody", "width", LuaValue.valueOf(2 * body.getRadius())));
                    }
                    adopt(api, node);
                });
        TableType sprite = options(api, "SpriteOptions", ModelPackage.Literals.SPRITE);
        MATERIAL.forEach(
                name -> declare(sprite, (EAttribute) ModelPackage.Literals.MATERIAL.getEStructuralFeature(name)));
        it.action(
                "setSprite(options: SpriteOptions)",
                "Gives it a sprite, or changes that and its material.",
                "node:setSprite{ texture = 'textures/art.png', columns = 4, rows = 4, frame = 1 }",
                (node, in) -> fill(api, node, Sprite.class, MAKE::createSprite, in.at(0)));
        options(api, "TextOptions", ModelPackage.Literals.LABEL);
        it.action(
                "setText(options: TextOptions)",
                "Gives it a label, or changes that.",
                "node:setText{ text = 'Coins: 3', size = 8 }",
                (node, in) -> fill(api, node, Label.class, MAKE::createLabel, in.at(0)));
    }

    private static void declareOthers(Api api, Binding<Node> it) {
        it.action(
                "play(animation: AnimationName)",
                "Starts one of its sprite's animations, unless that is playing.",
                "node:play('walk')",
                (node, in) -> {
                    List<Animation> all = Nodes.component(node, Sprite.class)
                            .<List<Animation>>map(Sprite::getAnimations)
                            .orElse(List.of());
                    String name = in.at(0).text();
                    Animation found = all.stream()
                            .filter(each -> each.getName().equals(name))
                            .findFirst()
                            .orElseThrow(() -> in.at(0)
                                    .wrong("one of "
                                            + all.stream()
                                                    .map(Animation::getName)
                                                    .toList()));
                    SpriteAnimations.play((Sprite) found.eContainer(), found);
                });
        TableType layer = it.table("TilemapOptions")
                .key("cols: integer?", "How many columns.")
                .key("rows: integer?", "How many rows.")
                .key("tile: number?", "A cell's width.")
                .key("tileset: TilesetName?", "Where its tiles come from.")
                .key("collidable: boolean?", "Whether solid tiles block. A new layer's do.");
        it.action(
                "setTilemap(options: TilemapOptions)",
                "Makes it a tile layer, or changes that. Cells inside the new bounds stay.",
                "node:setTilemap{ cols = 40, rows = 22, tile = 1, tileset = 'tilesets/art.tileset' }",
                (node, in) -> setTilemap(api, node, in.at(0).options(layer)));
    }

    private static void adopt(Api api, Node node) {
        if (api.stage().has(node)) {
            api.stage().adopt(node);
        }
    }

    private static void setTilemap(Api api, Node node, Arg options) {
        Optional<Tilemap> existing = Nodes.component(node, Tilemap.class);
        Tilemap layer = existing.orElseGet(MAKE::createTilemap);
        CellRect bounds = TilemapApi.resized(layer.getBounds(), options);
        existing.ifPresent(found -> api.stage().layer(found).flush());
        Arg tileset = options.get("tileset");
        if (!tileset.isNil()) {
            AssetPath path = api.file(tileset, tileset.text(), "a tileset", "%s", "tilesets/%s.tileset");
            api.document(path, Tileset.class);
            layer.setTileset(path);
        }
        if (!options.get("tile").isNil()) {
            layer.setCellSize(options.get("tile").number(0.001, 1e6));
        }
        layer.setCollidable(options.get("collidable").flagOr(existing.isEmpty() || layer.isCollidable()));
        node.getComponents().add(layer);
        api.stage().layer(layer).forget();
        api.stage().layer(layer).setBounds(bounds);
        adopt(api, node);
    }

    /** Gives a node a component if it lacks one, and sets the attributes that a table names. */
    static <T extends Component> T fill(Api api, Node node, Class<T> type, Supplier<T> maker, Arg options) {
        T component = Nodes.component(node, type).orElseGet(maker);
        options.options(names(component).toArray(String[]::new));
        node.getComponents().add(component);
        options.keys().forEach(key -> change(api, component, options.get(key)));
        adopt(api, node);
        return component;
    }

    /** A sprite has some of its material's too. */
    private static Stream<String> names(Component component) {
        return Stream.concat(
                component.eClass().getEAllAttributes().stream()
                        .filter(attribute -> !attribute.isMany())
                        .map(EAttribute::getName)
                        .filter(name -> !HIDDEN.contains(name)),
                component instanceof Sprite ? MATERIAL.stream() : Stream.empty());
    }

    /** A node with no material has a material's defaults. */
    private static EObject holderOf(Component component, String name) {
        return component instanceof Sprite && MATERIAL.contains(name)
                ? Objects.requireNonNullElseGet(Nodes.of(component).getMaterial(), MAKE::createMaterial)
                : component;
    }

    private static LuaValue view(Api api, Component component) {
        Function<Varargs, Arg> field = in -> {
            Arg key = new Arg(component.eClass().getName(), "a field", in.arg(2));
            if (names(component).noneMatch(key.text()::equals)) {
                throw key.wrong("one of " + names(component).collect(Collectors.joining(", ")));
            }
            return new Arg(key.owner(), key.text(), in.arg(3));
        };
        return new LuaTable()
                .setmetatable(Values.table(
                        "__index",
                                Sandbox.function(in -> {
                                    String name = field.apply(in).name();
                                    EObject holder = holderOf(component, name);
                                    return Values.one(
                                            holder.eGet(holder.eClass().getEStructuralFeature(name)));
                                }),
                        "__newindex",
                                Sandbox.function(in -> {
                                    change(api, component, field.apply(in));
                                    return LuaValue.NONE;
                                })));
    }

    private static void change(Api api, Component component, Arg value) {
        EObject holder = holderOf(component, value.name());
        set(holder, value);
        if (holder instanceof Material material) {
            Nodes.of(component).setMaterial(material);
        } else if (component instanceof Tilemap layer) {
            api.stage().layer(layer).forget();
        } else if (component instanceof Camera camera && value.name().equals("active") && camera.isActive()) {
            api.stage().lookout.activate(camera);
        } else if (component instanceof Sprite sprite && value.name().equals("frame")) {
            SpriteAnimations.stop(sprite);
        }
    }

    /** Sets the attribute that a value is named after. */
    static void set(EObject object, Arg value) {
        EAttribute attribute = (EAttribute) object.eClass().getEStructuralFeature(value.name());
        String text = value.value().isboolean() ? String.valueOf(value.flag()) : value.text();
        if (attribute == ModelPackage.Literals.CAMERA__PROJECTION && (text.equals("ortho") || text.equals("2d"))) {
            text = Lens.ORTHOGRAPHIC.getLiteral();
        }
        try {
            object.eSet(attribute, AttributeText.parse(attribute, text));
        } catch (IllegalArgumentException e) {
            throw new LuaError(value.owner() + ": " + value.name() + " cannot be " + text + ": " + e.getMessage());
        }
    }

    /** Declares a table whose keys are a component's attributes. */
    static TableType options(Api api, String name, EClass component) {
        if (ModelPackage.Literals.COMPONENT.isSuperTypeOf(component)) {
            api.components.key(
                    component.getName() + ": " + name + "?",
                    "What `node:getComponent('" + component.getName() + "')` gives.");
        }
        TableType table = api.nodes.table(name);
        component.getEAllAttributes().forEach(attribute -> declare(table, attribute));
        return table;
    }

    private static void declare(TableType table, EAttribute attribute) {
        String described = EcoreUtil.getDocumentation(attribute);
        table.key(
                attribute.getName() + ": " + typeOf(attribute) + "?",
                described == null
                        ? "As in the Inspector."
                        : described.replaceAll(", or null(?=\\.)| Null [^.]*\\.", ""));
    }

    private static String typeOf(EAttribute attribute) {
        if (attribute.getEType() instanceof EEnum choices) {
            return choices.getELiterals().stream()
                    .map(each -> "'" + each.getLiteral() + "'")
                    .collect(Collectors.joining("|"));
        }
        return switch (attribute.getEType().getName()) {
            case "EDouble" -> "number";
            case "EInt" -> "integer";
            case "EBoolean" -> "boolean";
            default -> NAMES.getOrDefault(attribute.getName(), "string");
        };
    }
}
