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
 * A representation of the model object '<em><b>Aseprite Sheet</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * One tileset of the Aseprite file that its tileset follows. Cells name its tiles by number, from 1.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.AsepriteSheet#getNumber <em>Number</em>}</li>
 *   <li>{@link org.tilewright.model.AsepriteSheet#getTileWidth <em>Tile Width</em>}</li>
 *   <li>{@link org.tilewright.model.AsepriteSheet#getTileHeight <em>Tile Height</em>}</li>
 *   <li>{@link org.tilewright.model.AsepriteSheet#getCount <em>Count</em>}</li>
 *   <li>{@link org.tilewright.model.AsepriteSheet#getSeen <em>Seen</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getAsepriteSheet()
 * @model kind="class"
 * @generated
 */
public class AsepriteSheet extends Sheet {
	/**
	 * The default value of the '{@link #getNumber() <em>Number</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNumber()
	 * @generated
	 * @ordered
	 */
	protected static final int NUMBER_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getNumber() <em>Number</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNumber()
	 * @generated
	 * @ordered
	 */
	protected int number = NUMBER_EDEFAULT;

	/**
	 * The default value of the '{@link #getTileWidth() <em>Tile Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTileWidth()
	 * @generated
	 * @ordered
	 */
	protected static final int TILE_WIDTH_EDEFAULT = 16;

	/**
	 * The cached value of the '{@link #getTileWidth() <em>Tile Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTileWidth()
	 * @generated
	 * @ordered
	 */
	protected int tileWidth = TILE_WIDTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getTileHeight() <em>Tile Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTileHeight()
	 * @generated
	 * @ordered
	 */
	protected static final int TILE_HEIGHT_EDEFAULT = 16;

	/**
	 * The cached value of the '{@link #getTileHeight() <em>Tile Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTileHeight()
	 * @generated
	 * @ordered
	 */
	protected int tileHeight = TILE_HEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getCount() <em>Count</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCount()
	 * @generated
	 * @ordered
	 */
	protected static final int COUNT_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getCount() <em>Count</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCount()
	 * @generated
	 * @ordered
	 */
	protected int count = COUNT_EDEFAULT;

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
	protected AsepriteSheet() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.ASEPRITE_SHEET;
	}

	/**
	 * Returns the value of the '<em><b>Number</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The tileset's id in the file.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Number</em>' attribute.
	 * @see #setNumber(int)
	 * @see org.tilewright.model.ModelPackage#getAsepriteSheet_Number()
	 * @model annotation="form hidden='true'"
	 * @generated
	 */
	public int getNumber() {
		return number;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.AsepriteSheet#getNumber <em>Number</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newNumber the new value of the '<em>Number</em>' attribute.
	 * @see #getNumber()
	 * @generated
	 */
	public void setNumber(int newNumber) {
		int oldNumber = number;
		number = newNumber;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ASEPRITE_SHEET__NUMBER, oldNumber, number));
	}

	/**
	 * Returns the value of the '<em><b>Tile Width</b></em>' attribute.
	 * The default value is <code>"16"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * In pixels.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tile Width</em>' attribute.
	 * @see #setTileWidth(int)
	 * @see org.tilewright.model.ModelPackage#getAsepriteSheet_TileWidth()
	 * @model default="16"
	 *        annotation="range min='1' max='4096'"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public int getTileWidth() {
		return tileWidth;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.AsepriteSheet#getTileWidth <em>Tile Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTileWidth the new value of the '<em>Tile Width</em>' attribute.
	 * @see #getTileWidth()
	 * @generated
	 */
	public void setTileWidth(int newTileWidth) {
		int oldTileWidth = tileWidth;
		tileWidth = newTileWidth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ASEPRITE_SHEET__TILE_WIDTH, oldTileWidth, tileWidth));
	}

	/**
	 * Returns the value of the '<em><b>Tile Height</b></em>' attribute.
	 * The default value is <code>"16"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * In pixels.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tile Height</em>' attribute.
	 * @see #setTileHeight(int)
	 * @see org.tilewright.model.ModelPackage#getAsepriteSheet_TileHeight()
	 * @model default="16"
	 *        annotation="range min='1' max='4096'"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public int getTileHeight() {
		return tileHeight;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.AsepriteSheet#getTileHeight <em>Tile Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTileHeight the new value of the '<em>Tile Height</em>' attribute.
	 * @see #getTileHeight()
	 * @generated
	 */
	public void setTileHeight(int newTileHeight) {
		int oldTileHeight = tileHeight;
		tileHeight = newTileHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ASEPRITE_SHEET__TILE_HEIGHT, oldTileHeight, tileHeight));
	}

	/**
	 * Returns the value of the '<em><b>Count</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Without the empty tile.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Count</em>' attribute.
	 * @see #setCount(int)
	 * @see org.tilewright.model.ModelPackage#getAsepriteSheet_Count()
	 * @model annotation="range min='0' max='65535'"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public int getCount() {
		return count;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.AsepriteSheet#getCount <em>Count</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCount the new value of the '<em>Count</em>' attribute.
	 * @see #getCount()
	 * @generated
	 */
	public void setCount(int newCount) {
		int oldCount = count;
		count = newCount;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ASEPRITE_SHEET__COUNT, oldCount, count));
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
	 * @see org.tilewright.model.ModelPackage#getAsepriteSheet_Seen()
	 * @model unique="false"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public EList<String> getSeen() {
		if (seen == null) {
			seen = new EDataTypeEList<String>(String.class, this, ModelPackage.ASEPRITE_SHEET__SEEN);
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
			case ModelPackage.ASEPRITE_SHEET__NUMBER:
				return getNumber();
			case ModelPackage.ASEPRITE_SHEET__TILE_WIDTH:
				return getTileWidth();
			case ModelPackage.ASEPRITE_SHEET__TILE_HEIGHT:
				return getTileHeight();
			case ModelPackage.ASEPRITE_SHEET__COUNT:
				return getCount();
			case ModelPackage.ASEPRITE_SHEET__SEEN:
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
			case ModelPackage.ASEPRITE_SHEET__NUMBER:
				setNumber((Integer)newValue);
				return;
			case ModelPackage.ASEPRITE_SHEET__TILE_WIDTH:
				setTileWidth((Integer)newValue);
				return;
			case ModelPackage.ASEPRITE_SHEET__TILE_HEIGHT:
				setTileHeight((Integer)newValue);
				return;
			case ModelPackage.ASEPRITE_SHEET__COUNT:
				setCount((Integer)newValue);
				return;
			case ModelPackage.ASEPRITE_SHEET__SEEN:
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
			case ModelPackage.ASEPRITE_SHEET__NUMBER:
				setNumber(NUMBER_EDEFAULT);
				return;
			case ModelPackage.ASEPRITE_SHEET__TILE_WIDTH:
				setTileWidth(TILE_WIDTH_EDEFAULT);
				return;
			case ModelPackage.ASEPRITE_SHEET__TILE_HEIGHT:
				setTileHeight(TILE_HEIGHT_EDEFAULT);
				return;
			case ModelPackage.ASEPRITE_SHEET__COUNT:
				setCount(COUNT_EDEFAULT);
				return;
			case ModelPackage.ASEPRITE_SHEET__SEEN:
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
			case ModelPackage.ASEPRITE_SHEET__NUMBER:
				return number != NUMBER_EDEFAULT;
			case ModelPackage.ASEPRITE_SHEET__TILE_WIDTH:
				return tileWidth != TILE_WIDTH_EDEFAULT;
			case ModelPackage.ASEPRITE_SHEET__TILE_HEIGHT:
				return tileHeight != TILE_HEIGHT_EDEFAULT;
			case ModelPackage.ASEPRITE_SHEET__COUNT:
				return count != COUNT_EDEFAULT;
			case ModelPackage.ASEPRITE_SHEET__SEEN:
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
		result.append(" (number: ");
		result.append(number);
		result.append(", tileWidth: ");
		result.append(tileWidth);
		result.append(", tileHeight: ");
		result.append(tileHeight);
		result.append(", count: ");
		result.append(count);
		result.append(", seen: ");
		result.append(seen);
		result.append(')');
		return result.toString();
	}

} // AsepriteSheet
