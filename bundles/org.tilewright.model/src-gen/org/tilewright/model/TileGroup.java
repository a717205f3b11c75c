/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

import org.tilewright.model.values.FrameList;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Tile Group</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Some tiles of a sheet that are chosen together.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.TileGroup#getName <em>Name</em>}</li>
 *   <li>{@link org.tilewright.model.TileGroup#getTiles <em>Tiles</em>}</li>
 *   <li>{@link org.tilewright.model.TileGroup#getIcon <em>Icon</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getTileGroup()
 * @model kind="class"
 * @generated
 */
public class TileGroup extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getName() <em>Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getName()
	 * @generated
	 * @ordered
	 */
	protected static final String NAME_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getName() <em>Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getName()
	 * @generated
	 * @ordered
	 */
	protected String name = NAME_EDEFAULT;

	/**
	 * The default value of the '{@link #getTiles() <em>Tiles</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTiles()
	 * @generated
	 * @ordered
	 */
	protected static final FrameList TILES_EDEFAULT = (FrameList)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getFrameList(), "0");

	/**
	 * The cached value of the '{@link #getTiles() <em>Tiles</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTiles()
	 * @generated
	 * @ordered
	 */
	protected FrameList tiles = TILES_EDEFAULT;

	/**
	 * The default value of the '{@link #getIcon() <em>Icon</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIcon()
	 * @generated
	 * @ordered
	 */
	protected static final int ICON_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getIcon() <em>Icon</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIcon()
	 * @generated
	 * @ordered
	 */
	protected int icon = ICON_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected TileGroup() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.TILE_GROUP;
	}

	/**
	 * Returns the value of the '<em><b>Name</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What the palette calls it.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Name</em>' attribute.
	 * @see #setName(String)
	 * @see org.tilewright.model.ModelPackage#getTileGroup_Name()
	 * @model default=""
	 * @generated
	 */
	public String getName() {
		return name;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.TileGroup#getName <em>Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newName the new value of the '<em>Name</em>' attribute.
	 * @see #getName()
	 * @generated
	 */
	public void setName(String newName) {
		String oldName = name;
		name = newName;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE_GROUP__NAME, oldName, name));
	}

	/**
	 * Returns the value of the '<em><b>Tiles</b></em>' attribute.
	 * The default value is <code>"0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Their addresses.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tiles</em>' attribute.
	 * @see #setTiles(FrameList)
	 * @see org.tilewright.model.ModelPackage#getTileGroup_Tiles()
	 * @model default="0" dataType="org.tilewright.model.FrameList"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public FrameList getTiles() {
		return tiles;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.TileGroup#getTiles <em>Tiles</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTiles the new value of the '<em>Tiles</em>' attribute.
	 * @see #getTiles()
	 * @generated
	 */
	public void setTiles(FrameList newTiles) {
		FrameList oldTiles = tiles;
		tiles = newTiles;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE_GROUP__TILES, oldTiles, tiles));
	}

	/**
	 * Returns the value of the '<em><b>Icon</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The address of the tile that stands for it.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Icon</em>' attribute.
	 * @see #setIcon(int)
	 * @see org.tilewright.model.ModelPackage#getTileGroup_Icon()
	 * @model annotation="range min='0' max='65535'"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public int getIcon() {
		return icon;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.TileGroup#getIcon <em>Icon</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newIcon the new value of the '<em>Icon</em>' attribute.
	 * @see #getIcon()
	 * @generated
	 */
	public void setIcon(int newIcon) {
		int oldIcon = icon;
		icon = newIcon;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE_GROUP__ICON, oldIcon, icon));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.TILE_GROUP__NAME:
				return getName();
			case ModelPackage.TILE_GROUP__TILES:
				return getTiles();
			case ModelPackage.TILE_GROUP__ICON:
				return getIcon();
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
			case ModelPackage.TILE_GROUP__NAME:
				setName((String)newValue);
				return;
			case ModelPackage.TILE_GROUP__TILES:
				setTiles((FrameList)newValue);
				return;
			case ModelPackage.TILE_GROUP__ICON:
				setIcon((Integer)newValue);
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
			case ModelPackage.TILE_GROUP__NAME:
				setName(NAME_EDEFAULT);
				return;
			case ModelPackage.TILE_GROUP__TILES:
				setTiles(TILES_EDEFAULT);
				return;
			case ModelPackage.TILE_GROUP__ICON:
				setIcon(ICON_EDEFAULT);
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
			case ModelPackage.TILE_GROUP__NAME:
				return NAME_EDEFAULT == null ? name != null : !NAME_EDEFAULT.equals(name);
			case ModelPackage.TILE_GROUP__TILES:
				return TILES_EDEFAULT == null ? tiles != null : !TILES_EDEFAULT.equals(tiles);
			case ModelPackage.TILE_GROUP__ICON:
				return icon != ICON_EDEFAULT;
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
		result.append(" (name: ");
		result.append(name);
		result.append(", tiles: ");
		result.append(tiles);
		result.append(", icon: ");
		result.append(icon);
		result.append(')');
		return result.toString();
	}

} // TileGroup
