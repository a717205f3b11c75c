package org.tilewright.render;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.joml.Matrix3x2d;
import org.joml.Vector4f;
import org.lwjgl.opengl.GL11;
import org.tilewright.assets.Assets;
import org.tilewright.assets.CameraView;
import org.tilewright.assets.Cameras;
import org.tilewright.assets.Pixels;
import org.tilewright.model.Camera;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.Node;
import org.tilewright.model.Scene;
import org.tilewright.model.Sprite;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.grid.Box;
import org.tilewright.model.tree.Nodes;
import org.tilewright.model.tree.Placement;
import org.tilewright.model.values.Rgba;

/** Draws scenes. It owns GPU data of one context, which must be current for every call, closing included. */
public final class SceneRenderer implements AutoCloseable {
    private final Workshop shop;

    public SceneRenderer(Assets assets) {
        this(new Workshop(assets, false));
    }

    private SceneRenderer(Workshop shop) {
        this.shop = shop;
    }

    /**
     * One for a window that must stay quick. On a very large map its frames may be {@link #isUnfinished unfinished}.
     */
    public static SceneRenderer hurried(Assets assets) {
        return new SceneRenderer(new Workshop(assets, true));
    }

    /** Starts a frame, and returns what draws guides under and over the scene. */
    public Overlay begin(Viewport viewport, Rgba ground) {
        startFrame();
        clear(viewport, ground);
        return overlay(viewport);
    }

    /** Draws a node and its descendants in the frame that was begun: without parallax, and screen layers in place. */
    public void draw(Node root, Viewport viewport, DrawOptions options) {
        Pass pass = new Pass(shop, viewport, options);
        List<Drawable> all = Drawable.allOf(root, options, UnaryOperator.identity(), pass::mayShow);
        List<Drawable> few = all.stream().filter(each -> !each.isPlainSprite()).toList();
        Optional<Scene> scene = sceneOf(root);
        if (scene.isPresent() && updateTargets(scene.get(), few, OptionalDouble.empty(), options)) {
            shop.batch.begin(viewport);
        }
        // A part of a scene is lit by all of it.
        light(
                pass,
                all,
                scene,
                () -> scene.filter(it -> it.getRoot() != root)
                        .map(it -> Drawable.allOf(it.getRoot(), options, UnaryOperator.identity(), sprite -> false))
                        .orElse(all));
        pass.draw(all);
        if (options.overlays()) {
            Guides.draw(pass, few, overlay(viewport));
        }
        shop.batch.flush();
        shop.layers.keepOnly(few);
    }

    /**
     * Draws a whole frame through a camera, as the game would. Its picture should have the shape that
     * {@link Cameras#pictureOf} gives.
     */
    public Overlay drawThrough(Camera camera, Offscreen picture, DrawOptions options) {
        Scene scene =
                sceneOf(Nodes.of(camera)).orElseThrow(() -> new IllegalArgumentException("the camera is in no scene"));
        if (camera.getTarget().isEmpty()) {
            return drawGame(scene, viewOf(camera, options), picture, options, OptionalDouble.empty());
        }
        startFrame();
        return overlay(drawTarget(scene, camera, picture, options));
    }

    /**
     * Draws a whole frame of a running game: the world with parallax and lights, and then the screen layers. Targets
     * are drawn at their own rates. Returns what draws guides over it in the world's view, before {@link #end}.
     */
    public Overlay drawGame(Scene scene, CameraView view, Offscreen picture, DrawOptions options) {
        return drawGame(scene, view, picture, options, OptionalDouble.of(options.time()));
    }

    private Overlay drawGame(
            Scene scene, CameraView view, Offscreen picture, DrawOptions options, OptionalDouble clock) {
        startFrame();
        List<Drawable> all = seen(scene, view, picture, options);
        updateTargets(scene, all, clock, options);
        Viewport world = drawWorld(scene, all, picture.through(view), options);
        Map<Node, List<Drawable>> screens = new LinkedHashMap<>();
        all.forEach(each -> each.screen()
                .ifPresent(screen -> screens.computeIfAbsent(screen, key -> new ArrayList<>())
                        .add(each)));
        CellRect size = Cameras.picture(shop.assets);
        screens.forEach((screen, drawables) -> {
            // The layer and what is on it are posed alike, so that a moving parent does not show.
            Placement actual = Placement.of(screen);
            Matrix3x2d toPicture = Cameras.screenToPicture(screen)
                    .mul(actual.toWorld())
                    .mul(options.pose().apply(actual).toWorld().invert(new Matrix3x2d()));
            new Pass(shop, picture.through(toPicture, size, 0), options).draw(drawables);
        });
        shop.layers.keepOnly(all);
        return overlay(world);
    }

