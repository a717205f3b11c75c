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
 * A representation of the model object '<em><b>Material</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * The picture that a sprite, a repeating image or a layer without a tileset draws.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Material#getTexture <em>Texture</em>}</li>
 *   <li>{@link org.tilewright.model.Material#getColumns <em>Columns</em>}</li>
 *   <li>{@link org.tilewright.model.Material#getRows <em>Rows</em>}</li>
 *   <li>{@link org.tilewright.model.Material#isSmooth <em>Smooth</em>}</li>
 *   <li>{@link org.tilewright.model.Material#isLit <em>Lit</em>}</li>
 *   <li>{@link org.tilewright.model.Material#getShader <em>Shader</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getMaterial()
 * @model kind="class"
 * @generated
 */
public class Material extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getTexture() <em>Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTexture()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath TEXTURE_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getTexture() <em>Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTexture()
	 * @generated
	 * @ordered
	 */
	protected AssetPath texture = TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getColumns() <em>Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColumns()
	 * @generated
	 * @ordered
	 */
	protected static final int COLUMNS_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getColumns() <em>Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColumns()
	 * @generated
	 * @ordered
	 */
	protected int columns = COLUMNS_EDEFAULT;

	/**
	 * The default value of the '{@link #getRows() <em>Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRows()
	 * @generated
	 * @ordered
	 */
	protected static final int ROWS_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getRows() <em>Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRows()
	 * @generated
	 * @ordered
	 */
	protected int rows = ROWS_EDEFAULT;

	/**
	 * The default value of the '{@link #isSmooth() <em>Smooth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSmooth()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SMOOTH_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isSmooth() <em>Smooth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSmooth()
	 * @generated
	 * @ordered
	 */
	protected boolean smooth = SMOOTH_EDEFAULT;

	/**
	 * The default value of the '{@link #isLit() <em>Lit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLit()
	 * @generated
	 * @ordered
	 */
	protected static final boolean LIT_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isLit() <em>Lit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLit()
	 * @generated
	 * @ordered
	 */
	protected boolean lit = LIT_EDEFAULT;

	/**
	 * The default value of the '{@link #getShader() <em>Shader</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShader()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath SHADER_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getShader() <em>Shader</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShader()
	 * @generated
	 * @ordered
	 */
	protected AssetPath shader = SHADER_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Material() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.MATERIAL;
	}

	/**
	 * Returns the value of the '<em><b>Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The image, or null.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Texture</em>' attribute.
	 * @see #setTexture(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getMaterial_Texture()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='png jpg jpeg gif bmp svg aseprite ase'"
	 * @generated
	 */
	public AssetPath getTexture() {
		return texture;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Material#getTexture <em>Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTexture the new value of the '<em>Texture</em>' attribute.
	 * @see #getTexture()
	 * @generated
	 */
	public void setTexture(AssetPath newTexture) {
		AssetPath oldTexture = texture;
		texture = newTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.MATERIAL__TEXTURE, oldTexture, texture));
	}

	/**
	 * Returns the value of the '<em><b>Columns</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Cuts the texture into equal cells. With 0, the image's own cut is used.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Columns</em>' attribute.
	 * @see #setColumns(int)
	 * @see org.tilewright.model.ModelPackage#getMaterial_Columns()
	 * @model annotation="range min='0' max='256'"
	 * @generated
	 */
	public int getColumns() {
		return columns;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Material#getColumns <em>Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColumns the new value of the '<em>Columns</em>' attribute.
	 * @see #getColumns()
	 * @generated
	 */
	public void setColumns(int newColumns) {
		int oldColumns = columns;
		columns = newColumns;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.MATERIAL__COLUMNS, oldColumns, columns));
	}

	/**
	 * Returns the value of the '<em><b>Rows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How many rows of frames the image is cut into.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Rows</em>' attribute.
	 * @see #setRows(int)
	 * @see org.tilewright.model.ModelPackage#getMaterial_Rows()
	 * @model annotation="range min='0' max='256'"
	 * @generated
	 */
	public int getRows() {
		return rows;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Material#getRows <em>Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRows the new value of the '<em>Rows</em>' attribute.
	 * @see #getRows()
	 * @generated
	 */
	public void setRows(int newRows) {
		int oldRows = rows;
		rows = newRows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.MATERIAL__ROWS, oldRows, rows));
	}

	/**
	 * Returns the value of the '<em><b>Smooth</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Blends pixels when enlarged, instead of keeping them sharp.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Smooth</em>' attribute.
	 * @see #setSmooth(boolean)
	 * @see org.tilewright.model.ModelPackage#getMaterial_Smooth()
	 * @model
	 * @generated
	 */
	public boolean isSmooth() {
		return smooth;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Material#isSmooth <em>Smooth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSmooth the new value of the '<em>Smooth</em>' attribute.
	 * @see #isSmooth()
	 * @generated
	 */
	public void setSmooth(boolean newSmooth) {
		boolean oldSmooth = smooth;
		smooth = newSmooth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.MATERIAL__SMOOTH, oldSmooth, smooth));
	}

	/**
	 * Returns the value of the '<em><b>Lit</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Takes the scene's ambient colour and its lights. Otherwise the art shows as it is.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Lit</em>' attribute.
	 * @see #setLit(boolean)
	 * @see org.tilewright.model.ModelPackage#getMaterial_Lit()
	 * @model
	 * @generated
	 */
	public boolean isLit() {
		return lit;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Material#isLit <em>Lit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLit the new value of the '<em>Lit</em>' attribute.
	 * @see #isLit()
	 * @generated
	 */
	public void setLit(boolean newLit) {
		boolean oldLit = lit;
		lit = newLit;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.MATERIAL__LIT, oldLit, lit));
	}

	/**
	 * Returns the value of the '<em><b>Shader</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A GLSL fragment shader that colours the art, or null.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Shader</em>' attribute.
	 * @see #setShader(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getMaterial_Shader()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='frag glsl'"
	 * @generated
	 */
	public AssetPath getShader() {
		return shader;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Material#getShader <em>Shader</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShader the new value of the '<em>Shader</em>' attribute.
	 * @see #getShader()
	 * @generated
	 */
	public void setShader(AssetPath newShader) {
		AssetPath oldShader = shader;
		shader = newShader;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.MATERIAL__SHADER, oldShader, shader));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.MATERIAL__TEXTURE:
				return getTexture();
			case ModelPackage.MATERIAL__COLUMNS:
				return getColumns();
			case ModelPackage.MATERIAL__ROWS:
				return getRows();
			case ModelPackage.MATERIAL__SMOOTH:
				return isSmooth();
			case ModelPackage.MATERIAL__LIT:
				return isLit();
			case ModelPackage.MATERIAL__SHADER:
				return getShader();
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
			case ModelPackage.MATERIAL__TEXTURE:
				setTexture((AssetPath)newValue);
				return;
			case ModelPackage.MATERIAL__COLUMNS:
				setColumns((Integer)newValue);
				return;
			case ModelPackage.MATERIAL__ROWS:
				setRows((Integer)newValue);
				return;
			case ModelPackage.MATERIAL__SMOOTH:
				setSmooth((Boolean)newValue);
				return;
			case ModelPackage.MATERIAL__LIT:
				setLit((Boolean)newValue);
				return;
			case ModelPackage.MATERIAL__SHADER:
				setShader((AssetPath)newValue);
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
			case ModelPackage.MATERIAL__TEXTURE:
				setTexture(TEXTURE_EDEFAULT);
				return;
			case ModelPackage.MATERIAL__COLUMNS:
				setColumns(COLUMNS_EDEFAULT);
				return;
			case ModelPackage.MATERIAL__ROWS:
				setRows(ROWS_EDEFAULT);
				return;
			case ModelPackage.MATERIAL__SMOOTH:
				setSmooth(SMOOTH_EDEFAULT);
				return;
			case ModelPackage.MATERIAL__LIT:
				setLit(LIT_EDEFAULT);
				return;
			case ModelPackage.MATERIAL__SHADER:
				setShader(SHADER_EDEFAULT);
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
			case ModelPackage.MATERIAL__TEXTURE:
				return TEXTURE_EDEFAULT == null ? texture != null : !TEXTURE_EDEFAULT.equals(texture);
			case ModelPackage.MATERIAL__COLUMNS:
				return columns != COLUMNS_EDEFAULT;
			case ModelPackage.MATERIAL__ROWS:
				return rows != ROWS_EDEFAULT;
			case ModelPackage.MATERIAL__SMOOTH:
				return smooth != SMOOTH_EDEFAULT;
			case ModelPackage.MATERIAL__LIT:
				return lit != LIT_EDEFAULT;
			case ModelPackage.MATERIAL__SHADER:
				return SHADER_EDEFAULT == null ? shader != null : !SHADER_EDEFAULT.equals(shader);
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
		result.append(" (texture: ");
		result.append(texture);
		result.append(", columns: ");
		result.append(columns);
		result.append(", rows: ");
		result.append(rows);
		result.append(", smooth: ");
		result.append(smooth);
		result.append(", lit: ");
		result.append(lit);
		result.append(", shader: ");
		result.append(shader);
		result.append(')');
		return result.toString();
	}

} // Material
