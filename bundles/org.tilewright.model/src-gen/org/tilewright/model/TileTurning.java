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
 * A representation of the model object '<em><b>Tile Turning</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * The ways that a terrain may place its tiles besides upright, so that one tile draws several shapes.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.TileTurning#isMayFlipX <em>May Flip X</em>}</li>
 *   <li>{@link org.tilewright.model.TileTurning#isMayFlipY <em>May Flip Y</em>}</li>
 *   <li>{@link org.tilewright.model.TileTurning#isMayTurn <em>May Turn</em>}</li>
 *   <li>{@link org.tilewright.model.TileTurning#isPreferUpright <em>Prefer Upright</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getTileTurning()
 * @model kind="class"
 * @generated
 */
public class TileTurning extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #isMayFlipX() <em>May Flip X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isMayFlipX()
	 * @generated
	 * @ordered
	 */
	protected static final boolean MAY_FLIP_X_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isMayFlipX() <em>May Flip X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isMayFlipX()
	 * @generated
	 * @ordered
	 */
	protected boolean mayFlipX = MAY_FLIP_X_EDEFAULT;

	/**
	 * The default value of the '{@link #isMayFlipY() <em>May Flip Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isMayFlipY()
	 * @generated
	 * @ordered
	 */
	protected static final boolean MAY_FLIP_Y_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isMayFlipY() <em>May Flip Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isMayFlipY()
	 * @generated
	 * @ordered
	 */
	protected boolean mayFlipY = MAY_FLIP_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #isMayTurn() <em>May Turn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isMayTurn()
	 * @generated
	 * @ordered
	 */
	protected static final boolean MAY_TURN_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isMayTurn() <em>May Turn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isMayTurn()
	 * @generated
	 * @ordered
	 */
	protected boolean mayTurn = MAY_TURN_EDEFAULT;

	/**
	 * The default value of the '{@link #isPreferUpright() <em>Prefer Upright</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isPreferUpright()
	 * @generated
	 * @ordered
	 */
	protected static final boolean PREFER_UPRIGHT_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isPreferUpright() <em>Prefer Upright</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isPreferUpright()
	 * @generated
	 * @ordered
	 */
	protected boolean preferUpright = PREFER_UPRIGHT_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected TileTurning() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.TILE_TURNING;
	}

	/**
	 * Returns the value of the '<em><b>May Flip X</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Its tiles may be mirrored left to right.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>May Flip X</em>' attribute.
	 * @see #setMayFlipX(boolean)
	 * @see org.tilewright.model.ModelPackage#getTileTurning_MayFlipX()
	 * @model default="true"
	 * @generated
	 */
	public boolean isMayFlipX() {
		return mayFlipX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.TileTurning#isMayFlipX <em>May Flip X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMayFlipX the new value of the '<em>May Flip X</em>' attribute.
	 * @see #isMayFlipX()
	 * @generated
	 */
	public void setMayFlipX(boolean newMayFlipX) {
		boolean oldMayFlipX = mayFlipX;
		mayFlipX = newMayFlipX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE_TURNING__MAY_FLIP_X, oldMayFlipX, mayFlipX));
	}

	/**
	 * Returns the value of the '<em><b>May Flip Y</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Its tiles may be mirrored top to bottom.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>May Flip Y</em>' attribute.
	 * @see #setMayFlipY(boolean)
	 * @see org.tilewright.model.ModelPackage#getTileTurning_MayFlipY()
	 * @model default="true"
	 * @generated
	 */
	public boolean isMayFlipY() {
		return mayFlipY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.TileTurning#isMayFlipY <em>May Flip Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMayFlipY the new value of the '<em>May Flip Y</em>' attribute.
	 * @see #isMayFlipY()
	 * @generated
	 */
	public void setMayFlipY(boolean newMayFlipY) {
		boolean oldMayFlipY = mayFlipY;
		mayFlipY = newMayFlipY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE_TURNING__MAY_FLIP_Y, oldMayFlipY, mayFlipY));
	}

	/**
	 * Returns the value of the '<em><b>May Turn</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Its tiles may be turned.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>May Turn</em>' attribute.
	 * @see #setMayTurn(boolean)
	 * @see org.tilewright.model.ModelPackage#getTileTurning_MayTurn()
	 * @model default="true"
	 * @generated
	 */
	public boolean isMayTurn() {
		return mayTurn;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.TileTurning#isMayTurn <em>May Turn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMayTurn the new value of the '<em>May Turn</em>' attribute.
	 * @see #isMayTurn()
	 * @generated
	 */
	public void setMayTurn(boolean newMayTurn) {
		boolean oldMayTurn = mayTurn;
		mayTurn = newMayTurn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE_TURNING__MAY_TURN, oldMayTurn, mayTurn));
	}

	/**
	 * Returns the value of the '<em><b>Prefer Upright</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A tile is mirrored or turned only where no upright one fits.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Prefer Upright</em>' attribute.
	 * @see #setPreferUpright(boolean)
	 * @see org.tilewright.model.ModelPackage#getTileTurning_PreferUpright()
	 * @model default="true"
	 * @generated
	 */
	public boolean isPreferUpright() {
		return preferUpright;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.TileTurning#isPreferUpright <em>Prefer Upright</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPreferUpright the new value of the '<em>Prefer Upright</em>' attribute.
	 * @see #isPreferUpright()
	 * @generated
	 */
	public void setPreferUpright(boolean newPreferUpright) {
		boolean oldPreferUpright = preferUpright;
		preferUpright = newPreferUpright;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE_TURNING__PREFER_UPRIGHT, oldPreferUpright, preferUpright));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.TILE_TURNING__MAY_FLIP_X:
				return isMayFlipX();
			case ModelPackage.TILE_TURNING__MAY_FLIP_Y:
				return isMayFlipY();
			case ModelPackage.TILE_TURNING__MAY_TURN:
				return isMayTurn();
			case ModelPackage.TILE_TURNING__PREFER_UPRIGHT:
				return isPreferUpright();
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
			case ModelPackage.TILE_TURNING__MAY_FLIP_X:
				setMayFlipX((Boolean)newValue);
				return;
			case ModelPackage.TILE_TURNING__MAY_FLIP_Y:
				setMayFlipY((Boolean)newValue);
				return;
			case ModelPackage.TILE_TURNING__MAY_TURN:
				setMayTurn((Boolean)newValue);
				return;
			case ModelPackage.TILE_TURNING__PREFER_UPRIGHT:
				setPreferUpright((Boolean)newValue);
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
			case ModelPackage.TILE_TURNING__MAY_FLIP_X:
				setMayFlipX(MAY_FLIP_X_EDEFAULT);
				return;
			case ModelPackage.TILE_TURNING__MAY_FLIP_Y:
				setMayFlipY(MAY_FLIP_Y_EDEFAULT);
				return;
			case ModelPackage.TILE_TURNING__MAY_TURN:
				setMayTurn(MAY_TURN_EDEFAULT);
				return;
			case ModelPackage.TILE_TURNING__PREFER_UPRIGHT:
				setPreferUpright(PREFER_UPRIGHT_EDEFAULT);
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
			case ModelPackage.TILE_TURNING__MAY_FLIP_X:
				return mayFlipX != MAY_FLIP_X_EDEFAULT;
			case ModelPackage.TILE_TURNING__MAY_FLIP_Y:
				return mayFlipY != MAY_FLIP_Y_EDEFAULT;
			case ModelPackage.TILE_TURNING__MAY_TURN:
				return mayTurn != MAY_TURN_EDEFAULT;
			case ModelPackage.TILE_TURNING__PREFER_UPRIGHT:
				return preferUpright != PREFER_UPRIGHT_EDEFAULT;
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
		result.append(" (mayFlipX: ");
		result.append(mayFlipX);
		result.append(", mayFlipY: ");
		result.append(mayFlipY);
		result.append(", mayTurn: ");
		result.append(mayTurn);
		result.append(", preferUpright: ");
		result.append(preferUpright);
		result.append(')');
		return result.toString();
	}

} // TileTurning
