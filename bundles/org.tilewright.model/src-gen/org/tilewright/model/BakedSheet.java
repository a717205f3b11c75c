/**
 */
package org.tilewright.model;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.eclipse.emf.ecore.util.EDataTypeUniqueEList;

import org.tilewright.model.values.Rgba;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Baked Sheet</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A terrain whose tiles are composed from other pictures. The settings at address 0 hold for all of them.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.BakedSheet#getColor <em>Color</em>}</li>
 *   <li>{@link org.tilewright.model.BakedSheet#isJoinsEmpty <em>Joins Empty</em>}</li>
 *   <li>{@link org.tilewright.model.BakedSheet#getJoins <em>Joins</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getBakedSheet()
 * @model kind="class" abstract="true"
 * @generated
 */
public abstract class BakedSheet extends Sheet {
	/**
	 * The default value of the '{@link #getColor() <em>Color</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColor()
	 * @generated
	 * @ordered
	 */
	protected static final Rgba COLOR_EDEFAULT = (Rgba)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getRgba(), "#5fb760");

	/**
	 * The cached value of the '{@link #getColor() <em>Color</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColor()
	 * @generated
	 * @ordered
	 */
	protected Rgba color = COLOR_EDEFAULT;

	/**
	 * The default value of the '{@link #isJoinsEmpty() <em>Joins Empty</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isJoinsEmpty()
	 * @generated
	 * @ordered
	 */
	protected static final boolean JOINS_EMPTY_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isJoinsEmpty() <em>Joins Empty</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isJoinsEmpty()
	 * @generated
	 * @ordered
	 */
	protected boolean joinsEmpty = JOINS_EMPTY_EDEFAULT;

	/**
	 * The cached value of the '{@link #getJoins() <em>Joins</em>}' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getJoins()
	 * @generated
	 * @ordered
	 */
	protected EList<String> joins;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected BakedSheet() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.BAKED_SHEET;
	}

	/**
	 * Returns the value of the '<em><b>Color</b></em>' attribute.
	 * The default value is <code>"#5fb760"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Marks it in the editor.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Color</em>' attribute.
	 * @see #setColor(Rgba)
	 * @see org.tilewright.model.ModelPackage#getBakedSheet_Color()
	 * @model default="#5fb760" dataType="org.tilewright.model.Rgba"
	 * @generated
	 */
	public Rgba getColor() {
		return color;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.BakedSheet#getColor <em>Color</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColor the new value of the '<em>Color</em>' attribute.
	 * @see #getColor()
	 * @generated
	 */
	public void setColor(Rgba newColor) {
		Rgba oldColor = color;
		color = newColor;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.BAKED_SHEET__COLOR, oldColor, color));
	}

	/**
	 * Returns the value of the '<em><b>Joins Empty</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether empty cells count as more of it.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Joins Empty</em>' attribute.
	 * @see #setJoinsEmpty(boolean)
	 * @see org.tilewright.model.ModelPackage#getBakedSheet_JoinsEmpty()
	 * @model
	 * @generated
	 */
	public boolean isJoinsEmpty() {
		return joinsEmpty;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.BakedSheet#isJoinsEmpty <em>Joins Empty</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newJoinsEmpty the new value of the '<em>Joins Empty</em>' attribute.
	 * @see #isJoinsEmpty()
	 * @generated
	 */
	public void setJoinsEmpty(boolean newJoinsEmpty) {
		boolean oldJoinsEmpty = joinsEmpty;
		joinsEmpty = newJoinsEmpty;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.BAKED_SHEET__JOINS_EMPTY, oldJoinsEmpty, joinsEmpty));
	}

	/**
	 * Returns the value of the '<em><b>Joins</b></em>' attribute list.
	 * The list contents are of type {@link java.lang.String}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The ids of the terrains that count as more of it. They need not return that.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Joins</em>' attribute list.
	 * @see org.tilewright.model.ModelPackage#getBakedSheet_Joins()
	 * @model annotation="form hidden='true'"
	 * @generated
	 */
	public EList<String> getJoins() {
		if (joins == null) {
			joins = new EDataTypeUniqueEList<String>(String.class, this, ModelPackage.BAKED_SHEET__JOINS);
		}
		return joins;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.BAKED_SHEET__COLOR:
				return getColor();
			case ModelPackage.BAKED_SHEET__JOINS_EMPTY:
				return isJoinsEmpty();
			case ModelPackage.BAKED_SHEET__JOINS:
				return getJoins();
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
			case ModelPackage.BAKED_SHEET__COLOR:
				setColor((Rgba)newValue);
				return;
			case ModelPackage.BAKED_SHEET__JOINS_EMPTY:
				setJoinsEmpty((Boolean)newValue);
				return;
			case ModelPackage.BAKED_SHEET__JOINS:
				getJoins().clear();
				getJoins().addAll((Collection<? extends String>)newValue);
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
			case ModelPackage.BAKED_SHEET__COLOR:
				setColor(COLOR_EDEFAULT);
				return;
			case ModelPackage.BAKED_SHEET__JOINS_EMPTY:
				setJoinsEmpty(JOINS_EMPTY_EDEFAULT);
				return;
			case ModelPackage.BAKED_SHEET__JOINS:
				getJoins().clear();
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
			case ModelPackage.BAKED_SHEET__COLOR:
				return COLOR_EDEFAULT == null ? color != null : !COLOR_EDEFAULT.equals(color);
			case ModelPackage.BAKED_SHEET__JOINS_EMPTY:
				return joinsEmpty != JOINS_EMPTY_EDEFAULT;
			case ModelPackage.BAKED_SHEET__JOINS:
				return joins != null && !joins.isEmpty();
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
		result.append(" (color: ");
		result.append(color);
		result.append(", joinsEmpty: ");
		result.append(joinsEmpty);
		result.append(", joins: ");
		result.append(joins);
		result.append(')');
		return result.toString();
	}

} // BakedSheet
