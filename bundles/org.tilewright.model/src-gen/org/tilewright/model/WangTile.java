/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Wang Tile</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A tile of a Wang set.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.WangTile#getNorth <em>North</em>}</li>
 *   <li>{@link org.tilewright.model.WangTile#getNorthEast <em>North East</em>}</li>
 *   <li>{@link org.tilewright.model.WangTile#getEast <em>East</em>}</li>
 *   <li>{@link org.tilewright.model.WangTile#getSouthEast <em>South East</em>}</li>
 *   <li>{@link org.tilewright.model.WangTile#getSouth <em>South</em>}</li>
 *   <li>{@link org.tilewright.model.WangTile#getSouthWest <em>South West</em>}</li>
 *   <li>{@link org.tilewright.model.WangTile#getWest <em>West</em>}</li>
 *   <li>{@link org.tilewright.model.WangTile#getNorthWest <em>North West</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getWangTile()
 * @model kind="class"
 * @generated
 */
public class WangTile extends TileUse {
	/**
	 * The default value of the '{@link #getNorth() <em>North</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNorth()
	 * @generated
	 * @ordered
	 */
	protected static final int NORTH_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getNorth() <em>North</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNorth()
	 * @generated
	 * @ordered
	 */
	protected int north = NORTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getNorthEast() <em>North East</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNorthEast()
	 * @generated
	 * @ordered
	 */
	protected static final int NORTH_EAST_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getNorthEast() <em>North East</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNorthEast()
	 * @generated
	 * @ordered
	 */
	protected int northEast = NORTH_EAST_EDEFAULT;

	/**
	 * The default value of the '{@link #getEast() <em>East</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEast()
	 * @generated
	 * @ordered
	 */
	protected static final int EAST_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getEast() <em>East</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEast()
	 * @generated
	 * @ordered
	 */
	protected int east = EAST_EDEFAULT;

	/**
	 * The default value of the '{@link #getSouthEast() <em>South East</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSouthEast()
	 * @generated
	 * @ordered
	 */
	protected static final int SOUTH_EAST_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getSouthEast() <em>South East</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSouthEast()
	 * @generated
	 * @ordered
	 */
	protected int southEast = SOUTH_EAST_EDEFAULT;

	/**
	 * The default value of the '{@link #getSouth() <em>South</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSouth()
	 * @generated
	 * @ordered
	 */
	protected static final int SOUTH_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getSouth() <em>South</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSouth()
	 * @generated
	 * @ordered
	 */
	protected int south = SOUTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getSouthWest() <em>South West</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSouthWest()
	 * @generated
	 * @ordered
	 */
	protected static final int SOUTH_WEST_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getSouthWest() <em>South West</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSouthWest()
	 * @generated
	 * @ordered
	 */
	protected int southWest = SOUTH_WEST_EDEFAULT;

	/**
	 * The default value of the '{@link #getWest() <em>West</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWest()
	 * @generated
	 * @ordered
	 */
	protected static final int WEST_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getWest() <em>West</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWest()
	 * @generated
	 * @ordered
	 */
	protected int west = WEST_EDEFAULT;

	/**
	 * The default value of the '{@link #getNorthWest() <em>North West</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNorthWest()
	 * @generated
	 * @ordered
	 */
	protected static final int NORTH_WEST_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getNorthWest() <em>North West</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNorthWest()
	 * @generated
	 * @ordered
	 */
	protected int northWest = NORTH_WEST_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected WangTile() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.WANG_TILE;
	}

	/**
	 * Returns the value of the '<em><b>North</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The terrain at its top side.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>North</em>' attribute.
	 * @see #setNorth(int)
	 * @see org.tilewright.model.ModelPackage#getWangTile_North()
	 * @model annotation="range min='0' max='254'"
	 * @generated
	 */
	public int getNorth() {
		return north;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.WangTile#getNorth <em>North</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newNorth the new value of the '<em>North</em>' attribute.
	 * @see #getNorth()
	 * @generated
	 */
	public void setNorth(int newNorth) {
		int oldNorth = north;
		north = newNorth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.WANG_TILE__NORTH, oldNorth, north));
	}

	/**
	 * Returns the value of the '<em><b>North East</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The terrain at its top-right corner.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>North East</em>' attribute.
	 * @see #setNorthEast(int)
	 * @see org.tilewright.model.ModelPackage#getWangTile_NorthEast()
	 * @model annotation="range min='0' max='254'"
	 * @generated
	 */
	public int getNorthEast() {
		return northEast;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.WangTile#getNorthEast <em>North East</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newNorthEast the new value of the '<em>North East</em>' attribute.
	 * @see #getNorthEast()
	 * @generated
	 */
	public void setNorthEast(int newNorthEast) {
		int oldNorthEast = northEast;
		northEast = newNorthEast;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.WANG_TILE__NORTH_EAST, oldNorthEast, northEast));
	}

	/**
	 * Returns the value of the '<em><b>East</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The terrain at its right side.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>East</em>' attribute.
	 * @see #setEast(int)
	 * @see org.tilewright.model.ModelPackage#getWangTile_East()
	 * @model annotation="range min='0' max='254'"
	 * @generated
	 */
	public int getEast() {
		return east;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.WangTile#getEast <em>East</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEast the new value of the '<em>East</em>' attribute.
	 * @see #getEast()
	 * @generated
	 */
	public void setEast(int newEast) {
		int oldEast = east;
		east = newEast;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.WANG_TILE__EAST, oldEast, east));
	}

	/**
	 * Returns the value of the '<em><b>South East</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The terrain at its bottom-right corner.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>South East</em>' attribute.
	 * @see #setSouthEast(int)
	 * @see org.tilewright.model.ModelPackage#getWangTile_SouthEast()
	 * @model annotation="range min='0' max='254'"
	 * @generated
	 */
	public int getSouthEast() {
		return southEast;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.WangTile#getSouthEast <em>South East</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSouthEast the new value of the '<em>South East</em>' attribute.
	 * @see #getSouthEast()
	 * @generated
	 */
	public void setSouthEast(int newSouthEast) {
		int oldSouthEast = southEast;
		southEast = newSouthEast;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.WANG_TILE__SOUTH_EAST, oldSouthEast, southEast));
	}

	/**
	 * Returns the value of the '<em><b>South</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The terrain at its bottom side.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>South</em>' attribute.
	 * @see #setSouth(int)
	 * @see org.tilewright.model.ModelPackage#getWangTile_South()
	 * @model annotation="range min='0' max='254'"
	 * @generated
	 */
	public int getSouth() {
		return south;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.WangTile#getSouth <em>South</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSouth the new value of the '<em>South</em>' attribute.
	 * @see #getSouth()
	 * @generated
	 */
	public void setSouth(int newSouth) {
		int oldSouth = south;
		south = newSouth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.WANG_TILE__SOUTH, oldSouth, south));
	}

	/**
	 * Returns the value of the '<em><b>South West</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The terrain at its bottom-left corner.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>South West</em>' attribute.
	 * @see #setSouthWest(int)
	 * @see org.tilewright.model.ModelPackage#getWangTile_SouthWest()
	 * @model annotation="range min='0' max='254'"
	 * @generated
	 */
	public int getSouthWest() {
		return southWest;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.WangTile#getSouthWest <em>South West</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSouthWest the new value of the '<em>South West</em>' attribute.
	 * @see #getSouthWest()
	 * @generated
	 */
	public void setSouthWest(int newSouthWest) {
		int oldSouthWest = southWest;
		southWest = newSouthWest;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.WANG_TILE__SOUTH_WEST, oldSouthWest, southWest));
	}

	/**
	 * Returns the value of the '<em><b>West</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The terrain at its left side.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>West</em>' attribute.
	 * @see #setWest(int)
	 * @see org.tilewright.model.ModelPackage#getWangTile_West()
	 * @model annotation="range min='0' max='254'"
	 * @generated
	 */
	public int getWest() {
		return west;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.WangTile#getWest <em>West</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWest the new value of the '<em>West</em>' attribute.
	 * @see #getWest()
	 * @generated
	 */
	public void setWest(int newWest) {
		int oldWest = west;
		west = newWest;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.WANG_TILE__WEST, oldWest, west));
	}

	/**
	 * Returns the value of the '<em><b>North West</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The terrain at its top-left corner.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>North West</em>' attribute.
	 * @see #setNorthWest(int)
	 * @see org.tilewright.model.ModelPackage#getWangTile_NorthWest()
	 * @model annotation="range min='0' max='254'"
	 * @generated
	 */
	public int getNorthWest() {
		return northWest;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.WangTile#getNorthWest <em>North West</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newNorthWest the new value of the '<em>North West</em>' attribute.
	 * @see #getNorthWest()
	 * @generated
	 */
	public void setNorthWest(int newNorthWest) {
		int oldNorthWest = northWest;
		northWest = newNorthWest;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.WANG_TILE__NORTH_WEST, oldNorthWest, northWest));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.WANG_TILE__NORTH:
				return getNorth();
			case ModelPackage.WANG_TILE__NORTH_EAST:
				return getNorthEast();
			case ModelPackage.WANG_TILE__EAST:
				return getEast();
			case ModelPackage.WANG_TILE__SOUTH_EAST:
				return getSouthEast();
			case ModelPackage.WANG_TILE__SOUTH:
				return getSouth();
			case ModelPackage.WANG_TILE__SOUTH_WEST:
				return getSouthWest();
			case ModelPackage.WANG_TILE__WEST:
				return getWest();
			case ModelPackage.WANG_TILE__NORTH_WEST:
				return getNorthWest();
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
			case ModelPackage.WANG_TILE__NORTH:
				setNorth((Integer)newValue);
				return;
			case ModelPackage.WANG_TILE__NORTH_EAST:
				setNorthEast((Integer)newValue);
				return;
			case ModelPackage.WANG_TILE__EAST:
				setEast((Integer)newValue);
				return;
			case ModelPackage.WANG_TILE__SOUTH_EAST:
				setSouthEast((Integer)newValue);
				return;
			case ModelPackage.WANG_TILE__SOUTH:
				setSouth((Integer)newValue);
				return;
			case ModelPackage.WANG_TILE__SOUTH_WEST:
				setSouthWest((Integer)newValue);
				return;
			case ModelPackage.WANG_TILE__WEST:
				setWest((Integer)newValue);
				return;
			case ModelPackage.WANG_TILE__NORTH_WEST:
				setNorthWest((Integer)newValue);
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
			case ModelPackage.WANG_TILE__NORTH:
				setNorth(NORTH_EDEFAULT);
				return;
			case ModelPackage.WANG_TILE__NORTH_EAST:
				setNorthEast(NORTH_EAST_EDEFAULT);
				return;
			case ModelPackage.WANG_TILE__EAST:
				setEast(EAST_EDEFAULT);
				return;
			case ModelPackage.WANG_TILE__SOUTH_EAST:
				setSouthEast(SOUTH_EAST_EDEFAULT);
				return;
			case ModelPackage.WANG_TILE__SOUTH:
				setSouth(SOUTH_EDEFAULT);
				return;
			case ModelPackage.WANG_TILE__SOUTH_WEST:
				setSouthWest(SOUTH_WEST_EDEFAULT);
				return;
			case ModelPackage.WANG_TILE__WEST:
				setWest(WEST_EDEFAULT);
				return;
			case ModelPackage.WANG_TILE__NORTH_WEST:
				setNorthWest(NORTH_WEST_EDEFAULT);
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
			case ModelPackage.WANG_TILE__NORTH:
				return north != NORTH_EDEFAULT;
			case ModelPackage.WANG_TILE__NORTH_EAST:
				return northEast != NORTH_EAST_EDEFAULT;
			case ModelPackage.WANG_TILE__EAST:
				return east != EAST_EDEFAULT;
			case ModelPackage.WANG_TILE__SOUTH_EAST:
				return southEast != SOUTH_EAST_EDEFAULT;
			case ModelPackage.WANG_TILE__SOUTH:
				return south != SOUTH_EDEFAULT;
			case ModelPackage.WANG_TILE__SOUTH_WEST:
				return southWest != SOUTH_WEST_EDEFAULT;
			case ModelPackage.WANG_TILE__WEST:
				return west != WEST_EDEFAULT;
			case ModelPackage.WANG_TILE__NORTH_WEST:
				return northWest != NORTH_WEST_EDEFAULT;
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
		result.append(" (north: ");
		result.append(north);
		result.append(", northEast: ");
		result.append(northEast);
		result.append(", east: ");
		result.append(east);
		result.append(", southEast: ");
		result.append(southEast);
		result.append(", south: ");
		result.append(south);
		result.append(", southWest: ");
		result.append(southWest);
		result.append(", west: ");
		result.append(west);
		result.append(", northWest: ");
		result.append(northWest);
		result.append(')');
		return result.toString();
	}

} // WangTile
