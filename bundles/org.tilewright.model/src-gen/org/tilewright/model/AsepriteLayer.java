/**
 */
package org.tilewright.model;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.eclipse.emf.ecore.util.EDataTypeEList;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Aseprite Layer</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Makes the node show one layer of the Aseprite file of a node above it.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.AsepriteLayer#getLayer <em>Layer</em>}</li>
 *   <li>{@link org.tilewright.model.AsepriteLayer#getFileCells <em>File Cells</em>}</li>
 *   <li>{@link org.tilewright.model.AsepriteLayer#getSeen <em>Seen</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getAsepriteLayer()
 * @model kind="class"
 * @generated
 */
public class AsepriteLayer extends Component {
	/**
	 * The default value of the '{@link #getLayer() <em>Layer</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLayer()
	 * @generated
	 * @ordered
	 */
	protected static final String LAYER_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getLayer() <em>Layer</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLayer()
	 * @generated
	 * @ordered
	 */
	protected String layer = LAYER_EDEFAULT;

	/**
	 * The default value of the '{@link #getFileCells() <em>File Cells</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFileCells()
	 * @generated
	 * @ordered
	 */
	protected static final String FILE_CELLS_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFileCells() <em>File Cells</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFileCells()
	 * @generated
	 * @ordered
	 */
	protected String fileCells = FILE_CELLS_EDEFAULT;

	/**
	 * The cached value of the '{@link #getSeen() <em>Seen</em>}' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSeen()
	 * @generated
	 * @ordered
	 */
	protected EList<String> seen;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected AsepriteLayer() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.ASEPRITE_LAYER;
	}

	/**
	 * Returns the value of the '<em><b>Layer</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The layer's kind, and its name after those of its groups.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Layer</em>' attribute.
	 * @see #setLayer(String)
	 * @see org.tilewright.model.ModelPackage#getAsepriteLayer_Layer()
	 * @model default=""
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public String getLayer() {
		return layer;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.AsepriteLayer#getLayer <em>Layer</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLayer the new value of the '<em>Layer</em>' attribute.
	 * @see #getLayer()
	 * @generated
	 */
	public void setLayer(String newLayer) {
		String oldLayer = layer;
		layer = newLayer;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ASEPRITE_LAYER__LAYER, oldLayer, layer));
	}

	/**
	 * Returns the value of the '<em><b>File Cells</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A fingerprint of the cells as they last came from the file. Any others have been painted here.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>File Cells</em>' attribute.
	 * @see #setFileCells(String)
	 * @see org.tilewright.model.ModelPackage#getAsepriteLayer_FileCells()
	 * @model default=""
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public String getFileCells() {
		return fileCells;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.AsepriteLayer#getFileCells <em>File Cells</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFileCells the new value of the '<em>File Cells</em>' attribute.
	 * @see #getFileCells()
	 * @generated
	 */
	public void setFileCells(String newFileCells) {
		String oldFileCells = fileCells;
		fileCells = newFileCells;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ASEPRITE_LAYER__FILE_CELLS, oldFileCells, fileCells));
	}

	/**
	 * Returns the value of the '<em><b>Seen</b></em>' attribute list.
	 * The list contents are of type {@link java.lang.String}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A fingerprint of each value as it last came from the file, and its name.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Seen</em>' attribute list.
	 * @see org.tilewright.model.ModelPackage#getAsepriteLayer_Seen()
	 * @model unique="false"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public EList<String> getSeen() {
		if (seen == null) {
			seen = new EDataTypeEList<String>(String.class, this, ModelPackage.ASEPRITE_LAYER__SEEN);
		}
		return seen;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.ASEPRITE_LAYER__LAYER:
				return getLayer();
			case ModelPackage.ASEPRITE_LAYER__FILE_CELLS:
				return getFileCells();
			case ModelPackage.ASEPRITE_LAYER__SEEN:
				return getSeen();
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
			case ModelPackage.ASEPRITE_LAYER__LAYER:
				setLayer((String)newValue);
				return;
			case ModelPackage.ASEPRITE_LAYER__FILE_CELLS:
				setFileCells((String)newValue);
				return;
			case ModelPackage.ASEPRITE_LAYER__SEEN:
				getSeen().clear();
				getSeen().addAll((Collection<? extends String>)newValue);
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
			case ModelPackage.ASEPRITE_LAYER__LAYER:
				setLayer(LAYER_EDEFAULT);
				return;
			case ModelPackage.ASEPRITE_LAYER__FILE_CELLS:
				setFileCells(FILE_CELLS_EDEFAULT);
				return;
			case ModelPackage.ASEPRITE_LAYER__SEEN:
				getSeen().clear();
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
			case ModelPackage.ASEPRITE_LAYER__LAYER:
				return LAYER_EDEFAULT == null ? layer != null : !LAYER_EDEFAULT.equals(layer);
			case ModelPackage.ASEPRITE_LAYER__FILE_CELLS:
				return FILE_CELLS_EDEFAULT == null ? fileCells != null : !FILE_CELLS_EDEFAULT.equals(fileCells);
			case ModelPackage.ASEPRITE_LAYER__SEEN:
				return seen != null && !seen.isEmpty();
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
		result.append(" (layer: ");
		result.append(layer);
		result.append(", fileCells: ");
		result.append(fileCells);
		result.append(", seen: ");
		result.append(seen);
		result.append(')');
		return result.toString();
	}

} // AsepriteLayer