    /** The time at which something that was in view in the last frame next changes. With nothing animated, never. */
    public OptionalDouble nextChange() {
        return Double.isFinite(shop.nextChange) ? OptionalDouble.of(shop.nextChange) : OptionalDouble.empty();
    }

    /** Whether the last frame lacks something that is being prepared, and so should be drawn again soon. */
    public boolean isUnfinished() {
        return shop.unfinished;
    }

    /** Draws whatever is still gathered. Call it before the frame is shown or read. */
    public void end() {
        shop.batch.flush();
    }

    private void startFrame() {
        shop.batch.flush();
        shop.atlas.trim();
        shop.unfinished = false;
        shop.nextChange = Double.POSITIVE_INFINITY;
    }

    private void clear(Viewport viewport, Rgba ground) {
        shop.batch.begin(viewport);
        Vector4f clear = Colors.of(Rgba.ofArgb(Pixels.premultiply(ground.argb())));
        GL11.glClearColor(clear.x, clear.y, clear.z, clear.w);
        GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
    }

    private Overlay overlay(Viewport viewport) {
        return new Overlay(shop.batch, viewport);
    }

    private boolean updateTargets(Scene scene, List<Drawable> all, OptionalDouble clock, DrawOptions options) {
        shop.batch.flush();
        return shop.targets.update(all, clock, (camera, picture) -> drawTarget(scene, camera, picture, options));
    }

    /** A target shows neither screen layers nor targets, so none is drawn into itself. */
    private Viewport drawTarget(Scene scene, Camera camera, Offscreen picture, DrawOptions given) {
        DrawOptions options = new DrawOptions(
                part -> part instanceof Sprite sprite && !sprite.getTarget().isEmpty() ? 0 : 1,
                given.previews(),
                given.time(),
                Box.NONE,
                false,
                given.pose());
        CameraView view = viewOf(camera, options);
        return drawWorld(scene, seen(scene, view, picture, options), picture.through(view), options);
    }

    private List<Drawable> seen(Scene scene, CameraView view, Offscreen picture, DrawOptions options) {
        return Drawable.allOf(
                scene.getRoot(),
                options,
                placed -> view.show(placed, scene, picture.height()),
                new Pass(shop, picture.through(view), options)::mayShow);
    }

    private Viewport drawWorld(Scene scene, List<Drawable> all, Viewport viewport, DrawOptions options) {
        List<Drawable> world =
                all.stream().filter(each -> each.screen().isEmpty()).toList();
        Rgba ground = Objects.requireNonNullElse(scene.getBackground(), Rgba.ofArgb(0));
        clear(viewport, Rgba.ofArgb(Pixels.premultiply(ground.argb())).withAlpha(255));
        Pass pass = new Pass(shop, viewport, options);
        light(pass, world, Optional.of(scene), () -> world);
        pass.draw(world);
        return viewport;
    }

    private void light(Pass pass, List<Drawable> drawn, Optional<Scene> scene, Supplier<List<Drawable>> around) {
        if (drawn.stream().anyMatch(Drawable::isLit)) {
            shop.lighting.shine(
                    around.get().stream()
                            .filter(each -> each.screen().isEmpty())
                            .toList(),
                    scene.orElseGet(ModelFactory.eINSTANCE::createScene).getAmbient(),
                    pass.viewport(),
                    pass.options());
        }
    }

    private static CameraView viewOf(Camera camera, DrawOptions options) {
        return CameraView.of(camera, options.pose().apply(Placement.of(Nodes.of(camera))));
    }

    private static Optional<Scene> sceneOf(Node node) {
        return Nodes.lineage(node).getLast().eContainer() instanceof Scene scene
                ? Optional.of(scene)
                : Optional.empty();
    }

    @Override
    public void close() {
        shop.close();
    }
}
