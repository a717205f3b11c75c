/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

import org.tilewright.model.values.AssetPath;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Slot</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * One sheet of one tileset.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Slot#getTileset <em>Tileset</em>}</li>
 *   <li>{@link org.tilewright.model.Slot#getSheet <em>Sheet</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getSlot()
 * @model kind="class"
 * @generated
 */
public class Slot extends MinimalEObjectImpl.Container implements EObject {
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
	 * The default value of the '{@link #getSheet() <em>Sheet</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheet()
	 * @generated
	 * @ordered
	 */
	protected static final String SHEET_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getSheet() <em>Sheet</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheet()
	 * @generated
	 * @ordered
	 */
	protected String sheet = SHEET_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Slot() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.SLOT;
	}

	/**
	 * Returns the value of the '<em><b>Tileset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Tileset</em>' attribute.
	 * @see #setTileset(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getSlot_Tileset()
	 * @model dataType="org.tilewright.model.AssetPath" required="true"
	 * @generated
	 */
	public AssetPath getTileset() {
		return tileset;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Slot#getTileset <em>Tileset</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SLOT__TILESET, oldTileset, tileset));
	}

	/**
	 * Returns the value of the '<em><b>Sheet</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The sheet's id.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Sheet</em>' attribute.
	 * @see #setSheet(String)
	 * @see org.tilewright.model.ModelPackage#getSlot_Sheet()
	 * @model required="true"
	 * @generated
	 */
	public String getSheet() {
		return sheet;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Slot#getSheet <em>Sheet</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSheet the new value of the '<em>Sheet</em>' attribute.
	 * @see #getSheet()
	 * @generated
	 */
	public void setSheet(String newSheet) {
		String oldSheet = sheet;
		sheet = newSheet;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SLOT__SHEET, oldSheet, sheet));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.SLOT__TILESET:
				return getTileset();
			case ModelPackage.SLOT__SHEET:
				return getSheet();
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
			case ModelPackage.SLOT__TILESET:
				setTileset((AssetPath)newValue);
				return;
			case ModelPackage.SLOT__SHEET:
				setSheet((String)newValue);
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
			case ModelPackage.SLOT__TILESET:
				setTileset(TILESET_EDEFAULT);
				return;
			case ModelPackage.SLOT__SHEET:
				setSheet(SHEET_EDEFAULT);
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
			case ModelPackage.SLOT__TILESET:
				return TILESET_EDEFAULT == null ? tileset != null : !TILESET_EDEFAULT.equals(tileset);
			case ModelPackage.SLOT__SHEET:
				return SHEET_EDEFAULT == null ? sheet != null : !SHEET_EDEFAULT.equals(sheet);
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
		result.append(", sheet: ");
		result.append(sheet);
		result.append(')');
		return result.toString();
	}

} // Slot
