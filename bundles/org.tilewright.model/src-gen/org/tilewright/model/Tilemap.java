/**
 */
package org.tilewright.model;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;

import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Rgba;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Tilemap</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A layer of tiles. Cell (0, 0) has its top-left corner at the node's origin; rows run down.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Tilemap#getTileset <em>Tileset</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getCellSize <em>Cell Size</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getBounds <em>Bounds</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#isGrowAsPainted <em>Grow As Painted</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#isFilledBeyondBounds <em>Filled Beyond Bounds</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getKind <em>Kind</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getWallHeight <em>Wall Height</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getCapTexture <em>Cap Texture</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getCapMask <em>Cap Mask</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getCapOutline <em>Cap Outline</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getDrawOrder <em>Draw Order</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getShadows <em>Shadows</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#isCollidable <em>Collidable</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getPhysicsLayer <em>Physics Layer</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getPhysicsMask <em>Physics Mask</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getFriction <em>Friction</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getBounce <em>Bounce</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getCollisionInset <em>Collision Inset</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getCollisionOffsetX <em>Collision Offset X</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getCollisionOffsetY <em>Collision Offset Y</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getGrid <em>Grid</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getSlots <em>Slots</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getCells <em>Cells</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getTerrainSlots <em>Terrain Slots</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getPainted <em>Painted</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getTilemap()
 * @model kind="class"
 * @generated
 */
public class Tilemap extends Component {
	/**
	 * The default value of the '{@link #getTileset() <em>Tileset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTileset()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath TILESET_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getTileset() <em>Tileset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTileset()
	 * @generated
	 * @ordered
	 */
	protected AssetPath tileset = TILESET_EDEFAULT;

	/**
	 * The default value of the '{@link #getCellSize() <em>Cell Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCellSize()
	 * @generated
	 * @ordered
	 */
	protected static final double CELL_SIZE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getCellSize() <em>Cell Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCellSize()
	 * @generated
	 * @ordered
	 */
	protected double cellSize = CELL_SIZE_EDEFAULT;

