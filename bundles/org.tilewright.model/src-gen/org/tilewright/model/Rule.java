/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Rule</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A tile and a neighbourhood that it fits. The bits are 1 for north, 2 for north-east, and so on clockwise.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Rule#getMask <em>Mask</em>}</li>
 *   <li>{@link org.tilewright.model.Rule#getIgnore <em>Ignore</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getRule()
 * @model kind="class"
 * @generated
 */
public class Rule extends TileUse {
	/**
	 * The default value of the '{@link #getMask() <em>Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMask()
	 * @generated
	 * @ordered
	 */
	protected static final int MASK_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getMask() <em>Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMask()
	 * @generated
	 * @ordered
	 */
	protected int mask = MASK_EDEFAULT;

	/**
	 * The default value of the '{@link #getIgnore() <em>Ignore</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIgnore()
	 * @generated
	 * @ordered
	 */
	protected static final int IGNORE_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getIgnore() <em>Ignore</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIgnore()
	 * @generated
	 * @ordered
	 */
	protected int ignore = IGNORE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Rule() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.RULE;
	}

	/**
	 * Returns the value of the '<em><b>Mask</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The neighbours that must be more of the terrain. The others must not be.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Mask</em>' attribute.
	 * @see #setMask(int)
	 * @see org.tilewright.model.ModelPackage#getRule_Mask()
	 * @model required="true"
	 *        annotation="range min='0' max='255'"
	 * @generated
	 */
	public int getMask() {
		return mask;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Rule#getMask <em>Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMask the new value of the '<em>Mask</em>' attribute.
	 * @see #getMask()
	 * @generated
	 */
	public void setMask(int newMask) {
		int oldMask = mask;
		mask = newMask;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RULE__MASK, oldMask, mask));
	}

	/**
	 * Returns the value of the '<em><b>Ignore</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The neighbours that do not matter.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Ignore</em>' attribute.
	 * @see #setIgnore(int)
	 * @see org.tilewright.model.ModelPackage#getRule_Ignore()
	 * @model annotation="range min='0' max='255'"
	 * @generated
	 */
	public int getIgnore() {
		return ignore;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Rule#getIgnore <em>Ignore</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newIgnore the new value of the '<em>Ignore</em>' attribute.
	 * @see #getIgnore()
	 * @generated
	 */
	public void setIgnore(int newIgnore) {
		int oldIgnore = ignore;
		ignore = newIgnore;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RULE__IGNORE, oldIgnore, ignore));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.RULE__MASK:
				return getMask();
			case ModelPackage.RULE__IGNORE:
				return getIgnore();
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
			case ModelPackage.RULE__MASK:
				setMask((Integer)newValue);
				return;
			case ModelPackage.RULE__IGNORE:
				setIgnore((Integer)newValue);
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
			case ModelPackage.RULE__MASK:
				setMask(MASK_EDEFAULT);
				return;
			case ModelPackage.RULE__IGNORE:
				setIgnore(IGNORE_EDEFAULT);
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
			case ModelPackage.RULE__MASK:
				return mask != MASK_EDEFAULT;
			case ModelPackage.RULE__IGNORE:
				return ignore != IGNORE_EDEFAULT;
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
		result.append(" (mask: ");
		result.append(mask);
		result.append(", ignore: ");
		result.append(ignore);
		result.append(')');
		return result.toString();
	}

} // Rule
