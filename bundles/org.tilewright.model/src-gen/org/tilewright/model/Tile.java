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
 * A representation of the model object '<em><b>Tile</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * The settings of one tile of a sheet.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Tile#getAddress <em>Address</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getPriority <em>Priority</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getSortOffset <em>Sort Offset</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getTile()
 * @model kind="class"
 * @generated
 */
public class Tile extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getAddress() <em>Address</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAddress()
	 * @generated
	 * @ordered
	 */
	protected static final int ADDRESS_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getAddress() <em>Address</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAddress()
	 * @generated
	 * @ordered
	 */
	protected int address = ADDRESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getPriority() <em>Priority</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPriority()
	 * @generated
	 * @ordered
	 */
	protected static final double PRIORITY_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getPriority() <em>Priority</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPriority()
	 * @generated
	 * @ordered
	 */
	protected double priority = PRIORITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getSortOffset() <em>Sort Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSortOffset()
	 * @generated
	 * @ordered
	 */
	protected static final int SORT_OFFSET_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getSortOffset() <em>Sort Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSortOffset()
	 * @generated
	 * @ordered
	 */
	protected int sortOffset = SORT_OFFSET_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Tile() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.TILE;
	}

	/**
	 * Returns the value of the '<em><b>Address</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * As in a cell.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Address</em>' attribute.
	 * @see #setAddress(int)
	 * @see org.tilewright.model.ModelPackage#getTile_Address()
	 * @model required="true"
	 *        annotation="range min='0' max='65535'"
	 * @generated
	 */
	public int getAddress() {
		return address;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getAddress <em>Address</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAddress the new value of the '<em>Address</em>' attribute.
	 * @see #getAddress()
	 * @generated
	 */
	public void setAddress(int newAddress) {
		int oldAddress = address;
		address = newAddress;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__ADDRESS, oldAddress, address));
	}

	/**
	 * Returns the value of the '<em><b>Priority</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Its weight when tiles are chosen at random.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Priority</em>' attribute.
	 * @see #setPriority(double)
	 * @see org.tilewright.model.ModelPackage#getTile_Priority()
	 * @model default="1"
	 *        annotation="range min='0' max='1000000'"
	 * @generated
	 */
	public double getPriority() {
		return priority;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getPriority <em>Priority</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPriority the new value of the '<em>Priority</em>' attribute.
	 * @see #getPriority()
	 * @generated
	 */
	public void setPriority(double newPriority) {
		double oldPriority = priority;
		priority = newPriority;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__PRIORITY, oldPriority, priority));
	}

	/**
	 * Returns the value of the '<em><b>Sort Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Sorts it by Y as if it stood this many rows further down.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Sort Offset</em>' attribute.
	 * @see #setSortOffset(int)
	 * @see org.tilewright.model.ModelPackage#getTile_SortOffset()
	 * @model annotation="range min='-16' max='16'"
	 * @generated
	 */
	public int getSortOffset() {
		return sortOffset;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getSortOffset <em>Sort Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSortOffset the new value of the '<em>Sort Offset</em>' attribute.
	 * @see #getSortOffset()
	 * @generated
	 */
	public void setSortOffset(int newSortOffset) {
		int oldSortOffset = sortOffset;
		sortOffset = newSortOffset;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__SORT_OFFSET, oldSortOffset, sortOffset));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.TILE__ADDRESS:
				return getAddress();
			case ModelPackage.TILE__PRIORITY:
				return getPriority();
			case ModelPackage.TILE__SORT_OFFSET:
				return getSortOffset();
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
			case ModelPackage.TILE__ADDRESS:
				setAddress((Integer)newValue);
				return;
			case ModelPackage.TILE__PRIORITY:
				setPriority((Double)newValue);
				return;
			case ModelPackage.TILE__SORT_OFFSET:
				setSortOffset((Integer)newValue);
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
			case ModelPackage.TILE__ADDRESS:
				setAddress(ADDRESS_EDEFAULT);
				return;
			case ModelPackage.TILE__PRIORITY:
				setPriority(PRIORITY_EDEFAULT);
				return;
			case ModelPackage.TILE__SORT_OFFSET:
				setSortOffset(SORT_OFFSET_EDEFAULT);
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
			case ModelPackage.TILE__ADDRESS:
				return address != ADDRESS_EDEFAULT;
			case ModelPackage.TILE__PRIORITY:
				return priority != PRIORITY_EDEFAULT;
			case ModelPackage.TILE__SORT_OFFSET:
				return sortOffset != SORT_OFFSET_EDEFAULT;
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
		result.append(" (address: ");
		result.append(address);
		result.append(", priority: ");
		result.append(priority);
		result.append(", sortOffset: ");
		result.append(sortOffset);
		result.append(')');
		return result.toString();
	}

} // Tile
