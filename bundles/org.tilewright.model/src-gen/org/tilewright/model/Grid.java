/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Grid</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * How cells are laid out. Sizes are in pixels of art.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Grid#getShape <em>Shape</em>}</li>
 *   <li>{@link org.tilewright.model.Grid#getCellWidth <em>Cell Width</em>}</li>
 *   <li>{@link org.tilewright.model.Grid#getCellHeight <em>Cell Height</em>}</li>
 *   <li>{@link org.tilewright.model.Grid#getRenderOrder <em>Render Order</em>}</li>
 *   <li>{@link org.tilewright.model.Grid#getStagger <em>Stagger</em>}</li>
 *   <li>{@link org.tilewright.model.Grid#getSideLength <em>Side Length</em>}</li>
 *   <li>{@link org.tilewright.model.Grid#getColumnStepX <em>Column Step X</em>}</li>
 *   <li>{@link org.tilewright.model.Grid#getColumnStepY <em>Column Step Y</em>}</li>
 *   <li>{@link org.tilewright.model.Grid#getRowStepX <em>Row Step X</em>}</li>
 *   <li>{@link org.tilewright.model.Grid#getRowStepY <em>Row Step Y</em>}</li>
 *   <li>{@link org.tilewright.model.Grid#isBackToFront <em>Back To Front</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getGrid()
 * @model kind="class"
 * @generated
 */
public class Grid extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getShape() <em>Shape</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShape()
	 * @generated
	 * @ordered
	 */
	protected static final GridShape SHAPE_EDEFAULT = GridShape.SQUARE;

	/**
	 * The cached value of the '{@link #getShape() <em>Shape</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShape()
	 * @generated
	 * @ordered
	 */
	protected GridShape shape = SHAPE_EDEFAULT;

	/**
	 * The default value of the '{@link #getCellWidth() <em>Cell Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCellWidth()
	 * @generated
	 * @ordered
	 */
	protected static final int CELL_WIDTH_EDEFAULT = 16;

	/**
	 * The cached value of the '{@link #getCellWidth() <em>Cell Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCellWidth()
	 * @generated
	 * @ordered
	 */
	protected int cellWidth = CELL_WIDTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getCellHeight() <em>Cell Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCellHeight()
	 * @generated
	 * @ordered
	 */
	protected static final int CELL_HEIGHT_EDEFAULT = 16;

	/**
	 * The cached value of the '{@link #getCellHeight() <em>Cell Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCellHeight()
	 * @generated
	 * @ordered
	 */
	protected int cellHeight = CELL_HEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getRenderOrder() <em>Render Order</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRenderOrder()
	 * @generated
	 * @ordered
	 */
	protected static final RenderOrder RENDER_ORDER_EDEFAULT = RenderOrder.RIGHT_DOWN;

	/**
	 * The cached value of the '{@link #getRenderOrder() <em>Render Order</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRenderOrder()
	 * @generated
	 * @ordered
	 */
	protected RenderOrder renderOrder = RENDER_ORDER_EDEFAULT;

	/**
	 * The default value of the '{@link #getStagger() <em>Stagger</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStagger()
	 * @generated
	 * @ordered
	 */
	protected static final Stagger STAGGER_EDEFAULT = Stagger.ODD;

	/**
	 * The cached value of the '{@link #getStagger() <em>Stagger</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStagger()
	 * @generated
	 * @ordered
	 */
	protected Stagger stagger = STAGGER_EDEFAULT;

	/**
	 * The default value of the '{@link #getSideLength() <em>Side Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideLength()
	 * @generated
	 * @ordered
	 */
	protected static final int SIDE_LENGTH_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getSideLength() <em>Side Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideLength()
	 * @generated
	 * @ordered
	 */
	protected int sideLength = SIDE_LENGTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getColumnStepX() <em>Column Step X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColumnStepX()
	 * @generated
	 * @ordered
	 */
	protected static final double COLUMN_STEP_X_EDEFAULT = 16.0;

	/**
	 * The cached value of the '{@link #getColumnStepX() <em>Column Step X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColumnStepX()
	 * @generated
	 * @ordered
	 */
	protected double columnStepX = COLUMN_STEP_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getColumnStepY() <em>Column Step Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColumnStepY()
	 * @generated
	 * @ordered
	 */
	protected static final double COLUMN_STEP_Y_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getColumnStepY() <em>Column Step Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColumnStepY()
	 * @generated
	 * @ordered
	 */
	protected double columnStepY = COLUMN_STEP_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #getRowStepX() <em>Row Step X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRowStepX()
	 * @generated
	 * @ordered
	 */
	protected static final double ROW_STEP_X_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getRowStepX() <em>Row Step X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRowStepX()
	 * @generated
	 * @ordered
	 */
	protected double rowStepX = ROW_STEP_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getRowStepY() <em>Row Step Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRowStepY()
	 * @generated
	 * @ordered
	 */
	protected static final double ROW_STEP_Y_EDEFAULT = 16.0;

	/**
	 * The cached value of the '{@link #getRowStepY() <em>Row Step Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRowStepY()
	 * @generated
	 * @ordered
	 */
	protected double rowStepY = ROW_STEP_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #isBackToFront() <em>Back To Front</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isBackToFront()
	 * @generated
	 * @ordered
	 */
	protected static final boolean BACK_TO_FRONT_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isBackToFront() <em>Back To Front</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isBackToFront()
	 * @generated
	 * @ordered
	 */
	protected boolean backToFront = BACK_TO_FRONT_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Grid() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.GRID;
	}

	/**
	 * Returns the value of the '<em><b>Shape</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.GridShape}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Shape</em>' attribute.
	 * @see org.tilewright.model.GridShape
	 * @see #setShape(GridShape)
	 * @see org.tilewright.model.ModelPackage#getGrid_Shape()
	 * @model
	 * @generated
	 */
	public GridShape getShape() {
		return shape;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Grid#getShape <em>Shape</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShape the new value of the '<em>Shape</em>' attribute.
	 * @see org.tilewright.model.GridShape
	 * @see #getShape()
	 * @generated
	 */
	public void setShape(GridShape newShape) {
		GridShape oldShape = shape;
		shape = newShape == null ? SHAPE_EDEFAULT : newShape;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID__SHAPE, oldShape, shape));
	}

	/**
	 * Returns the value of the '<em><b>Cell Width</b></em>' attribute.
	 * The default value is <code>"16"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cell Width</em>' attribute.
	 * @see #setCellWidth(int)
	 * @see org.tilewright.model.ModelPackage#getGrid_CellWidth()
	 * @model default="16" required="true"
	 *        annotation="range min='1' max='4096'"
	 * @generated
	 */
	public int getCellWidth() {
		return cellWidth;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Grid#getCellWidth <em>Cell Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCellWidth the new value of the '<em>Cell Width</em>' attribute.
	 * @see #getCellWidth()
	 * @generated
	 */
	public void setCellWidth(int newCellWidth) {
		int oldCellWidth = cellWidth;
		cellWidth = newCellWidth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID__CELL_WIDTH, oldCellWidth, cellWidth));
	}

	/**
	 * Returns the value of the '<em><b>Cell Height</b></em>' attribute.
	 * The default value is <code>"16"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cell Height</em>' attribute.
	 * @see #setCellHeight(int)
	 * @see org.tilewright.model.ModelPackage#getGrid_CellHeight()
	 * @model default="16" required="true"
	 *        annotation="range min='1' max='4096'"
	 * @generated
	 */
	public int getCellHeight() {
		return cellHeight;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Grid#getCellHeight <em>Cell Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCellHeight the new value of the '<em>Cell Height</em>' attribute.
	 * @see #getCellHeight()
	 * @generated
	 */
	public void setCellHeight(int newCellHeight) {
		int oldCellHeight = cellHeight;
		cellHeight = newCellHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID__CELL_HEIGHT, oldCellHeight, cellHeight));
	}

	/**
	 * Returns the value of the '<em><b>Render Order</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.RenderOrder}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * For square cells, and custom ones that are not drawn back to front.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Render Order</em>' attribute.
	 * @see org.tilewright.model.RenderOrder
	 * @see #setRenderOrder(RenderOrder)
	 * @see org.tilewright.model.ModelPackage#getGrid_RenderOrder()
	 * @model annotation="form when='shape=square|custom'"
	 * @generated
	 */
	public RenderOrder getRenderOrder() {
		return renderOrder;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Grid#getRenderOrder <em>Render Order</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRenderOrder the new value of the '<em>Render Order</em>' attribute.
	 * @see org.tilewright.model.RenderOrder
	 * @see #getRenderOrder()
	 * @generated
	 */
	public void setRenderOrder(RenderOrder newRenderOrder) {
		RenderOrder oldRenderOrder = renderOrder;
		renderOrder = newRenderOrder == null ? RENDER_ORDER_EDEFAULT : newRenderOrder;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID__RENDER_ORDER, oldRenderOrder, renderOrder));
	}

	/**
	 * Returns the value of the '<em><b>Stagger</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.Stagger}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Which rows or columns of a staggered or hexagonal grid are pushed half a cell along.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Stagger</em>' attribute.
	 * @see org.tilewright.model.Stagger
	 * @see #setStagger(Stagger)
	 * @see org.tilewright.model.ModelPackage#getGrid_Stagger()
	 * @model annotation="form when='shape=staggered-rows|staggered-columns|hex-pointy|hex-flat'"
	 * @generated
	 */
	public Stagger getStagger() {
		return stagger;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Grid#getStagger <em>Stagger</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newStagger the new value of the '<em>Stagger</em>' attribute.
	 * @see org.tilewright.model.Stagger
	 * @see #getStagger()
	 * @generated
	 */
	public void setStagger(Stagger newStagger) {
		Stagger oldStagger = stagger;
		stagger = newStagger == null ? STAGGER_EDEFAULT : newStagger;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID__STAGGER, oldStagger, stagger));
	}

	/**
	 * Returns the value of the '<em><b>Side Length</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The length of a hexagon's two level or upright sides.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Side Length</em>' attribute.
	 * @see #setSideLength(int)
	 * @see org.tilewright.model.ModelPackage#getGrid_SideLength()
	 * @model annotation="form when='shape=hex-pointy|hex-flat'"
	 *        annotation="range min='0' max='4096'"
	 * @generated
	 */
	public int getSideLength() {
		return sideLength;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Grid#getSideLength <em>Side Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSideLength the new value of the '<em>Side Length</em>' attribute.
	 * @see #getSideLength()
	 * @generated
	 */
	public void setSideLength(int newSideLength) {
		int oldSideLength = sideLength;
		sideLength = newSideLength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID__SIDE_LENGTH, oldSideLength, sideLength));
	}

	/**
	 * Returns the value of the '<em><b>Column Step X</b></em>' attribute.
	 * The default value is <code>"16"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * On a custom grid, the way from a cell to the next column.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Column Step X</em>' attribute.
	 * @see #setColumnStepX(double)
	 * @see org.tilewright.model.ModelPackage#getGrid_ColumnStepX()
	 * @model default="16"
	 *        annotation="form when='shape=custom'"
	 *        annotation="range min='-4096' max='4096'"
	 * @generated
	 */
	public double getColumnStepX() {
		return columnStepX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Grid#getColumnStepX <em>Column Step X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColumnStepX the new value of the '<em>Column Step X</em>' attribute.
	 * @see #getColumnStepX()
	 * @generated
	 */
	public void setColumnStepX(double newColumnStepX) {
		double oldColumnStepX = columnStepX;
		columnStepX = newColumnStepX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID__COLUMN_STEP_X, oldColumnStepX, columnStepX));
	}

	/**
	 * Returns the value of the '<em><b>Column Step Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Column Step Y</em>' attribute.
	 * @see #setColumnStepY(double)
	 * @see org.tilewright.model.ModelPackage#getGrid_ColumnStepY()
	 * @model annotation="form when='shape=custom'"
	 *        annotation="range min='-4096' max='4096'"
	 * @generated
	 */
	public double getColumnStepY() {
		return columnStepY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Grid#getColumnStepY <em>Column Step Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColumnStepY the new value of the '<em>Column Step Y</em>' attribute.
	 * @see #getColumnStepY()
	 * @generated
	 */
	public void setColumnStepY(double newColumnStepY) {
		double oldColumnStepY = columnStepY;
		columnStepY = newColumnStepY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID__COLUMN_STEP_Y, oldColumnStepY, columnStepY));
	}

	/**
	 * Returns the value of the '<em><b>Row Step X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * On a custom grid, the way from a cell to the next row.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Row Step X</em>' attribute.
	 * @see #setRowStepX(double)
	 * @see org.tilewright.model.ModelPackage#getGrid_RowStepX()
	 * @model annotation="form when='shape=custom'"
	 *        annotation="range min='-4096' max='4096'"
	 * @generated
	 */
	public double getRowStepX() {
		return rowStepX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Grid#getRowStepX <em>Row Step X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRowStepX the new value of the '<em>Row Step X</em>' attribute.
	 * @see #getRowStepX()
	 * @generated
	 */
	public void setRowStepX(double newRowStepX) {
		double oldRowStepX = rowStepX;
		rowStepX = newRowStepX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID__ROW_STEP_X, oldRowStepX, rowStepX));
	}

	/**
	 * Returns the value of the '<em><b>Row Step Y</b></em>' attribute.
	 * The default value is <code>"16"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Row Step Y</em>' attribute.
	 * @see #setRowStepY(double)
	 * @see org.tilewright.model.ModelPackage#getGrid_RowStepY()
	 * @model default="16"
	 *        annotation="form when='shape=custom'"
	 *        annotation="range min='-4096' max='4096'"
	 * @generated
	 */
	public double getRowStepY() {
		return rowStepY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Grid#getRowStepY <em>Row Step Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRowStepY the new value of the '<em>Row Step Y</em>' attribute.
	 * @see #getRowStepY()
	 * @generated
	 */
	public void setRowStepY(double newRowStepY) {
		double oldRowStepY = rowStepY;
		rowStepY = newRowStepY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID__ROW_STEP_Y, oldRowStepY, rowStepY));
	}

	/**
	 * Returns the value of the '<em><b>Back To Front</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Draws the cells that its steps put higher up first, in place of the render order.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Back To Front</em>' attribute.
	 * @see #setBackToFront(boolean)
	 * @see org.tilewright.model.ModelPackage#getGrid_BackToFront()
	 * @model default="true"
	 *        annotation="form when='shape=custom'"
	 * @generated
	 */
	public boolean isBackToFront() {
		return backToFront;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Grid#isBackToFront <em>Back To Front</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackToFront the new value of the '<em>Back To Front</em>' attribute.
	 * @see #isBackToFront()
	 * @generated
	 */
	public void setBackToFront(boolean newBackToFront) {
		boolean oldBackToFront = backToFront;
		backToFront = newBackToFront;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID__BACK_TO_FRONT, oldBackToFront, backToFront));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.GRID__SHAPE:
				return getShape();
			case ModelPackage.GRID__CELL_WIDTH:
				return getCellWidth();
			case ModelPackage.GRID__CELL_HEIGHT:
				return getCellHeight();
			case ModelPackage.GRID__RENDER_ORDER:
				return getRenderOrder();
			case ModelPackage.GRID__STAGGER:
				return getStagger();
			case ModelPackage.GRID__SIDE_LENGTH:
				return getSideLength();
			case ModelPackage.GRID__COLUMN_STEP_X:
				return getColumnStepX();
			case ModelPackage.GRID__COLUMN_STEP_Y:
				return getColumnStepY();
			case ModelPackage.GRID__ROW_STEP_X:
				return getRowStepX();
			case ModelPackage.GRID__ROW_STEP_Y:
				return getRowStepY();
			case ModelPackage.GRID__BACK_TO_FRONT:
				return isBackToFront();
		}
		return super.eGet(featureID, resolve, coreType);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void eSet(int featureID, Object newValue) {
		switch (featureID) {
			case ModelPackage.GRID__SHAPE:
				setShape((GridShape)newValue);
				return;
			case ModelPackage.GRID__CELL_WIDTH:
				setCellWidth((Integer)newValue);
				return;
			case ModelPackage.GRID__CELL_HEIGHT:
				setCellHeight((Integer)newValue);
				return;
			case ModelPackage.GRID__RENDER_ORDER:
				setRenderOrder((RenderOrder)newValue);
				return;
			case ModelPackage.GRID__STAGGER:
				setStagger((Stagger)newValue);
				return;
			case ModelPackage.GRID__SIDE_LENGTH:
				setSideLength((Integer)newValue);
				return;
			case ModelPackage.GRID__COLUMN_STEP_X:
				setColumnStepX((Double)newValue);
				return;
			case ModelPackage.GRID__COLUMN_STEP_Y:
				setColumnStepY((Double)newValue);
				return;
			case ModelPackage.GRID__ROW_STEP_X:
				setRowStepX((Double)newValue);
				return;
			case ModelPackage.GRID__ROW_STEP_Y:
				setRowStepY((Double)newValue);
				return;
			case ModelPackage.GRID__BACK_TO_FRONT:
				setBackToFront((Boolean)newValue);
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
			case ModelPackage.GRID__SHAPE:
				setShape(SHAPE_EDEFAULT);
				return;
			case ModelPackage.GRID__CELL_WIDTH:
				setCellWidth(CELL_WIDTH_EDEFAULT);
				return;
			case ModelPackage.GRID__CELL_HEIGHT:
				setCellHeight(CELL_HEIGHT_EDEFAULT);
				return;
			case ModelPackage.GRID__RENDER_ORDER:
				setRenderOrder(RENDER_ORDER_EDEFAULT);
				return;
			case ModelPackage.GRID__STAGGER:
				setStagger(STAGGER_EDEFAULT);
				return;
			case ModelPackage.GRID__SIDE_LENGTH:
				setSideLength(SIDE_LENGTH_EDEFAULT);
				return;
			case ModelPackage.GRID__COLUMN_STEP_X:
				setColumnStepX(COLUMN_STEP_X_EDEFAULT);
				return;
			case ModelPackage.GRID__COLUMN_STEP_Y:
				setColumnStepY(COLUMN_STEP_Y_EDEFAULT);
				return;
			case ModelPackage.GRID__ROW_STEP_X:
				setRowStepX(ROW_STEP_X_EDEFAULT);
				return;
			case ModelPackage.GRID__ROW_STEP_Y:
				setRowStepY(ROW_STEP_Y_EDEFAULT);
				return;
			case ModelPackage.GRID__BACK_TO_FRONT:
				setBackToFront(BACK_TO_FRONT_EDEFAULT);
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
			case ModelPackage.GRID__SHAPE:
				return shape != SHAPE_EDEFAULT;
			case ModelPackage.GRID__CELL_WIDTH:
				return cellWidth != CELL_WIDTH_EDEFAULT;
			case ModelPackage.GRID__CELL_HEIGHT:
				return cellHeight != CELL_HEIGHT_EDEFAULT;
			case ModelPackage.GRID__RENDER_ORDER:
				return renderOrder != RENDER_ORDER_EDEFAULT;
			case ModelPackage.GRID__STAGGER:
				return stagger != STAGGER_EDEFAULT;
			case ModelPackage.GRID__SIDE_LENGTH:
				return sideLength != SIDE_LENGTH_EDEFAULT;
			case ModelPackage.GRID__COLUMN_STEP_X:
				return columnStepX != COLUMN_STEP_X_EDEFAULT;
			case ModelPackage.GRID__COLUMN_STEP_Y:
				return columnStepY != COLUMN_STEP_Y_EDEFAULT;
			case ModelPackage.GRID__ROW_STEP_X:
				return rowStepX != ROW_STEP_X_EDEFAULT;
			case ModelPackage.GRID__ROW_STEP_Y:
				return rowStepY != ROW_STEP_Y_EDEFAULT;
			case ModelPackage.GRID__BACK_TO_FRONT:
				return backToFront != BACK_TO_FRONT_EDEFAULT;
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
		result.append(" (shape: ");
		result.append(shape);
		result.append(", cellWidth: ");
		result.append(cellWidth);
		result.append(", cellHeight: ");
		result.append(cellHeight);
		result.append(", renderOrder: ");
		result.append(renderOrder);
		result.append(", stagger: ");
		result.append(stagger);
		result.append(", sideLength: ");
		result.append(sideLength);
		result.append(", columnStepX: ");
		result.append(columnStepX);
		result.append(", columnStepY: ");
		result.append(columnStepY);
		result.append(", rowStepX: ");
		result.append(rowStepX);
		result.append(", rowStepY: ");
		result.append(rowStepY);
		result.append(", backToFront: ");
		result.append(backToFront);
		result.append(')');
		return result.toString();
	}

} // Grid
