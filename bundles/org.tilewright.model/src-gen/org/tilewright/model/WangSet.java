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

import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Wang Set</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Terrains that meet, and tiles that say which of them lies at each of their sides and corners.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.WangSet#getKind <em>Kind</em>}</li>
 *   <li>{@link org.tilewright.model.WangSet#getTerrains <em>Terrains</em>}</li>
 *   <li>{@link org.tilewright.model.WangSet#getTiles <em>Tiles</em>}</li>
 *   <li>{@link org.tilewright.model.WangSet#getProperties <em>Properties</em>}</li>
 *   <li>{@link org.tilewright.model.WangSet#getFlipsAndTurns <em>Flips And Turns</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getWangSet()
 * @model kind="class"
 * @generated
 */
public class WangSet extends TilesetPart {
	/**
	 * The default value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected static final WangKind KIND_EDEFAULT = WangKind.CORNER;

	/**
	 * The cached value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected WangKind kind = KIND_EDEFAULT;

	/**
	 * The cached value of the '{@link #getTerrains() <em>Terrains</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTerrains()
	 * @generated
	 * @ordered
	 */
	protected EList<WangTerrain> terrains;

	/**
	 * The cached value of the '{@link #getTiles() <em>Tiles</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTiles()
	 * @generated
	 * @ordered
	 */
	protected EList<WangTile> tiles;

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
	 * The cached value of the '{@link #getFlipsAndTurns() <em>Flips And Turns</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFlipsAndTurns()
	 * @generated
	 * @ordered
	 */
	protected TileTurning flipsAndTurns;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected WangSet() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.WANG_SET;
	}

	/**
	 * Returns the value of the '<em><b>Kind</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.WangKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Corners are painted at the corners of cells. Edges, mixed sets and all sets of hexagons are painted by the cell.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Kind</em>' attribute.
	 * @see org.tilewright.model.WangKind
	 * @see #setKind(WangKind)
	 * @see org.tilewright.model.ModelPackage#getWangSet_Kind()
	 * @model
	 * @generated
	 */
	public WangKind getKind() {
		return kind;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.WangSet#getKind <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newKind the new value of the '<em>Kind</em>' attribute.
	 * @see org.tilewright.model.WangKind
	 * @see #getKind()
	 * @generated
	 */
	public void setKind(WangKind newKind) {
		WangKind oldKind = kind;
		kind = newKind == null ? KIND_EDEFAULT : newKind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.WANG_SET__KIND, oldKind, kind));
	}

	/**
	 * Returns the value of the '<em><b>Terrains</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.WangTerrain}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Tiles name one by its place here, counting from 1. 0 is none.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Terrains</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getWangSet_Terrains()
	 * @model containment="true"
	 * @generated
	 */
	public EList<WangTerrain> getTerrains() {
		if (terrains == null) {
			terrains = new EObjectContainmentEList<WangTerrain>(WangTerrain.class, this, ModelPackage.WANG_SET__TERRAINS);
		}
		return terrains;
	}

	/**
	 * Returns the value of the '<em><b>Tiles</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.WangTile}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A cell gets the one that fits it, or else the closest.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tiles</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getWangSet_Tiles()
	 * @model containment="true"
	 * @generated
	 */
	public EList<WangTile> getTiles() {
		if (tiles == null) {
			tiles = new EObjectContainmentEList<WangTile>(WangTile.class, this, ModelPackage.WANG_SET__TILES);
		}
		return tiles;
	}

	/**
	 * Returns the value of the '<em><b>Properties</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Property}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What each of its terrains has unless it has its own of that name.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Properties</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getWangSet_Properties()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Property> getProperties() {
		if (properties == null) {
			properties = new EObjectContainmentEList<Property>(Property.class, this, ModelPackage.WANG_SET__PROPERTIES);
		}
		return properties;
	}

	/**
	 * Returns the value of the '<em><b>Flips And Turns</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Null if its tiles are only placed upright.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Flips And Turns</em>' containment reference.
	 * @see #setFlipsAndTurns(TileTurning)
	 * @see org.tilewright.model.ModelPackage#getWangSet_FlipsAndTurns()
	 * @model containment="true"
	 * @generated
	 */
	public TileTurning getFlipsAndTurns() {
		return flipsAndTurns;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NotificationChain basicSetFlipsAndTurns(TileTurning newFlipsAndTurns, NotificationChain msgs) {
		TileTurning oldFlipsAndTurns = flipsAndTurns;
		flipsAndTurns = newFlipsAndTurns;
		if (eNotificationRequired()) {
			ENotificationImpl notification = new ENotificationImpl(this, Notification.SET, ModelPackage.WANG_SET__FLIPS_AND_TURNS, oldFlipsAndTurns, newFlipsAndTurns);
			if (msgs == null) msgs = notification; else msgs.add(notification);
		}
		return msgs;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.WangSet#getFlipsAndTurns <em>Flips And Turns</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFlipsAndTurns the new value of the '<em>Flips And Turns</em>' containment reference.
	 * @see #getFlipsAndTurns()
	 * @generated
	 */
	public void setFlipsAndTurns(TileTurning newFlipsAndTurns) {
		if (newFlipsAndTurns != flipsAndTurns) {
			NotificationChain msgs = null;
			if (flipsAndTurns != null)
				msgs = flipsAndTurns.eInverseRemove(this, EOPPOSITE_FEATURE_BASE - ModelPackage.WANG_SET__FLIPS_AND_TURNS, null, msgs);
			if (newFlipsAndTurns != null)
				msgs = newFlipsAndTurns.eInverseAdd(this, EOPPOSITE_FEATURE_BASE - ModelPackage.WANG_SET__FLIPS_AND_TURNS, null, msgs);
			msgs = basicSetFlipsAndTurns(newFlipsAndTurns, msgs);
			if (msgs != null) msgs.dispatch();
		}
		else if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.WANG_SET__FLIPS_AND_TURNS, newFlipsAndTurns, newFlipsAndTurns));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.WANG_SET__TERRAINS:
				return ((InternalEList<?>)getTerrains()).basicRemove(otherEnd, msgs);
			case ModelPackage.WANG_SET__TILES:
				return ((InternalEList<?>)getTiles()).basicRemove(otherEnd, msgs);
			case ModelPackage.WANG_SET__PROPERTIES:
				return ((InternalEList<?>)getProperties()).basicRemove(otherEnd, msgs);
			case ModelPackage.WANG_SET__FLIPS_AND_TURNS:
				return basicSetFlipsAndTurns(null, msgs);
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
			case ModelPackage.WANG_SET__KIND:
				return getKind();
			case ModelPackage.WANG_SET__TERRAINS:
				return getTerrains();
			case ModelPackage.WANG_SET__TILES:
				return getTiles();
			case ModelPackage.WANG_SET__PROPERTIES:
				return getProperties();
			case ModelPackage.WANG_SET__FLIPS_AND_TURNS:
				return getFlipsAndTurns();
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
			case ModelPackage.WANG_SET__KIND:
				setKind((WangKind)newValue);
				return;
			case ModelPackage.WANG_SET__TERRAINS:
				getTerrains().clear();
				getTerrains().addAll((Collection<? extends WangTerrain>)newValue);
				return;
			case ModelPackage.WANG_SET__TILES:
				getTiles().clear();
				getTiles().addAll((Collection<? extends WangTile>)newValue);
				return;
			case ModelPackage.WANG_SET__PROPERTIES:
				getProperties().clear();
				getProperties().addAll((Collection<? extends Property>)newValue);
				return;
			case ModelPackage.WANG_SET__FLIPS_AND_TURNS:
				setFlipsAndTurns((TileTurning)newValue);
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
			case ModelPackage.WANG_SET__KIND:
				setKind(KIND_EDEFAULT);
				return;
			case ModelPackage.WANG_SET__TERRAINS:
				getTerrains().clear();
				return;
			case ModelPackage.WANG_SET__TILES:
				getTiles().clear();
				return;
			case ModelPackage.WANG_SET__PROPERTIES:
				getProperties().clear();
				return;
			case ModelPackage.WANG_SET__FLIPS_AND_TURNS:
				setFlipsAndTurns((TileTurning)null);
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
			case ModelPackage.WANG_SET__KIND:
				return kind != KIND_EDEFAULT;
			case ModelPackage.WANG_SET__TERRAINS:
				return terrains != null && !terrains.isEmpty();
			case ModelPackage.WANG_SET__TILES:
				return tiles != null && !tiles.isEmpty();
			case ModelPackage.WANG_SET__PROPERTIES:
				return properties != null && !properties.isEmpty();
			case ModelPackage.WANG_SET__FLIPS_AND_TURNS:
				return flipsAndTurns != null;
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
		result.append(" (kind: ");
		result.append(kind);
		result.append(')');
		return result.toString();
	}

} // WangSet
