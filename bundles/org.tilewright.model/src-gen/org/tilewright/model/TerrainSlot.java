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
 * A representation of the model object '<em><b>Terrain Slot</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * One terrain of one tileset.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.TerrainSlot#getTileset <em>Tileset</em>}</li>
 *   <li>{@link org.tilewright.model.TerrainSlot#getTerrain <em>Terrain</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getTerrainSlot()
 * @model kind="class"
 * @generated
 */
public class TerrainSlot extends MinimalEObjectImpl.Container implements EObject {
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
	 * The default value of the '{@link #getTerrain() <em>Terrain</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTerrain()
	 * @generated
	 * @ordered
	 */
	protected static final String TERRAIN_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getTerrain() <em>Terrain</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTerrain()
	 * @generated
	 * @ordered
	 */
	protected String terrain = TERRAIN_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected TerrainSlot() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.TERRAIN_SLOT;
	}

	/**
	 * Returns the value of the '<em><b>Tileset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The file.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tileset</em>' attribute.
	 * @see #setTileset(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getTerrainSlot_Tileset()
	 * @model dataType="org.tilewright.model.AssetPath" required="true"
	 * @generated
	 */
	public AssetPath getTileset() {
		return tileset;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.TerrainSlot#getTileset <em>Tileset</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TERRAIN_SLOT__TILESET, oldTileset, tileset));
	}

	/**
	 * Returns the value of the '<em><b>Terrain</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The terrain's id.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Terrain</em>' attribute.
	 * @see #setTerrain(String)
	 * @see org.tilewright.model.ModelPackage#getTerrainSlot_Terrain()
	 * @model required="true"
	 * @generated
	 */
	public String getTerrain() {
		return terrain;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.TerrainSlot#getTerrain <em>Terrain</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTerrain the new value of the '<em>Terrain</em>' attribute.
	 * @see #getTerrain()
	 * @generated
	 */
	public void setTerrain(String newTerrain) {
		String oldTerrain = terrain;
		terrain = newTerrain;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TERRAIN_SLOT__TERRAIN, oldTerrain, terrain));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.TERRAIN_SLOT__TILESET:
				return getTileset();
			case ModelPackage.TERRAIN_SLOT__TERRAIN:
				return getTerrain();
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
			case ModelPackage.TERRAIN_SLOT__TILESET:
				setTileset((AssetPath)newValue);
				return;
			case ModelPackage.TERRAIN_SLOT__TERRAIN:
				setTerrain((String)newValue);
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
			case ModelPackage.TERRAIN_SLOT__TILESET:
				setTileset(TILESET_EDEFAULT);
				return;
			case ModelPackage.TERRAIN_SLOT__TERRAIN:
				setTerrain(TERRAIN_EDEFAULT);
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
			case ModelPackage.TERRAIN_SLOT__TILESET:
				return TILESET_EDEFAULT == null ? tileset != null : !TILESET_EDEFAULT.equals(tileset);
			case ModelPackage.TERRAIN_SLOT__TERRAIN:
				return TERRAIN_EDEFAULT == null ? terrain != null : !TERRAIN_EDEFAULT.equals(terrain);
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
		result.append(", terrain: ");
		result.append(terrain);
		result.append(')');
		return result.toString();
	}

} // TerrainSlot
