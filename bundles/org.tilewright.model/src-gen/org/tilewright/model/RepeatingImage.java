/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Repeating Image</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * The node's material, with its top-left corner on the node, repeated without end.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.RepeatingImage#isRepeatX <em>Repeat X</em>}</li>
 *   <li>{@link org.tilewright.model.RepeatingImage#isRepeatY <em>Repeat Y</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getRepeatingImage()
 * @model kind="class"
 * @generated
 */
public class RepeatingImage extends Component {
	/**
	 * The default value of the '{@link #isRepeatX() <em>Repeat X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isRepeatX()
	 * @generated
	 * @ordered
	 */
	protected static final boolean REPEAT_X_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isRepeatX() <em>Repeat X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isRepeatX()
	 * @generated
	 * @ordered
	 */
	protected boolean repeatX = REPEAT_X_EDEFAULT;

	/**
	 * The default value of the '{@link #isRepeatY() <em>Repeat Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isRepeatY()
	 * @generated
	 * @ordered
	 */
	protected static final boolean REPEAT_Y_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isRepeatY() <em>Repeat Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isRepeatY()
	 * @generated
	 * @ordered
	 */
	protected boolean repeatY = REPEAT_Y_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected RepeatingImage() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.REPEATING_IMAGE;
	}

	/**
	 * Returns the value of the '<em><b>Repeat X</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Repeat X</em>' attribute.
	 * @see #setRepeatX(boolean)
	 * @see org.tilewright.model.ModelPackage#getRepeatingImage_RepeatX()
	 * @model default="true"
	 * @generated
	 */
	public boolean isRepeatX() {
		return repeatX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RepeatingImage#isRepeatX <em>Repeat X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRepeatX the new value of the '<em>Repeat X</em>' attribute.
	 * @see #isRepeatX()
	 * @generated
	 */
	public void setRepeatX(boolean newRepeatX) {
		boolean oldRepeatX = repeatX;
		repeatX = newRepeatX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.REPEATING_IMAGE__REPEAT_X, oldRepeatX, repeatX));
	}

	/**
	 * Returns the value of the '<em><b>Repeat Y</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Repeat Y</em>' attribute.
	 * @see #setRepeatY(boolean)
	 * @see org.tilewright.model.ModelPackage#getRepeatingImage_RepeatY()
	 * @model default="true"
	 * @generated
	 */
	public boolean isRepeatY() {
		return repeatY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RepeatingImage#isRepeatY <em>Repeat Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRepeatY the new value of the '<em>Repeat Y</em>' attribute.
	 * @see #isRepeatY()
	 * @generated
	 */
	public void setRepeatY(boolean newRepeatY) {
		boolean oldRepeatY = repeatY;
		repeatY = newRepeatY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.REPEATING_IMAGE__REPEAT_Y, oldRepeatY, repeatY));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.REPEATING_IMAGE__REPEAT_X:
				return isRepeatX();
			case ModelPackage.REPEATING_IMAGE__REPEAT_Y:
				return isRepeatY();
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
			case ModelPackage.REPEATING_IMAGE__REPEAT_X:
				setRepeatX((Boolean)newValue);
				return;
			case ModelPackage.REPEATING_IMAGE__REPEAT_Y:
				setRepeatY((Boolean)newValue);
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
			case ModelPackage.REPEATING_IMAGE__REPEAT_X:
				setRepeatX(REPEAT_X_EDEFAULT);
				return;
			case ModelPackage.REPEATING_IMAGE__REPEAT_Y:
				setRepeatY(REPEAT_Y_EDEFAULT);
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
			case ModelPackage.REPEATING_IMAGE__REPEAT_X:
				return repeatX != REPEAT_X_EDEFAULT;
			case ModelPackage.REPEATING_IMAGE__REPEAT_Y:
				return repeatY != REPEAT_Y_EDEFAULT;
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
		result.append(" (repeatX: ");
		result.append(repeatX);
		result.append(", repeatY: ");
		result.append(repeatY);
		result.append(')');
		return result.toString();
	}

} // RepeatingImage
