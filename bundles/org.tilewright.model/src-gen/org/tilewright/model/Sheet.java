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

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Sheet</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Up to 65,536 tiles. Art stands on its cell's bottom-left corner.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Sheet#getOffsetX <em>Offset X</em>}</li>
 *   <li>{@link org.tilewright.model.Sheet#getOffsetY <em>Offset Y</em>}</li>
 *   <li>{@link org.tilewright.model.Sheet#getRenderSize <em>Render Size</em>}</li>
 *   <li>{@link org.tilewright.model.Sheet#getFillMode <em>Fill Mode</em>}</li>
 *   <li>{@link org.tilewright.model.Sheet#getTiles <em>Tiles</em>}</li>
 *   <li>{@link org.tilewright.model.Sheet#getGroups <em>Groups</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getSheet()
 * @model kind="class" abstract="true"
 * @generated
 */
public abstract class Sheet extends TilesetPart {
	/**
	 * The default value of the '{@link #getOffsetX() <em>Offset X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetX()
	 * @generated
	 * @ordered
	 */
	protected static final int OFFSET_X_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getOffsetX() <em>Offset X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetX()
	 * @generated
	 * @ordered
	 */
	protected int offsetX = OFFSET_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getOffsetY() <em>Offset Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetY()
	 * @generated
	 * @ordered
	 */
	protected static final int OFFSET_Y_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getOffsetY() <em>Offset Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetY()
	 * @generated
	 * @ordered
	 */
	protected int offsetY = OFFSET_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #getRenderSize() <em>Render Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRenderSize()
	 * @generated
	 * @ordered
	 */
	protected static final RenderSize RENDER_SIZE_EDEFAULT = RenderSize.TILE;

	/**
	 * The cached value of the '{@link #getRenderSize() <em>Render Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRenderSize()
	 * @generated
	 * @ordered
	 */
	protected RenderSize renderSize = RENDER_SIZE_EDEFAULT;

	/**
	 * The default value of the '{@link #getFillMode() <em>Fill Mode</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFillMode()
	 * @generated
	 * @ordered
	 */
	protected static final FillMode FILL_MODE_EDEFAULT = FillMode.STRETCH;

	/**
	 * The cached value of the '{@link #getFillMode() <em>Fill Mode</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFillMode()
	 * @generated
	 * @ordered
	 */
	protected FillMode fillMode = FILL_MODE_EDEFAULT;

	/**
	 * The cached value of the '{@link #getTiles() <em>Tiles</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTiles()
	 * @generated
	 * @ordered
	 */
	protected EList<Tile> tiles;

	/**
	 * The cached value of the '{@link #getGroups() <em>Groups</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGroups()
	 * @generated
	 * @ordered
	 */
	protected EList<TileGroup> groups;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Sheet() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.SHEET;
	}

	/**
	 * Returns the value of the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Pixels to the right that the art is drawn.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Offset X</em>' attribute.
	 * @see #setOffsetX(int)
	 * @see org.tilewright.model.ModelPackage#getSheet_OffsetX()
	 * @model annotation="range min='-4096' max='4096'"
	 * @generated
	 */
	public int getOffsetX() {
		return offsetX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sheet#getOffsetX <em>Offset X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOffsetX the new value of the '<em>Offset X</em>' attribute.
	 * @see #getOffsetX()
	 * @generated
	 */
	public void setOffsetX(int newOffsetX) {
		int oldOffsetX = offsetX;
		offsetX = newOffsetX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SHEET__OFFSET_X, oldOffsetX, offsetX));
	}

	/**
	 * Returns the value of the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Pixels down that the art is drawn.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Offset Y</em>' attribute.
	 * @see #setOffsetY(int)
	 * @see org.tilewright.model.ModelPackage#getSheet_OffsetY()
	 * @model annotation="range min='-4096' max='4096'"
	 * @generated
	 */
	public int getOffsetY() {
		return offsetY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sheet#getOffsetY <em>Offset Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOffsetY the new value of the '<em>Offset Y</em>' attribute.
	 * @see #getOffsetY()
	 * @generated
	 */
	public void setOffsetY(int newOffsetY) {
		int oldOffsetY = offsetY;
		offsetY = newOffsetY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SHEET__OFFSET_Y, oldOffsetY, offsetY));
	}

	/**
	 * Returns the value of the '<em><b>Render Size</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.RenderSize}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether art is drawn at its own size or at a cell's.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Render Size</em>' attribute.
	 * @see org.tilewright.model.RenderSize
	 * @see #setRenderSize(RenderSize)
	 * @see org.tilewright.model.ModelPackage#getSheet_RenderSize()
	 * @model
	 * @generated
	 */
	public RenderSize getRenderSize() {
		return renderSize;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sheet#getRenderSize <em>Render Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRenderSize the new value of the '<em>Render Size</em>' attribute.
	 * @see org.tilewright.model.RenderSize
	 * @see #getRenderSize()
	 * @generated
	 */
	public void setRenderSize(RenderSize newRenderSize) {
		RenderSize oldRenderSize = renderSize;
		renderSize = newRenderSize == null ? RENDER_SIZE_EDEFAULT : newRenderSize;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SHEET__RENDER_SIZE, oldRenderSize, renderSize));
	}

	/**
	 * Returns the value of the '<em><b>Fill Mode</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.FillMode}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How art of another shape fills a cell.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Fill Mode</em>' attribute.
	 * @see org.tilewright.model.FillMode
	 * @see #setFillMode(FillMode)
	 * @see org.tilewright.model.ModelPackage#getSheet_FillMode()
	 * @model annotation="form when='renderSize=grid'"
	 * @generated
	 */
	public FillMode getFillMode() {
		return fillMode;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sheet#getFillMode <em>Fill Mode</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFillMode the new value of the '<em>Fill Mode</em>' attribute.
	 * @see org.tilewright.model.FillMode
	 * @see #getFillMode()
	 * @generated
	 */
	public void setFillMode(FillMode newFillMode) {
		FillMode oldFillMode = fillMode;
		fillMode = newFillMode == null ? FILL_MODE_EDEFAULT : newFillMode;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SHEET__FILL_MODE, oldFillMode, fillMode));
	}

	/**
	 * Returns the value of the '<em><b>Tiles</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Tile}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Those tiles that have settings of their own.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tiles</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getSheet_Tiles()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Tile> getTiles() {
		if (tiles == null) {
			tiles = new EObjectContainmentEList<Tile>(Tile.class, this, ModelPackage.SHEET__TILES);
		}
		return tiles;
	}

	/**
	 * Returns the value of the '<em><b>Groups</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.TileGroup}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Named selections of its tiles.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Groups</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getSheet_Groups()
	 * @model containment="true"
	 * @generated
	 */
	public EList<TileGroup> getGroups() {
		if (groups == null) {
			groups = new EObjectContainmentEList<TileGroup>(TileGroup.class, this, ModelPackage.SHEET__GROUPS);
		}
		return groups;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.SHEET__TILES:
				return ((InternalEList<?>)getTiles()).basicRemove(otherEnd, msgs);
			case ModelPackage.SHEET__GROUPS:
				return ((InternalEList<?>)getGroups()).basicRemove(otherEnd, msgs);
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
			case ModelPackage.SHEET__OFFSET_X:
				return getOffsetX();
			case ModelPackage.SHEET__OFFSET_Y:
				return getOffsetY();
			case ModelPackage.SHEET__RENDER_SIZE:
				return getRenderSize();
			case ModelPackage.SHEET__FILL_MODE:
				return getFillMode();
			case ModelPackage.SHEET__TILES:
				return getTiles();
			case ModelPackage.SHEET__GROUPS:
				return getGroups();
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
			case ModelPackage.SHEET__OFFSET_X:
				setOffsetX((Integer)newValue);
				return;
			case ModelPackage.SHEET__OFFSET_Y:
				setOffsetY((Integer)newValue);
				return;
			case ModelPackage.SHEET__RENDER_SIZE:
				setRenderSize((RenderSize)newValue);
				return;
			case ModelPackage.SHEET__FILL_MODE:
				setFillMode((FillMode)newValue);
				return;
			case ModelPackage.SHEET__TILES:
				getTiles().clear();
				getTiles().addAll((Collection<? extends Tile>)newValue);
				return;
			case ModelPackage.SHEET__GROUPS:
				getGroups().clear();
				getGroups().addAll((Collection<? extends TileGroup>)newValue);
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
			case ModelPackage.SHEET__OFFSET_X:
				setOffsetX(OFFSET_X_EDEFAULT);
				return;
			case ModelPackage.SHEET__OFFSET_Y:
				setOffsetY(OFFSET_Y_EDEFAULT);
				return;
			case ModelPackage.SHEET__RENDER_SIZE:
				setRenderSize(RENDER_SIZE_EDEFAULT);
				return;
			case ModelPackage.SHEET__FILL_MODE:
				setFillMode(FILL_MODE_EDEFAULT);
				return;
			case ModelPackage.SHEET__TILES:
				getTiles().clear();
				return;
			case ModelPackage.SHEET__GROUPS:
				getGroups().clear();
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
			case ModelPackage.SHEET__OFFSET_X:
				return offsetX != OFFSET_X_EDEFAULT;
			case ModelPackage.SHEET__OFFSET_Y:
				return offsetY != OFFSET_Y_EDEFAULT;
			case ModelPackage.SHEET__RENDER_SIZE:
				return renderSize != RENDER_SIZE_EDEFAULT;
			case ModelPackage.SHEET__FILL_MODE:
				return fillMode != FILL_MODE_EDEFAULT;
			case ModelPackage.SHEET__TILES:
				return tiles != null && !tiles.isEmpty();
			case ModelPackage.SHEET__GROUPS:
				return groups != null && !groups.isEmpty();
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
		result.append(" (offsetX: ");
		result.append(offsetX);
		result.append(", offsetY: ");
		result.append(offsetY);
		result.append(", renderSize: ");
		result.append(renderSize);
		result.append(", fillMode: ");
		result.append(fillMode);
		result.append(')');
		return result.toString();
	}

} // Sheet
