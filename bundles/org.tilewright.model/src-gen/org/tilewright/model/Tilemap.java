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
 *   <li>{@link org.tilewright.model.Tilemap#getGrid <em>Grid</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getSlots <em>Slots</em>}</li>
 *   <li>{@link org.tilewright.model.Tilemap#getCells <em>Cells</em>}</li>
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
			case ModelPackage.TILEMAP__GRID:
				return getGrid();
			case ModelPackage.TILEMAP__SLOTS:
				return getSlots();
			case ModelPackage.TILEMAP__CELLS:
				return getCells();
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
			case ModelPackage.TILEMAP__GRID:
				setGrid((Grid)null);
				return;
			case ModelPackage.TILEMAP__SLOTS:
				getSlots().clear();
				return;
			case ModelPackage.TILEMAP__CELLS:
				setCells(CELLS_EDEFAULT);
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
			case ModelPackage.TILEMAP__GRID:
				return grid != null;
			case ModelPackage.TILEMAP__SLOTS:
				return slots != null && !slots.isEmpty();
			case ModelPackage.TILEMAP__CELLS:
				return CELLS_EDEFAULT == null ? cells != null : !CELLS_EDEFAULT.equals(cells);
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
		result.append(", cells: ");
		result.append(cells);
		result.append(')');
		return result.toString();
	}

} // Tilemap
