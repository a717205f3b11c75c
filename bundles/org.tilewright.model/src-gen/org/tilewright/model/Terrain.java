/**
 */
package org.tilewright.model;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.eclipse.emf.ecore.util.EDataTypeUniqueEList;
import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

import org.tilewright.model.values.Rgba;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Terrain</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Something that is painted, and picks its own tiles by what is around each cell.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Terrain#getColor <em>Color</em>}</li>
 *   <li>{@link org.tilewright.model.Terrain#isJoinsEmpty <em>Joins Empty</em>}</li>
 *   <li>{@link org.tilewright.model.Terrain#getJoins <em>Joins</em>}</li>
 *   <li>{@link org.tilewright.model.Terrain#getProperties <em>Properties</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getTerrain()
 * @model kind="class" abstract="true"
 * @generated
 */
public abstract class Terrain extends TilesetPart {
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
	 * The cached value of the '{@link #getProperties() <em>Properties</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getProperties()
	 * @generated
	 * @ordered
	 */
	protected EList<Property> properties;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Terrain() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.TERRAIN;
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
	 * @see org.tilewright.model.ModelPackage#getTerrain_Color()
	 * @model default="#5fb760" dataType="org.tilewright.model.Rgba"
	 * @generated
	 */
	public Rgba getColor() {
		return color;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Terrain#getColor <em>Color</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TERRAIN__COLOR, oldColor, color));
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
	 * @see org.tilewright.model.ModelPackage#getTerrain_JoinsEmpty()
	 * @model
	 * @generated
	 */
	public boolean isJoinsEmpty() {
		return joinsEmpty;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Terrain#isJoinsEmpty <em>Joins Empty</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TERRAIN__JOINS_EMPTY, oldJoinsEmpty, joinsEmpty));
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
	 * @see org.tilewright.model.ModelPackage#getTerrain_Joins()
	 * @model annotation="form hidden='true'"
	 * @generated
	 */
	public EList<String> getJoins() {
		if (joins == null) {
			joins = new EDataTypeUniqueEList<String>(String.class, this, ModelPackage.TERRAIN__JOINS);
		}
		return joins;
	}

	/**
	 * Returns the value of the '<em><b>Properties</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Property}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What the cells of it have, unless they or their tiles have their own of that name.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Properties</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getTerrain_Properties()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Property> getProperties() {
		if (properties == null) {
			properties = new EObjectContainmentEList<Property>(Property.class, this, ModelPackage.TERRAIN__PROPERTIES);
		}
		return properties;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.TERRAIN__PROPERTIES:
				return ((InternalEList<?>)getProperties()).basicRemove(otherEnd, msgs);
		}
		return super.eInverseRemove(otherEnd, featureID, msgs);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.TERRAIN__COLOR:
				return getColor();
			case ModelPackage.TERRAIN__JOINS_EMPTY:
				return isJoinsEmpty();
			case ModelPackage.TERRAIN__JOINS:
				return getJoins();
			case ModelPackage.TERRAIN__PROPERTIES:
				return getProperties();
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
			case ModelPackage.TERRAIN__COLOR:
				setColor((Rgba)newValue);
				return;
			case ModelPackage.TERRAIN__JOINS_EMPTY:
				setJoinsEmpty((Boolean)newValue);
				return;
			case ModelPackage.TERRAIN__JOINS:
				getJoins().clear();
				getJoins().addAll((Collection<? extends String>)newValue);
				return;
			case ModelPackage.TERRAIN__PROPERTIES:
				getProperties().clear();
				getProperties().addAll((Collection<? extends Property>)newValue);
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
			case ModelPackage.TERRAIN__COLOR:
				setColor(COLOR_EDEFAULT);
				return;
			case ModelPackage.TERRAIN__JOINS_EMPTY:
				setJoinsEmpty(JOINS_EMPTY_EDEFAULT);
				return;
			case ModelPackage.TERRAIN__JOINS:
				getJoins().clear();
				return;
			case ModelPackage.TERRAIN__PROPERTIES:
				getProperties().clear();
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
			case ModelPackage.TERRAIN__COLOR:
				return COLOR_EDEFAULT == null ? color != null : !COLOR_EDEFAULT.equals(color);
			case ModelPackage.TERRAIN__JOINS_EMPTY:
				return joinsEmpty != JOINS_EMPTY_EDEFAULT;
			case ModelPackage.TERRAIN__JOINS:
				return joins != null && !joins.isEmpty();
			case ModelPackage.TERRAIN__PROPERTIES:
				return properties != null && !properties.isEmpty();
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

} // Terrain