	/**
	 * The default value of the '{@link #getBounds() <em>Bounds</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBounds()
	 * @generated
	 * @ordered
	 */
	protected static final CellRect BOUNDS_EDEFAULT = (CellRect)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getCellRect(), "0 0 0 0");

	/**
	 * The cached value of the '{@link #getBounds() <em>Bounds</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBounds()
	 * @generated
	 * @ordered
	 */
	protected CellRect bounds = BOUNDS_EDEFAULT;

	/**
	 * The default value of the '{@link #isGrowAsPainted() <em>Grow As Painted</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isGrowAsPainted()
	 * @generated
	 * @ordered
	 */
	protected static final boolean GROW_AS_PAINTED_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isGrowAsPainted() <em>Grow As Painted</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isGrowAsPainted()
	 * @generated
	 * @ordered
	 */
	protected boolean growAsPainted = GROW_AS_PAINTED_EDEFAULT;

	/**
	 * The default value of the '{@link #isFilledBeyondBounds() <em>Filled Beyond Bounds</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFilledBeyondBounds()
	 * @generated
	 * @ordered
	 */
	protected static final boolean FILLED_BEYOND_BOUNDS_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isFilledBeyondBounds() <em>Filled Beyond Bounds</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFilledBeyondBounds()
	 * @generated
	 * @ordered
	 */
	protected boolean filledBeyondBounds = FILLED_BEYOND_BOUNDS_EDEFAULT;

	/**
	 * The default value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected static final LayerKind KIND_EDEFAULT = LayerKind.GROUND;

	/**
	 * The cached value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected LayerKind kind = KIND_EDEFAULT;

	/**
	 * The default value of the '{@link #getWallHeight() <em>Wall Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallHeight()
	 * @generated
	 * @ordered
	 */
	protected static final int WALL_HEIGHT_EDEFAULT = 2;

	/**
	 * The cached value of the '{@link #getWallHeight() <em>Wall Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallHeight()
	 * @generated
	 * @ordered
	 */
	protected int wallHeight = WALL_HEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getCapTexture() <em>Cap Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCapTexture()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath CAP_TEXTURE_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getCapTexture() <em>Cap Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCapTexture()
	 * @generated
	 * @ordered
	 */
	protected AssetPath capTexture = CAP_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getCapMask() <em>Cap Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCapMask()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath CAP_MASK_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getCapMask() <em>Cap Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCapMask()
	 * @generated
	 * @ordered
	 */
	protected AssetPath capMask = CAP_MASK_EDEFAULT;

	/**
	 * The default value of the '{@link #getCapOutline() <em>Cap Outline</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCapOutline()
	 * @generated
	 * @ordered
	 */
	protected static final Rgba CAP_OUTLINE_EDEFAULT = (Rgba)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getRgba(), "#00000000");

	/**
	 * The cached value of the '{@link #getCapOutline() <em>Cap Outline</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCapOutline()
	 * @generated
	 * @ordered
	 */
	protected Rgba capOutline = CAP_OUTLINE_EDEFAULT;

	/**
	 * The default value of the '{@link #getDrawOrder() <em>Draw Order</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDrawOrder()
	 * @generated
	 * @ordered
	 */
	protected static final DrawOrder DRAW_ORDER_EDEFAULT = DrawOrder.AUTOMATIC;

	/**
	 * The cached value of the '{@link #getDrawOrder() <em>Draw Order</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDrawOrder()
	 * @generated
	 * @ordered
	 */
	protected DrawOrder drawOrder = DRAW_ORDER_EDEFAULT;

	/**
	 * The default value of the '{@link #getShadows() <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShadows()
	 * @generated
	 * @ordered
	 */
	protected static final Shadows SHADOWS_EDEFAULT = Shadows.ALL;

	/**
	 * The cached value of the '{@link #getShadows() <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShadows()
	 * @generated
	 * @ordered
	 */
	protected Shadows shadows = SHADOWS_EDEFAULT;

	/**
	 * The default value of the '{@link #isCollidable() <em>Collidable</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isCollidable()
	 * @generated
	 * @ordered
	 */
	protected static final boolean COLLIDABLE_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isCollidable() <em>Collidable</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isCollidable()
	 * @generated
	 * @ordered
	 */
	protected boolean collidable = COLLIDABLE_EDEFAULT;

	/**
	 * The default value of the '{@link #getPhysicsLayer() <em>Physics Layer</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPhysicsLayer()
	 * @generated
	 * @ordered
	 */
	protected static final int PHYSICS_LAYER_EDEFAULT = 1;

	/**
	 * The cached value of the '{@link #getPhysicsLayer() <em>Physics Layer</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPhysicsLayer()
	 * @generated
	 * @ordered
	 */
	protected int physicsLayer = PHYSICS_LAYER_EDEFAULT;

	/**
	 * The default value of the '{@link #getPhysicsMask() <em>Physics Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPhysicsMask()
	 * @generated
	 * @ordered
	 */
	protected static final int PHYSICS_MASK_EDEFAULT = 65535;

	/**
	 * The cached value of the '{@link #getPhysicsMask() <em>Physics Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPhysicsMask()
	 * @generated
	 * @ordered
	 */
	protected int physicsMask = PHYSICS_MASK_EDEFAULT;

	/**
	 * The default value of the '{@link #getFriction() <em>Friction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFriction()
	 * @generated
	 * @ordered
	 */
	protected static final double FRICTION_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getFriction() <em>Friction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFriction()
	 * @generated
	 * @ordered
	 */
	protected double friction = FRICTION_EDEFAULT;

	/**
	 * The default value of the '{@link #getBounce() <em>Bounce</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBounce()
	 * @generated
	 * @ordered
	 */
	protected static final double BOUNCE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getBounce() <em>Bounce</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBounce()
	 * @generated
	 * @ordered
	 */
	protected double bounce = BOUNCE_EDEFAULT;

	/**
	 * The default value of the '{@link #getCollisionInset() <em>Collision Inset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollisionInset()
	 * @generated
	 * @ordered
	 */
	protected static final double COLLISION_INSET_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getCollisionInset() <em>Collision Inset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollisionInset()
	 * @generated
	 * @ordered
	 */
	protected double collisionInset = COLLISION_INSET_EDEFAULT;

	/**
	 * The default value of the '{@link #getCollisionOffsetX() <em>Collision Offset X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollisionOffsetX()
	 * @generated
	 * @ordered
	 */
	protected static final double COLLISION_OFFSET_X_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getCollisionOffsetX() <em>Collision Offset X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollisionOffsetX()
	 * @generated
	 * @ordered
	 */
	protected double collisionOffsetX = COLLISION_OFFSET_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getCollisionOffsetY() <em>Collision Offset Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollisionOffsetY()
	 * @generated
	 * @ordered
	 */
	protected static final double COLLISION_OFFSET_Y_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getCollisionOffsetY() <em>Collision Offset Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollisionOffsetY()
	 * @generated
	 * @ordered
	 */
	protected double collisionOffsetY = COLLISION_OFFSET_Y_EDEFAULT;

	/**
	 * The cached value of the '{@link #getGrid() <em>Grid</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGrid()
	 * @generated
	 * @ordered
	 */
	protected Grid grid;

	/**
	 * The cached value of the '{@link #getSlots() <em>Slots</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSlots()
	 * @generated
	 * @ordered
	 */
	protected EList<Slot> slots;

	/**
	 * The default value of the '{@link #getCells() <em>Cells</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCells()
	 * @generated
	 * @ordered
	 */
	protected static final CellGrid CELLS_EDEFAULT = (CellGrid)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getCellGrid(), "");

	/**
	 * The cached value of the '{@link #getCells() <em>Cells</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCells()
	 * @generated
	 * @ordered
	 */
	protected CellGrid cells = CELLS_EDEFAULT;

	/**
	 * The cached value of the '{@link #getTerrainSlots() <em>Terrain Slots</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTerrainSlots()
	 * @generated
	 * @ordered
	 */
	protected EList<TerrainSlot> terrainSlots;

	/**
	 * The default value of the '{@link #getPainted() <em>Painted</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPainted()
	 * @generated
	 * @ordered
	 */
	protected static final CellGrid PAINTED_EDEFAULT = (CellGrid)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getCellGrid(), "");

	/**
	 * The cached value of the '{@link #getPainted() <em>Painted</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPainted()
	 * @generated
	 * @ordered
	 */
	protected CellGrid painted = PAINTED_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Tilemap() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.TILEMAP;
	}

	/**
	 * Returns the value of the '<em><b>Tileset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The tileset whose grid the layer follows and whose palette comes first, or null.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tileset</em>' attribute.
	 * @see #setTileset(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getTilemap_Tileset()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='tileset'"
	 * @generated
	 */
	public AssetPath getTileset() {
		return tileset;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getTileset <em>Tileset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTileset the new value of the '<em>Tileset</em>' attribute.
	 * @see #getTileset()
	 * @generated
	 */
	public void setTileset(AssetPath newTileset) {
		AssetPath oldTileset = tileset;
		tileset = newTileset;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__TILESET, oldTileset, tileset));
	}

	/**
	 * Returns the value of the '<em><b>Cell Size</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A cell's width in the node's units.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Cell Size</em>' attribute.
	 * @see #setCellSize(double)
	 * @see org.tilewright.model.ModelPackage#getTilemap_CellSize()
	 * @model default="1"
	 *        annotation="range min='0.001' max='1000000'"
	 * @generated
	 */
	public double getCellSize() {
		return cellSize;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getCellSize <em>Cell Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCellSize the new value of the '<em>Cell Size</em>' attribute.
	 * @see #getCellSize()
	 * @generated
	 */
	public void setCellSize(double newCellSize) {
		double oldCellSize = cellSize;
		cellSize = newCellSize;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__CELL_SIZE, oldCellSize, cellSize));
	}

	/**
	 * Returns the value of the '<em><b>Bounds</b></em>' attribute.
	 * The default value is <code>"0 0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Bounds</em>' attribute.
	 * @see #setBounds(CellRect)
	 * @see org.tilewright.model.ModelPackage#getTilemap_Bounds()
	 * @model default="0 0 0 0" dataType="org.tilewright.model.CellRect"
	 * @generated
	 */
	public CellRect getBounds() {
		return bounds;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getBounds <em>Bounds</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBounds the new value of the '<em>Bounds</em>' attribute.
	 * @see #getBounds()
	 * @generated
	 */
	public void setBounds(CellRect newBounds) {
		CellRect oldBounds = bounds;
		bounds = newBounds;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__BOUNDS, oldBounds, bounds));
	}

	/**
	 * Returns the value of the '<em><b>Grow As Painted</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether painting past the bounds widens them.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Grow As Painted</em>' attribute.
	 * @see #setGrowAsPainted(boolean)
	 * @see org.tilewright.model.ModelPackage#getTilemap_GrowAsPainted()
	 * @model default="true"
	 * @generated
	 */
	public boolean isGrowAsPainted() {
		return growAsPainted;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#isGrowAsPainted <em>Grow As Painted</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGrowAsPainted the new value of the '<em>Grow As Painted</em>' attribute.
	 * @see #isGrowAsPainted()
	 * @generated
	 */
	public void setGrowAsPainted(boolean newGrowAsPainted) {
		boolean oldGrowAsPainted = growAsPainted;
		growAsPainted = newGrowAsPainted;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__GROW_AS_PAINTED, oldGrowAsPainted, growAsPainted));
	}

	/**
	 * Returns the value of the '<em><b>Filled Beyond Bounds</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether terrains carry on past the bounds, instead of growing an edge there.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Filled Beyond Bounds</em>' attribute.
	 * @see #setFilledBeyondBounds(boolean)
	 * @see org.tilewright.model.ModelPackage#getTilemap_FilledBeyondBounds()
	 * @model default="true"
	 * @generated
	 */
	public boolean isFilledBeyondBounds() {
		return filledBeyondBounds;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#isFilledBeyondBounds <em>Filled Beyond Bounds</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFilledBeyondBounds the new value of the '<em>Filled Beyond Bounds</em>' attribute.
	 * @see #isFilledBeyondBounds()
	 * @generated
	 */
	public void setFilledBeyondBounds(boolean newFilledBeyondBounds) {
		boolean oldFilledBeyondBounds = filledBeyondBounds;
		filledBeyondBounds = newFilledBeyondBounds;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__FILLED_BEYOND_BOUNDS, oldFilledBeyondBounds, filledBeyondBounds));
	}

	/**
	 * Returns the value of the '<em><b>Kind</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.LayerKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * On a wall layer each cell is the foot of a column.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Kind</em>' attribute.
	 * @see org.tilewright.model.LayerKind
	 * @see #setKind(LayerKind)
	 * @see org.tilewright.model.ModelPackage#getTilemap_Kind()
	 * @model
	 * @generated
	 */
	public LayerKind getKind() {
		return kind;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getKind <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newKind the new value of the '<em>Kind</em>' attribute.
	 * @see org.tilewright.model.LayerKind
	 * @see #getKind()
	 * @generated
	 */
	public void setKind(LayerKind newKind) {
		LayerKind oldKind = kind;
		kind = newKind == null ? KIND_EDEFAULT : newKind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__KIND, oldKind, kind));
	}

	/**
	 * Returns the value of the '<em><b>Wall Height</b></em>' attribute.
	 * The default value is <code>"2"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How many cells tall a column is, with its cap.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Wall Height</em>' attribute.
	 * @see #setWallHeight(int)
	 * @see org.tilewright.model.ModelPackage#getTilemap_WallHeight()
	 * @model default="2"
	 *        annotation="range min='2' max='32'"
	 *        annotation="form when='kind=wall'"
	 * @generated
	 */
	public int getWallHeight() {
		return wallHeight;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getWallHeight <em>Wall Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWallHeight the new value of the '<em>Wall Height</em>' attribute.
	 * @see #getWallHeight()
	 * @generated
	 */
	public void setWallHeight(int newWallHeight) {
		int oldWallHeight = wallHeight;
		wallHeight = newWallHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__WALL_HEIGHT, oldWallHeight, wallHeight));
	}

	/**
	 * Returns the value of the '<em><b>Cap Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What the top of a wall is covered with. Null draws the cell's own tile there.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Cap Texture</em>' attribute.
	 * @see #setCapTexture(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getTilemap_CapTexture()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='png jpg jpeg gif bmp svg aseprite ase'"
	 *        annotation="form when='kind=wall'"
	 * @generated
	 */
	public AssetPath getCapTexture() {
		return capTexture;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getCapTexture <em>Cap Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCapTexture the new value of the '<em>Cap Texture</em>' attribute.
	 * @see #getCapTexture()
	 * @generated
	 */
	public void setCapTexture(AssetPath newCapTexture) {
		AssetPath oldCapTexture = capTexture;
		capTexture = newCapTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__CAP_TEXTURE, oldCapTexture, capTexture));
	}

	/**
	 * Returns the value of the '<em><b>Cap Mask</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The 8 by 8 mask that shapes the cap's texture, or null for the default.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Cap Mask</em>' attribute.
	 * @see #setCapMask(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getTilemap_CapMask()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='png jpg jpeg gif bmp svg aseprite ase'"
	 *        annotation="form when='kind=wall'"
	 * @generated
	 */
	public AssetPath getCapMask() {
		return capMask;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getCapMask <em>Cap Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCapMask the new value of the '<em>Cap Mask</em>' attribute.
	 * @see #getCapMask()
	 * @generated
	 */
	public void setCapMask(AssetPath newCapMask) {
		AssetPath oldCapMask = capMask;
		capMask = newCapMask;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__CAP_MASK, oldCapMask, capMask));
	}

	/**
	 * Returns the value of the '<em><b>Cap Outline</b></em>' attribute.
	 * The default value is <code>"#00000000"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The colour of the line around the cap's texture. An alpha of 0 draws none.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Cap Outline</em>' attribute.
	 * @see #setCapOutline(Rgba)
	 * @see org.tilewright.model.ModelPackage#getTilemap_CapOutline()
	 * @model default="#00000000" dataType="org.tilewright.model.Rgba"
	 *        annotation="form when='kind=wall'"
	 * @generated
	 */
	public Rgba getCapOutline() {
		return capOutline;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getCapOutline <em>Cap Outline</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCapOutline the new value of the '<em>Cap Outline</em>' attribute.
	 * @see #getCapOutline()
	 * @generated
	 */
	public void setCapOutline(Rgba newCapOutline) {
		Rgba oldCapOutline = capOutline;
		capOutline = newCapOutline;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__CAP_OUTLINE, oldCapOutline, capOutline));
	}

	/**
	 * Returns the value of the '<em><b>Draw Order</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.DrawOrder}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Automatic sorts the columns by Y with the sprites beside the layer and in front of it. Manual draws them all at the node's depth.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Draw Order</em>' attribute.
	 * @see org.tilewright.model.DrawOrder
	 * @see #setDrawOrder(DrawOrder)
	 * @see org.tilewright.model.ModelPackage#getTilemap_DrawOrder()
	 * @model annotation="form when='kind=wall'"
	 * @generated
	 */
	public DrawOrder getDrawOrder() {
		return drawOrder;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getDrawOrder <em>Draw Order</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDrawOrder the new value of the '<em>Draw Order</em>' attribute.
	 * @see org.tilewright.model.DrawOrder
	 * @see #getDrawOrder()
	 * @generated
	 */
	public void setDrawOrder(DrawOrder newDrawOrder) {
		DrawOrder oldDrawOrder = drawOrder;
		drawOrder = newDrawOrder == null ? DRAW_ORDER_EDEFAULT : newDrawOrder;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__DRAW_ORDER, oldDrawOrder, drawOrder));
	}

	/**
	 * Returns the value of the '<em><b>Shadows</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.Shadows}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What blocks lights: tiles' occluders and solid cells, the occluders alone, or nothing.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Shadows</em>' attribute.
	 * @see org.tilewright.model.Shadows
	 * @see #setShadows(Shadows)
	 * @see org.tilewright.model.ModelPackage#getTilemap_Shadows()
	 * @model
	 * @generated
	 */
	public Shadows getShadows() {
		return shadows;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getShadows <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShadows the new value of the '<em>Shadows</em>' attribute.
	 * @see org.tilewright.model.Shadows
	 * @see #getShadows()
	 * @generated
	 */
	public void setShadows(Shadows newShadows) {
		Shadows oldShadows = shadows;
		shadows = newShadows == null ? SHADOWS_EDEFAULT : newShadows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__SHADOWS, oldShadows, shadows));
	}

	/**
	 * Returns the value of the '<em><b>Collidable</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether its tiles' shapes take part in physics.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Collidable</em>' attribute.
	 * @see #setCollidable(boolean)
	 * @see org.tilewright.model.ModelPackage#getTilemap_Collidable()
	 * @model
	 * @generated
	 */
	public boolean isCollidable() {
		return collidable;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#isCollidable <em>Collidable</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCollidable the new value of the '<em>Collidable</em>' attribute.
	 * @see #isCollidable()
	 * @generated
	 */
	public void setCollidable(boolean newCollidable) {
		boolean oldCollidable = collidable;
		collidable = newCollidable;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__COLLIDABLE, oldCollidable, collidable));
	}

	/**
	 * Returns the value of the '<em><b>Physics Layer</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The physics layer that its colliders are on.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Physics Layer</em>' attribute.
	 * @see #setPhysicsLayer(int)
	 * @see org.tilewright.model.ModelPackage#getTilemap_PhysicsLayer()
	 * @model default="1"
	 *        annotation="range min='1' max='16'"
	 *        annotation="form when='collidable=true'"
	 * @generated
	 */
	public int getPhysicsLayer() {
		return physicsLayer;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getPhysicsLayer <em>Physics Layer</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPhysicsLayer the new value of the '<em>Physics Layer</em>' attribute.
	 * @see #getPhysicsLayer()
	 * @generated
	 */
	public void setPhysicsLayer(int newPhysicsLayer) {
		int oldPhysicsLayer = physicsLayer;
		physicsLayer = newPhysicsLayer;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__PHYSICS_LAYER, oldPhysicsLayer, physicsLayer));
	}

	/**
	 * Returns the value of the '<em><b>Physics Mask</b></em>' attribute.
	 * The default value is <code>"65535"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The physics layers that it meets, as the sum of 1 for layer 1, 2 for layer 2, 4 for layer 3 and so on.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Physics Mask</em>' attribute.
	 * @see #setPhysicsMask(int)
	 * @see org.tilewright.model.ModelPackage#getTilemap_PhysicsMask()
	 * @model default="65535"
	 *        annotation="range min='0' max='65535'"
	 *        annotation="form when='collidable=true'"
	 * @generated
	 */
	public int getPhysicsMask() {
		return physicsMask;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getPhysicsMask <em>Physics Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPhysicsMask the new value of the '<em>Physics Mask</em>' attribute.
	 * @see #getPhysicsMask()
	 * @generated
	 */
	public void setPhysicsMask(int newPhysicsMask) {
		int oldPhysicsMask = physicsMask;
		physicsMask = newPhysicsMask;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__PHYSICS_MASK, oldPhysicsMask, physicsMask));
	}

	/**
	 * Returns the value of the '<em><b>Friction</b></em>' attribute.
	 * The default value is <code>"0.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of tiles that have no surface of their own.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Friction</em>' attribute.
	 * @see #setFriction(double)
	 * @see org.tilewright.model.ModelPackage#getTilemap_Friction()
	 * @model default="0.5"
	 *        annotation="range min='0' max='100' step='0.01'"
	 *        annotation="form when='collidable=true'"
	 * @generated
	 */
	public double getFriction() {
		return friction;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getFriction <em>Friction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFriction the new value of the '<em>Friction</em>' attribute.
	 * @see #getFriction()
	 * @generated
	 */
	public void setFriction(double newFriction) {
		double oldFriction = friction;
		friction = newFriction;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__FRICTION, oldFriction, friction));
	}

	/**
	 * Returns the value of the '<em><b>Bounce</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of tiles that have no surface of their own.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Bounce</em>' attribute.
	 * @see #setBounce(double)
	 * @see org.tilewright.model.ModelPackage#getTilemap_Bounce()
	 * @model annotation="range min='0' max='1' step='0.01'"
	 *        annotation="form when='collidable=true'"
	 * @generated
	 */
	public double getBounce() {
		return bounce;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getBounce <em>Bounce</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBounce the new value of the '<em>Bounce</em>' attribute.
	 * @see #getBounce()
	 * @generated
	 */
	public void setBounce(double newBounce) {
		double oldBounce = bounce;
		bounce = newBounce;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__BOUNCE, oldBounce, bounce));
	}

	/**
	 * Returns the value of the '<em><b>Collision Inset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Draws the exposed sides of solid tiles in, by this share of a cell.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Collision Inset</em>' attribute.
	 * @see #setCollisionInset(double)
	 * @see org.tilewright.model.ModelPackage#getTilemap_CollisionInset()
	 * @model annotation="range min='0' max='0.45' step='0.01'"
	 *        annotation="form when='collidable=true'"
	 * @generated
	 */
	public double getCollisionInset() {
		return collisionInset;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getCollisionInset <em>Collision Inset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCollisionInset the new value of the '<em>Collision Inset</em>' attribute.
	 * @see #getCollisionInset()
	 * @generated
	 */
	public void setCollisionInset(double newCollisionInset) {
		double oldCollisionInset = collisionInset;
		collisionInset = newCollisionInset;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__COLLISION_INSET, oldCollisionInset, collisionInset));
	}

	/**
	 * Returns the value of the '<em><b>Collision Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Moves every collider to the right, in cells.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Collision Offset X</em>' attribute.
	 * @see #setCollisionOffsetX(double)
	 * @see org.tilewright.model.ModelPackage#getTilemap_CollisionOffsetX()
	 * @model annotation="range min='-16' max='16' step='0.01'"
	 *        annotation="form when='collidable=true'"
	 * @generated
	 */
	public double getCollisionOffsetX() {
		return collisionOffsetX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getCollisionOffsetX <em>Collision Offset X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCollisionOffsetX the new value of the '<em>Collision Offset X</em>' attribute.
	 * @see #getCollisionOffsetX()
	 * @generated
	 */
	public void setCollisionOffsetX(double newCollisionOffsetX) {
		double oldCollisionOffsetX = collisionOffsetX;
		collisionOffsetX = newCollisionOffsetX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__COLLISION_OFFSET_X, oldCollisionOffsetX, collisionOffsetX));
	}

	/**
	 * Returns the value of the '<em><b>Collision Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Moves every collider up, in cells.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Collision Offset Y</em>' attribute.
	 * @see #setCollisionOffsetY(double)
	 * @see org.tilewright.model.ModelPackage#getTilemap_CollisionOffsetY()
	 * @model annotation="range min='-16' max='16' step='0.01'"
	 *        annotation="form when='collidable=true'"
	 * @generated
	 */
	public double getCollisionOffsetY() {
		return collisionOffsetY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getCollisionOffsetY <em>Collision Offset Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCollisionOffsetY the new value of the '<em>Collision Offset Y</em>' attribute.
	 * @see #getCollisionOffsetY()
	 * @generated
	 */
	public void setCollisionOffsetY(double newCollisionOffsetY) {
		double oldCollisionOffsetY = collisionOffsetY;
		collisionOffsetY = newCollisionOffsetY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__COLLISION_OFFSET_Y, oldCollisionOffsetY, collisionOffsetY));
	}

	/**
	 * Returns the value of the '<em><b>Grid</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Overrides the tileset's grid, unless null.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Grid</em>' containment reference.
	 * @see #setGrid(Grid)
	 * @see org.tilewright.model.ModelPackage#getTilemap_Grid()
	 * @model containment="true"
	 * @generated
	 */
	public Grid getGrid() {
		return grid;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NotificationChain basicSetGrid(Grid newGrid, NotificationChain msgs) {
		Grid oldGrid = grid;
		grid = newGrid;
		if (eNotificationRequired()) {
			ENotificationImpl notification = new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__GRID, oldGrid, newGrid);
			if (msgs == null) msgs = notification; else msgs.add(notification);
		}
		return msgs;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getGrid <em>Grid</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGrid the new value of the '<em>Grid</em>' containment reference.
	 * @see #getGrid()
	 * @generated
	 */
	public void setGrid(Grid newGrid) {
		if (newGrid != grid) {
			NotificationChain msgs = null;
			if (grid != null)
				msgs = grid.eInverseRemove(this, EOPPOSITE_FEATURE_BASE - ModelPackage.TILEMAP__GRID, null, msgs);
			if (newGrid != null)
				msgs = newGrid.eInverseAdd(this, EOPPOSITE_FEATURE_BASE - ModelPackage.TILEMAP__GRID, null, msgs);
			msgs = basicSetGrid(newGrid, msgs);
			if (msgs != null) msgs.dispatch();
		}
		else if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__GRID, newGrid, newGrid));
	}

	/**
	 * Returns the value of the '<em><b>Slots</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Slot}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The sheets that cells draw from. A cell names one by its place here, counting from 1.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Slots</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getTilemap_Slots()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Slot> getSlots() {
		if (slots == null) {
			slots = new EObjectContainmentEList<Slot>(Slot.class, this, ModelPackage.TILEMAP__SLOTS);
		}
		return slots;
	}

	/**
	 * Returns the value of the '<em><b>Cells</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cells</em>' attribute.
	 * @see #setCells(CellGrid)
	 * @see org.tilewright.model.ModelPackage#getTilemap_Cells()
	 * @model default="" dataType="org.tilewright.model.CellGrid"
	 * @generated
	 */
	public CellGrid getCells() {
		return cells;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getCells <em>Cells</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCells the new value of the '<em>Cells</em>' attribute.
	 * @see #getCells()
	 * @generated
	 */
	public void setCells(CellGrid newCells) {
		CellGrid oldCells = cells;
		cells = newCells;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__CELLS, oldCells, cells));
	}

	/**
	 * Returns the value of the '<em><b>Terrain Slots</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.TerrainSlot}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The terrains that were painted. The painted grid names one by its place here, counting from 1.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Terrain Slots</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getTilemap_TerrainSlots()
	 * @model containment="true"
	 * @generated
	 */
	public EList<TerrainSlot> getTerrainSlots() {
		if (terrainSlots == null) {
			terrainSlots = new EObjectContainmentEList<TerrainSlot>(TerrainSlot.class, this, ModelPackage.TILEMAP__TERRAIN_SLOTS);
		}
		return terrainSlots;
	}

	/**
	 * Returns the value of the '<em><b>Painted</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The terrain that was painted at each cell or corner. Where it is 0, the tile's own terrain counts.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Painted</em>' attribute.
	 * @see #setPainted(CellGrid)
	 * @see org.tilewright.model.ModelPackage#getTilemap_Painted()
	 * @model default="" dataType="org.tilewright.model.CellGrid"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public CellGrid getPainted() {
		return painted;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tilemap#getPainted <em>Painted</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPainted the new value of the '<em>Painted</em>' attribute.
	 * @see #getPainted()
	 * @generated
	 */
	public void setPainted(CellGrid newPainted) {
		CellGrid oldPainted = painted;
		painted = newPainted;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILEMAP__PAINTED, oldPainted, painted));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.TILEMAP__GRID:
				return basicSetGrid(null, msgs);
			case ModelPackage.TILEMAP__SLOTS:
				return ((InternalEList<?>)getSlots()).basicRemove(otherEnd, msgs);
			case ModelPackage.TILEMAP__TERRAIN_SLOTS:
				return ((InternalEList<?>)getTerrainSlots()).basicRemove(otherEnd, msgs);
		}
		return super.eInverseRemove(otherEnd, featureID, msgs);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.TILEMAP__TILESET:
				return getTileset();
			case ModelPackage.TILEMAP__CELL_SIZE:
				return getCellSize();
			case ModelPackage.TILEMAP__BOUNDS:
				return getBounds();
			case ModelPackage.TILEMAP__GROW_AS_PAINTED:
				return isGrowAsPainted();
			case ModelPackage.TILEMAP__FILLED_BEYOND_BOUNDS:
				return isFilledBeyondBounds();
			case ModelPackage.TILEMAP__KIND:
				return getKind();
			case ModelPackage.TILEMAP__WALL_HEIGHT:
				return getWallHeight();
			case ModelPackage.TILEMAP__CAP_TEXTURE:
				return getCapTexture();
			case ModelPackage.TILEMAP__CAP_MASK:
				return getCapMask();
			case ModelPackage.TILEMAP__CAP_OUTLINE:
				return getCapOutline();
			case ModelPackage.TILEMAP__DRAW_ORDER:
				return getDrawOrder();
			case ModelPackage.TILEMAP__SHADOWS:
				return getShadows();
			case ModelPackage.TILEMAP__COLLIDABLE:
				return isCollidable();
			case ModelPackage.TILEMAP__PHYSICS_LAYER:
				return getPhysicsLayer();
			case ModelPackage.TILEMAP__PHYSICS_MASK:
				return getPhysicsMask();
			case ModelPackage.TILEMAP__FRICTION:
				return getFriction();
			case ModelPackage.TILEMAP__BOUNCE:
				return getBounce();
			case ModelPackage.TILEMAP__COLLISION_INSET:
				return getCollisionInset();
			case ModelPackage.TILEMAP__COLLISION_OFFSET_X:
				return getCollisionOffsetX();
			case ModelPackage.TILEMAP__COLLISION_OFFSET_Y:
				return getCollisionOffsetY();
			case ModelPackage.TILEMAP__GRID:
				return getGrid();
			case ModelPackage.TILEMAP__SLOTS:
				return getSlots();
			case ModelPackage.TILEMAP__CELLS:
				return getCells();
			case ModelPackage.TILEMAP__TERRAIN_SLOTS:
				return getTerrainSlots();
			case ModelPackage.TILEMAP__PAINTED:
				return getPainted();
		}
		return super.eGet(featureID, resolve, coreType);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@SuppressWarnings("unchecked")
	@Override
	public void eSet(int featureID, Object newValue) {
		switch (featureID) {
			case ModelPackage.TILEMAP__TILESET:
				setTileset((AssetPath)newValue);
				return;
			case ModelPackage.TILEMAP__CELL_SIZE:
				setCellSize((Double)newValue);
				return;
			case ModelPackage.TILEMAP__BOUNDS:
				setBounds((CellRect)newValue);
				return;
			case ModelPackage.TILEMAP__GROW_AS_PAINTED:
				setGrowAsPainted((Boolean)newValue);
				return;
			case ModelPackage.TILEMAP__FILLED_BEYOND_BOUNDS:
				setFilledBeyondBounds((Boolean)newValue);
				return;
			case ModelPackage.TILEMAP__KIND:
				setKind((LayerKind)newValue);
				return;
			case ModelPackage.TILEMAP__WALL_HEIGHT:
				setWallHeight((Integer)newValue);
				return;
			case ModelPackage.TILEMAP__CAP_TEXTURE:
				setCapTexture((AssetPath)newValue);
				return;
			case ModelPackage.TILEMAP__CAP_MASK:
				setCapMask((AssetPath)newValue);
				return;
			case ModelPackage.TILEMAP__CAP_OUTLINE:
				setCapOutline((Rgba)newValue);
				return;
			case ModelPackage.TILEMAP__DRAW_ORDER:
				setDrawOrder((DrawOrder)newValue);
				return;
			case ModelPackage.TILEMAP__SHADOWS:
				setShadows((Shadows)newValue);
				return;
			case ModelPackage.TILEMAP__COLLIDABLE:
				setCollidable((Boolean)newValue);
				return;
			case ModelPackage.TILEMAP__PHYSICS_LAYER:
				setPhysicsLayer((Integer)newValue);
				return;
			case ModelPackage.TILEMAP__PHYSICS_MASK:
				setPhysicsMask((Integer)newValue);
				return;
			case ModelPackage.TILEMAP__FRICTION:
				setFriction((Double)newValue);
				return;
			case ModelPackage.TILEMAP__BOUNCE:
				setBounce((Double)newValue);
				return;
			case ModelPackage.TILEMAP__COLLISION_INSET:
				setCollisionInset((Double)newValue);
				return;
			case ModelPackage.TILEMAP__COLLISION_OFFSET_X:
				setCollisionOffsetX((Double)newValue);
				return;
			case ModelPackage.TILEMAP__COLLISION_OFFSET_Y:
				setCollisionOffsetY((Double)newValue);
				return;
			case ModelPackage.TILEMAP__GRID:
				setGrid((Grid)newValue);
				return;
			case ModelPackage.TILEMAP__SLOTS:
				getSlots().clear();
				getSlots().addAll((Collection<? extends Slot>)newValue);
				return;
			case ModelPackage.TILEMAP__CELLS:
				setCells((CellGrid)newValue);
				return;
			case ModelPackage.TILEMAP__TERRAIN_SLOTS:
				getTerrainSlots().clear();
				getTerrainSlots().addAll((Collection<? extends TerrainSlot>)newValue);
				return;
			case ModelPackage.TILEMAP__PAINTED:
				setPainted((CellGrid)newValue);
				return;
		}
		super.eSet(featureID, newValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void eUnset(int featureID) {
		switch (featureID) {
			case ModelPackage.TILEMAP__TILESET:
				setTileset(TILESET_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__CELL_SIZE:
				setCellSize(CELL_SIZE_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__BOUNDS:
				setBounds(BOUNDS_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__GROW_AS_PAINTED:
				setGrowAsPainted(GROW_AS_PAINTED_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__FILLED_BEYOND_BOUNDS:
				setFilledBeyondBounds(FILLED_BEYOND_BOUNDS_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__KIND:
				setKind(KIND_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__WALL_HEIGHT:
				setWallHeight(WALL_HEIGHT_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__CAP_TEXTURE:
				setCapTexture(CAP_TEXTURE_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__CAP_MASK:
				setCapMask(CAP_MASK_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__CAP_OUTLINE:
				setCapOutline(CAP_OUTLINE_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__DRAW_ORDER:
				setDrawOrder(DRAW_ORDER_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__SHADOWS:
				setShadows(SHADOWS_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__COLLIDABLE:
				setCollidable(COLLIDABLE_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__PHYSICS_LAYER:
				setPhysicsLayer(PHYSICS_LAYER_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__PHYSICS_MASK:
				setPhysicsMask(PHYSICS_MASK_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__FRICTION:
				setFriction(FRICTION_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__BOUNCE:
				setBounce(BOUNCE_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__COLLISION_INSET:
				setCollisionInset(COLLISION_INSET_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__COLLISION_OFFSET_X:
				setCollisionOffsetX(COLLISION_OFFSET_X_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__COLLISION_OFFSET_Y:
				setCollisionOffsetY(COLLISION_OFFSET_Y_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__GRID:
				setGrid((Grid)null);
				return;
			case ModelPackage.TILEMAP__SLOTS:
				getSlots().clear();
				return;
			case ModelPackage.TILEMAP__CELLS:
				setCells(CELLS_EDEFAULT);
				return;
			case ModelPackage.TILEMAP__TERRAIN_SLOTS:
				getTerrainSlots().clear();
				return;
			case ModelPackage.TILEMAP__PAINTED:
				setPainted(PAINTED_EDEFAULT);
				return;
		}
		super.eUnset(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public boolean eIsSet(int featureID) {
		switch (featureID) {
			case ModelPackage.TILEMAP__TILESET:
				return TILESET_EDEFAULT == null ? tileset != null : !TILESET_EDEFAULT.equals(tileset);
			case ModelPackage.TILEMAP__CELL_SIZE:
				return cellSize != CELL_SIZE_EDEFAULT;
			case ModelPackage.TILEMAP__BOUNDS:
				return BOUNDS_EDEFAULT == null ? bounds != null : !BOUNDS_EDEFAULT.equals(bounds);
			case ModelPackage.TILEMAP__GROW_AS_PAINTED:
				return growAsPainted != GROW_AS_PAINTED_EDEFAULT;
			case ModelPackage.TILEMAP__FILLED_BEYOND_BOUNDS:
				return filledBeyondBounds != FILLED_BEYOND_BOUNDS_EDEFAULT;
			case ModelPackage.TILEMAP__KIND:
				return kind != KIND_EDEFAULT;
			case ModelPackage.TILEMAP__WALL_HEIGHT:
				return wallHeight != WALL_HEIGHT_EDEFAULT;
			case ModelPackage.TILEMAP__CAP_TEXTURE:
				return CAP_TEXTURE_EDEFAULT == null ? capTexture != null : !CAP_TEXTURE_EDEFAULT.equals(capTexture);
			case ModelPackage.TILEMAP__CAP_MASK:
				return CAP_MASK_EDEFAULT == null ? capMask != null : !CAP_MASK_EDEFAULT.equals(capMask);
			case ModelPackage.TILEMAP__CAP_OUTLINE:
				return CAP_OUTLINE_EDEFAULT == null ? capOutline != null : !CAP_OUTLINE_EDEFAULT.equals(capOutline);
			case ModelPackage.TILEMAP__DRAW_ORDER:
				return drawOrder != DRAW_ORDER_EDEFAULT;
			case ModelPackage.TILEMAP__SHADOWS:
				return shadows != SHADOWS_EDEFAULT;
			case ModelPackage.TILEMAP__COLLIDABLE:
				return collidable != COLLIDABLE_EDEFAULT;
			case ModelPackage.TILEMAP__PHYSICS_LAYER:
				return physicsLayer != PHYSICS_LAYER_EDEFAULT;
			case ModelPackage.TILEMAP__PHYSICS_MASK:
				return physicsMask != PHYSICS_MASK_EDEFAULT;
			case ModelPackage.TILEMAP__FRICTION:
				return friction != FRICTION_EDEFAULT;
			case ModelPackage.TILEMAP__BOUNCE:
				return bounce != BOUNCE_EDEFAULT;
			case ModelPackage.TILEMAP__COLLISION_INSET:
				return collisionInset != COLLISION_INSET_EDEFAULT;
			case ModelPackage.TILEMAP__COLLISION_OFFSET_X:
				return collisionOffsetX != COLLISION_OFFSET_X_EDEFAULT;
			case ModelPackage.TILEMAP__COLLISION_OFFSET_Y:
				return collisionOffsetY != COLLISION_OFFSET_Y_EDEFAULT;
			case ModelPackage.TILEMAP__GRID:
				return grid != null;
			case ModelPackage.TILEMAP__SLOTS:
				return slots != null && !slots.isEmpty();
			case ModelPackage.TILEMAP__CELLS:
				return CELLS_EDEFAULT == null ? cells != null : !CELLS_EDEFAULT.equals(cells);
			case ModelPackage.TILEMAP__TERRAIN_SLOTS:
				return terrainSlots != null && !terrainSlots.isEmpty();
			case ModelPackage.TILEMAP__PAINTED:
				return PAINTED_EDEFAULT == null ? painted != null : !PAINTED_EDEFAULT.equals(painted);
		}
		return super.eIsSet(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String toString() {
		if (eIsProxy()) return super.toString();

		StringBuilder result = new StringBuilder(super.toString());
		result.append(" (tileset: ");
		result.append(tileset);
		result.append(", cellSize: ");
		result.append(cellSize);
		result.append(", bounds: ");
		result.append(bounds);
		result.append(", growAsPainted: ");
		result.append(growAsPainted);
		result.append(", filledBeyondBounds: ");
		result.append(filledBeyondBounds);
		result.append(", kind: ");
		result.append(kind);
		result.append(", wallHeight: ");
		result.append(wallHeight);
		result.append(", capTexture: ");
		result.append(capTexture);
		result.append(", capMask: ");
		result.append(capMask);
		result.append(", capOutline: ");
		result.append(capOutline);
		result.append(", drawOrder: ");
		result.append(drawOrder);
		result.append(", shadows: ");
		result.append(shadows);
		result.append(", collidable: ");
		result.append(collidable);
		result.append(", physicsLayer: ");
		result.append(physicsLayer);
		result.append(", physicsMask: ");
		result.append(physicsMask);
		result.append(", friction: ");
		result.append(friction);
		result.append(", bounce: ");
		result.append(bounce);
		result.append(", collisionInset: ");
		result.append(collisionInset);
		result.append(", collisionOffsetX: ");
		result.append(collisionOffsetX);
		result.append(", collisionOffsetY: ");
		result.append(collisionOffsetY);
		result.append(", cells: ");
		result.append(cells);
		result.append(", painted: ");
		result.append(painted);
		result.append(')');
		return result.toString();
	}

} // Tilemap
