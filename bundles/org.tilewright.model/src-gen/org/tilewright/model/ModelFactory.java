/**
 */
package org.tilewright.model;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;

import org.eclipse.emf.ecore.impl.EFactoryImpl;

import org.eclipse.emf.ecore.plugin.EcorePlugin;

import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;
import org.tilewright.model.cells.CellText;

import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FrameList;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.Points;
import org.tilewright.model.values.Rgba;

/**
 * <!-- begin-user-doc -->
 * The <b>Factory</b> for the model.
 * It provides a create method for each non-abstract class of the model.
 * <!-- end-user-doc -->
 * @see org.tilewright.model.ModelPackage
 * @generated
 */
public class ModelFactory extends EFactoryImpl {
	/**
	 * The singleton instance of the factory.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final ModelFactory eINSTANCE = init();

	/**
	 * Creates the default factory implementation.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static ModelFactory init() {
		try {
			ModelFactory theModelFactory = (ModelFactory)EPackage.Registry.INSTANCE.getEFactory(ModelPackage.eNS_URI);
			if (theModelFactory != null) {
				return theModelFactory;
			}
		}
		catch (Exception exception) {
			EcorePlugin.INSTANCE.log(exception);
		}
		return new ModelFactory();
	}

	/**
	 * Creates an instance of the factory.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ModelFactory() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public EObject create(EClass eClass) {
		switch (eClass.getClassifierID()) {
			case ModelPackage.CONFLICT: return createConflict();
			case ModelPackage.PROJECT: return createProject();
			case ModelPackage.INPUT_ACTION: return createInputAction();
			case ModelPackage.IGNORED_PAIR: return createIgnoredPair();
			case ModelPackage.CLASS_PREFAB: return createClassPrefab();
			case ModelPackage.SCENE: return createScene();
			case ModelPackage.NODE: return createNode();
			case ModelPackage.OPAQUE_COMPONENT: return createOpaqueComponent();
			case ModelPackage.TILEMAP: return createTilemap();
			case ModelPackage.SLOT: return createSlot();
			case ModelPackage.TERRAIN_SLOT: return createTerrainSlot();
			case ModelPackage.GRID: return createGrid();
			case ModelPackage.TILESET: return createTileset();
			case ModelPackage.GRID_SHEET: return createGridSheet();
			case ModelPackage.IMAGE_COLLECTION: return createImageCollection();
			case ModelPackage.PICTURE: return createPicture();
			case ModelPackage.ASEPRITE_SHEET: return createAsepriteSheet();
			case ModelPackage.COLOR_SHEET: return createColorSheet();
			case ModelPackage.BLOCK_SHEET: return createBlockSheet();
			case ModelPackage.BLOCK_PICTURE: return createBlockPicture();
			case ModelPackage.MASK_SHEET: return createMaskSheet();
			case ModelPackage.MASK_TEXTURE: return createMaskTexture();
			case ModelPackage.TILE: return createTile();
			case ModelPackage.TILE_FRAME: return createTileFrame();
			case ModelPackage.TILE_GROUP: return createTileGroup();
			case ModelPackage.TILE_TURNING: return createTileTurning();
			case ModelPackage.RULE_TERRAIN: return createRuleTerrain();
			case ModelPackage.RULE: return createRule();
			case ModelPackage.WANG_SET: return createWangSet();
			case ModelPackage.WANG_TERRAIN: return createWangTerrain();
			case ModelPackage.WANG_TILE: return createWangTile();
			case ModelPackage.MATERIAL: return createMaterial();
			case ModelPackage.SPRITE: return createSprite();
			case ModelPackage.ANIMATION: return createAnimation();
			case ModelPackage.REPEATING_IMAGE: return createRepeatingImage();
			case ModelPackage.LABEL: return createLabel();
			case ModelPackage.CAMERA: return createCamera();
			case ModelPackage.LIGHT: return createLight();
			case ModelPackage.SCREEN_LAYER: return createScreenLayer();
			case ModelPackage.BUTTON: return createButton();
			case ModelPackage.SCRIPT: return createScript();
			case ModelPackage.RIGID_BODY: return createRigidBody();
			case ModelPackage.MARKER: return createMarker();
			case ModelPackage.INSTANCE: return createInstance();
			case ModelPackage.ASEPRITE_SOURCE: return createAsepriteSource();
			case ModelPackage.ASEPRITE_LAYER: return createAsepriteLayer();
			case ModelPackage.VALUE_OVERRIDE: return createValueOverride();
			case ModelPackage.TEXT_PROPERTY: return createTextProperty();
			case ModelPackage.NUMBER_PROPERTY: return createNumberProperty();
			case ModelPackage.WHOLE_PROPERTY: return createWholeProperty();
			case ModelPackage.FLAG_PROPERTY: return createFlagProperty();
			case ModelPackage.COLOR_PROPERTY: return createColorProperty();
			case ModelPackage.ASSET_PROPERTY: return createAssetProperty();
			case ModelPackage.NODE_PROPERTY: return createNodeProperty();
			case ModelPackage.IMAGE_CUT: return createImageCut();
			case ModelPackage.FRAME: return createFrame();
			case ModelPackage.SAVED_STAMP: return createSavedStamp();
			case ModelPackage.STAMP_LAYER: return createStampLayer();
			default:
				throw new IllegalArgumentException("The class '" + eClass.getName() + "' is not a valid classifier");
		}
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object createFromString(EDataType eDataType, String initialValue) {
		switch (eDataType.getClassifierID()) {
			case ModelPackage.BODY_KIND:
				return createBodyKindFromString(eDataType, initialValue);
			case ModelPackage.BODY_SHAPE:
				return createBodyShapeFromString(eDataType, initialValue);
			case ModelPackage.ALIGNMENT:
				return createAlignmentFromString(eDataType, initialValue);
			case ModelPackage.SHADOWS:
				return createShadowsFromString(eDataType, initialValue);
			case ModelPackage.LENS:
				return createLensFromString(eDataType, initialValue);
			case ModelPackage.MARKER_SHAPE:
				return createMarkerShapeFromString(eDataType, initialValue);
			case ModelPackage.GRID_SHAPE:
				return createGridShapeFromString(eDataType, initialValue);
			case ModelPackage.STAGGER:
				return createStaggerFromString(eDataType, initialValue);
			case ModelPackage.RENDER_ORDER:
				return createRenderOrderFromString(eDataType, initialValue);
			case ModelPackage.BLEND_MODE:
				return createBlendModeFromString(eDataType, initialValue);
			case ModelPackage.LAYER_KIND:
				return createLayerKindFromString(eDataType, initialValue);
			case ModelPackage.DRAW_ORDER:
				return createDrawOrderFromString(eDataType, initialValue);
			case ModelPackage.RENDER_SIZE:
				return createRenderSizeFromString(eDataType, initialValue);
			case ModelPackage.FILL_MODE:
				return createFillModeFromString(eDataType, initialValue);
			case ModelPackage.COLLISION_SHAPE:
				return createCollisionShapeFromString(eDataType, initialValue);
			case ModelPackage.COLLISION_ROLE:
				return createCollisionRoleFromString(eDataType, initialValue);
			case ModelPackage.PLAYBACK:
				return createPlaybackFromString(eDataType, initialValue);
			case ModelPackage.BLOCK_KIND:
				return createBlockKindFromString(eDataType, initialValue);
			case ModelPackage.TERRAIN_MODE:
				return createTerrainModeFromString(eDataType, initialValue);
			case ModelPackage.FALLBACK:
				return createFallbackFromString(eDataType, initialValue);
			case ModelPackage.WANG_KIND:
				return createWangKindFromString(eDataType, initialValue);
			case ModelPackage.FRAME_LIST:
				return createFrameListFromString(eDataType, initialValue);
			case ModelPackage.POINTS:
				return createPointsFromString(eDataType, initialValue);
			case ModelPackage.NODE_REF:
				return createNodeRefFromString(eDataType, initialValue);
			case ModelPackage.ASSET_PATH:
				return createAssetPathFromString(eDataType, initialValue);
			case ModelPackage.RGBA:
				return createRgbaFromString(eDataType, initialValue);
			case ModelPackage.CELL_RECT:
				return createCellRectFromString(eDataType, initialValue);
			case ModelPackage.CELL_GRID:
				return createCellGridFromString(eDataType, initialValue);
			default:
				throw new IllegalArgumentException("The datatype '" + eDataType.getName() + "' is not a valid classifier");
		}
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String convertToString(EDataType eDataType, Object instanceValue) {
		switch (eDataType.getClassifierID()) {
			case ModelPackage.BODY_KIND:
				return convertBodyKindToString(eDataType, instanceValue);
			case ModelPackage.BODY_SHAPE:
				return convertBodyShapeToString(eDataType, instanceValue);
			case ModelPackage.ALIGNMENT:
				return convertAlignmentToString(eDataType, instanceValue);
			case ModelPackage.SHADOWS:
				return convertShadowsToString(eDataType, instanceValue);
			case ModelPackage.LENS:
				return convertLensToString(eDataType, instanceValue);
			case ModelPackage.MARKER_SHAPE:
				return convertMarkerShapeToString(eDataType, instanceValue);
			case ModelPackage.GRID_SHAPE:
				return convertGridShapeToString(eDataType, instanceValue);
			case ModelPackage.STAGGER:
				return convertStaggerToString(eDataType, instanceValue);
			case ModelPackage.RENDER_ORDER:
				return convertRenderOrderToString(eDataType, instanceValue);
			case ModelPackage.BLEND_MODE:
				return convertBlendModeToString(eDataType, instanceValue);
			case ModelPackage.LAYER_KIND:
				return convertLayerKindToString(eDataType, instanceValue);
			case ModelPackage.DRAW_ORDER:
				return convertDrawOrderToString(eDataType, instanceValue);
			case ModelPackage.RENDER_SIZE:
				return convertRenderSizeToString(eDataType, instanceValue);
			case ModelPackage.FILL_MODE:
				return convertFillModeToString(eDataType, instanceValue);
			case ModelPackage.COLLISION_SHAPE:
				return convertCollisionShapeToString(eDataType, instanceValue);
			case ModelPackage.COLLISION_ROLE:
				return convertCollisionRoleToString(eDataType, instanceValue);
			case ModelPackage.PLAYBACK:
				return convertPlaybackToString(eDataType, instanceValue);
			case ModelPackage.BLOCK_KIND:
				return convertBlockKindToString(eDataType, instanceValue);
			case ModelPackage.TERRAIN_MODE:
				return convertTerrainModeToString(eDataType, instanceValue);
			case ModelPackage.FALLBACK:
				return convertFallbackToString(eDataType, instanceValue);
			case ModelPackage.WANG_KIND:
				return convertWangKindToString(eDataType, instanceValue);
			case ModelPackage.FRAME_LIST:
				return convertFrameListToString(eDataType, instanceValue);
			case ModelPackage.POINTS:
				return convertPointsToString(eDataType, instanceValue);
			case ModelPackage.NODE_REF:
				return convertNodeRefToString(eDataType, instanceValue);
			case ModelPackage.ASSET_PATH:
				return convertAssetPathToString(eDataType, instanceValue);
			case ModelPackage.RGBA:
				return convertRgbaToString(eDataType, instanceValue);
			case ModelPackage.CELL_RECT:
				return convertCellRectToString(eDataType, instanceValue);
			case ModelPackage.CELL_GRID:
				return convertCellGridToString(eDataType, instanceValue);
			default:
				throw new IllegalArgumentException("The datatype '" + eDataType.getName() + "' is not a valid classifier");
		}
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Conflict createConflict() {
		Conflict conflict = new Conflict();
		return conflict;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Project createProject() {
		Project project = new Project();
		return project;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public InputAction createInputAction() {
		InputAction inputAction = new InputAction();
		return inputAction;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public IgnoredPair createIgnoredPair() {
		IgnoredPair ignoredPair = new IgnoredPair();
		return ignoredPair;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ClassPrefab createClassPrefab() {
		ClassPrefab classPrefab = new ClassPrefab();
		return classPrefab;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Scene createScene() {
		Scene scene = new Scene();
		return scene;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Node createNode() {
		Node node = new Node();
		return node;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public OpaqueComponent createOpaqueComponent() {
		OpaqueComponent opaqueComponent = new OpaqueComponent();
		return opaqueComponent;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Tilemap createTilemap() {
		Tilemap tilemap = new Tilemap();
		return tilemap;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Slot createSlot() {
		Slot slot = new Slot();
		return slot;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public TerrainSlot createTerrainSlot() {
		TerrainSlot terrainSlot = new TerrainSlot();
		return terrainSlot;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Grid createGrid() {
		Grid grid = new Grid();
		return grid;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Tileset createTileset() {
		Tileset tileset = new Tileset();
		return tileset;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public GridSheet createGridSheet() {
		GridSheet gridSheet = new GridSheet();
		return gridSheet;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ImageCollection createImageCollection() {
		ImageCollection imageCollection = new ImageCollection();
		return imageCollection;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Picture createPicture() {
		Picture picture = new Picture();
		return picture;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public AsepriteSheet createAsepriteSheet() {
		AsepriteSheet asepriteSheet = new AsepriteSheet();
		return asepriteSheet;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ColorSheet createColorSheet() {
		ColorSheet colorSheet = new ColorSheet();
		return colorSheet;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public BlockSheet createBlockSheet() {
		BlockSheet blockSheet = new BlockSheet();
		return blockSheet;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public BlockPicture createBlockPicture() {
		BlockPicture blockPicture = new BlockPicture();
		return blockPicture;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public MaskSheet createMaskSheet() {
		MaskSheet maskSheet = new MaskSheet();
		return maskSheet;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public MaskTexture createMaskTexture() {
		MaskTexture maskTexture = new MaskTexture();
		return maskTexture;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Tile createTile() {
		Tile tile = new Tile();
		return tile;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public TileFrame createTileFrame() {
		TileFrame tileFrame = new TileFrame();
		return tileFrame;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public TileGroup createTileGroup() {
		TileGroup tileGroup = new TileGroup();
		return tileGroup;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public TileTurning createTileTurning() {
		TileTurning tileTurning = new TileTurning();
		return tileTurning;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public RuleTerrain createRuleTerrain() {
		RuleTerrain ruleTerrain = new RuleTerrain();
		return ruleTerrain;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Rule createRule() {
		Rule rule = new Rule();
		return rule;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public WangSet createWangSet() {
		WangSet wangSet = new WangSet();
		return wangSet;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public WangTerrain createWangTerrain() {
		WangTerrain wangTerrain = new WangTerrain();
		return wangTerrain;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public WangTile createWangTile() {
		WangTile wangTile = new WangTile();
		return wangTile;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Material createMaterial() {
		Material material = new Material();
		return material;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Sprite createSprite() {
		Sprite sprite = new Sprite();
		return sprite;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Animation createAnimation() {
		Animation animation = new Animation();
		return animation;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public RepeatingImage createRepeatingImage() {
		RepeatingImage repeatingImage = new RepeatingImage();
		return repeatingImage;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Label createLabel() {
		Label label = new Label();
		return label;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Camera createCamera() {
		Camera camera = new Camera();
		return camera;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Light createLight() {
		Light light = new Light();
		return light;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ScreenLayer createScreenLayer() {
		ScreenLayer screenLayer = new ScreenLayer();
		return screenLayer;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Button createButton() {
		Button button = new Button();
		return button;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Script createScript() {
		Script script = new Script();
		return script;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public RigidBody createRigidBody() {
		RigidBody rigidBody = new RigidBody();
		return rigidBody;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Marker createMarker() {
		Marker marker = new Marker();
		return marker;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Instance createInstance() {
		Instance instance = new Instance();
		return instance;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public AsepriteSource createAsepriteSource() {
		AsepriteSource asepriteSource = new AsepriteSource();
		return asepriteSource;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public AsepriteLayer createAsepriteLayer() {
		AsepriteLayer asepriteLayer = new AsepriteLayer();
		return asepriteLayer;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ValueOverride createValueOverride() {
		ValueOverride valueOverride = new ValueOverride();
		return valueOverride;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public TextProperty createTextProperty() {
		TextProperty textProperty = new TextProperty();
		return textProperty;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NumberProperty createNumberProperty() {
		NumberProperty numberProperty = new NumberProperty();
		return numberProperty;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public WholeProperty createWholeProperty() {
		WholeProperty wholeProperty = new WholeProperty();
		return wholeProperty;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public FlagProperty createFlagProperty() {
		FlagProperty flagProperty = new FlagProperty();
		return flagProperty;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ColorProperty createColorProperty() {
		ColorProperty colorProperty = new ColorProperty();
		return colorProperty;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public AssetProperty createAssetProperty() {
		AssetProperty assetProperty = new AssetProperty();
		return assetProperty;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NodeProperty createNodeProperty() {
		NodeProperty nodeProperty = new NodeProperty();
		return nodeProperty;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ImageCut createImageCut() {
		ImageCut imageCut = new ImageCut();
		return imageCut;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Frame createFrame() {
		Frame frame = new Frame();
		return frame;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public SavedStamp createSavedStamp() {
		SavedStamp savedStamp = new SavedStamp();
		return savedStamp;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public StampLayer createStampLayer() {
		StampLayer stampLayer = new StampLayer();
		return stampLayer;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public BodyKind createBodyKindFromString(EDataType eDataType, String initialValue) {
		BodyKind result = BodyKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertBodyKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public BodyShape createBodyShapeFromString(EDataType eDataType, String initialValue) {
		BodyShape result = BodyShape.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertBodyShapeToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Alignment createAlignmentFromString(EDataType eDataType, String initialValue) {
		Alignment result = Alignment.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertAlignmentToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Shadows createShadowsFromString(EDataType eDataType, String initialValue) {
		Shadows result = Shadows.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertShadowsToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Lens createLensFromString(EDataType eDataType, String initialValue) {
		Lens result = Lens.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertLensToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public MarkerShape createMarkerShapeFromString(EDataType eDataType, String initialValue) {
		MarkerShape result = MarkerShape.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertMarkerShapeToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public GridShape createGridShapeFromString(EDataType eDataType, String initialValue) {
		GridShape result = GridShape.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertGridShapeToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Stagger createStaggerFromString(EDataType eDataType, String initialValue) {
		Stagger result = Stagger.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertStaggerToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public RenderOrder createRenderOrderFromString(EDataType eDataType, String initialValue) {
		RenderOrder result = RenderOrder.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertRenderOrderToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public BlendMode createBlendModeFromString(EDataType eDataType, String initialValue) {
		BlendMode result = BlendMode.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertBlendModeToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public LayerKind createLayerKindFromString(EDataType eDataType, String initialValue) {
		LayerKind result = LayerKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertLayerKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public DrawOrder createDrawOrderFromString(EDataType eDataType, String initialValue) {
		DrawOrder result = DrawOrder.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertDrawOrderToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public RenderSize createRenderSizeFromString(EDataType eDataType, String initialValue) {
		RenderSize result = RenderSize.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertRenderSizeToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public FillMode createFillModeFromString(EDataType eDataType, String initialValue) {
		FillMode result = FillMode.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertFillModeToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public CollisionShape createCollisionShapeFromString(EDataType eDataType, String initialValue) {
		CollisionShape result = CollisionShape.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertCollisionShapeToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public CollisionRole createCollisionRoleFromString(EDataType eDataType, String initialValue) {
		CollisionRole result = CollisionRole.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertCollisionRoleToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Playback createPlaybackFromString(EDataType eDataType, String initialValue) {
		Playback result = Playback.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertPlaybackToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public BlockKind createBlockKindFromString(EDataType eDataType, String initialValue) {
		BlockKind result = BlockKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertBlockKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public TerrainMode createTerrainModeFromString(EDataType eDataType, String initialValue) {
		TerrainMode result = TerrainMode.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertTerrainModeToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Fallback createFallbackFromString(EDataType eDataType, String initialValue) {
		Fallback result = Fallback.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertFallbackToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public WangKind createWangKindFromString(EDataType eDataType, String initialValue) {
		WangKind result = WangKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertWangKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public FrameList createFrameList(final String it) {
		return FrameList.parse(it);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public FrameList createFrameListFromString(EDataType eDataType, String initialValue) {
		return createFrameList(initialValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertFrameList(final FrameList it) {
		return it.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertFrameListToString(EDataType eDataType, Object instanceValue) {
		return convertFrameList((FrameList)instanceValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Points createPoints(final String it) {
		return Points.parse(it);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Points createPointsFromString(EDataType eDataType, String initialValue) {
		return createPoints(initialValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertPoints(final Points it) {
		return it.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertPointsToString(EDataType eDataType, Object instanceValue) {
		return convertPoints((Points)instanceValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NodeRef createNodeRef(final String it) {
		return NodeRef.parse(it);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NodeRef createNodeRefFromString(EDataType eDataType, String initialValue) {
		return createNodeRef(initialValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertNodeRef(final NodeRef it) {
		return it.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertNodeRefToString(EDataType eDataType, Object instanceValue) {
		return convertNodeRef((NodeRef)instanceValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public AssetPath createAssetPath(final String it) {
		return AssetPath.parse(it);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public AssetPath createAssetPathFromString(EDataType eDataType, String initialValue) {
		return createAssetPath(initialValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertAssetPath(final AssetPath it) {
		return it.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertAssetPathToString(EDataType eDataType, Object instanceValue) {
		return convertAssetPath((AssetPath)instanceValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Rgba createRgba(final String it) {
		return Rgba.parse(it);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Rgba createRgbaFromString(EDataType eDataType, String initialValue) {
		return createRgba(initialValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertRgba(final Rgba it) {
		return it.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertRgbaToString(EDataType eDataType, Object instanceValue) {
		return convertRgba((Rgba)instanceValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public CellRect createCellRect(final String it) {
		return CellRect.parse(it);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public CellRect createCellRectFromString(EDataType eDataType, String initialValue) {
		return createCellRect(initialValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertCellRect(final CellRect it) {
		return it.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertCellRectToString(EDataType eDataType, Object instanceValue) {
		return convertCellRect((CellRect)instanceValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public CellGrid createCellGrid(final String it) {
		return CellText.parse(it);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public CellGrid createCellGridFromString(EDataType eDataType, String initialValue) {
		return createCellGrid(initialValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertCellGrid(final CellGrid it) {
		return CellText.format(it);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertCellGridToString(EDataType eDataType, Object instanceValue) {
		return convertCellGrid((CellGrid)instanceValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ModelPackage getModelPackage() {
		return (ModelPackage)getEPackage();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @deprecated
	 * @generated
	 */
	@Deprecated
	public static ModelPackage getPackage() {
		return ModelPackage.eINSTANCE;
	}

} //ModelFactory
