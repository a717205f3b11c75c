/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Rgba;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Grid Sheet</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * An image cut into equal tiles. Sizes are in pixels.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.GridSheet#getImage <em>Image</em>}</li>
 *   <li>{@link org.tilewright.model.GridSheet#getTileWidth <em>Tile Width</em>}</li>
 *   <li>{@link org.tilewright.model.GridSheet#getTileHeight <em>Tile Height</em>}</li>
 *   <li>{@link org.tilewright.model.GridSheet#getColumns <em>Columns</em>}</li>
 *   <li>{@link org.tilewright.model.GridSheet#getRows <em>Rows</em>}</li>
 *   <li>{@link org.tilewright.model.GridSheet#getMargin <em>Margin</em>}</li>
 *   <li>{@link org.tilewright.model.GridSheet#getSpacing <em>Spacing</em>}</li>
 *   <li>{@link org.tilewright.model.GridSheet#getTransparentColor <em>Transparent Color</em>}</li>
 *   <li>{@link org.tilewright.model.GridSheet#isNumbered <em>Numbered</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getGridSheet()
 * @model kind="class"
 * @generated
 */
public class GridSheet extends Sheet {
	/**
	 * The default value of the '{@link #getImage() <em>Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getImage()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath IMAGE_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getImage() <em>Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getImage()
	 * @generated
	 * @ordered
	 */
	protected AssetPath image = IMAGE_EDEFAULT;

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
	 * The default value of the '{@link #getColumns() <em>Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColumns()
	 * @generated
	 * @ordered
	 */
	protected static final int COLUMNS_EDEFAULT = 1;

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
	protected static final int ROWS_EDEFAULT = 1;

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
	 * The default value of the '{@link #getMargin() <em>Margin</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMargin()
	 * @generated
	 * @ordered
	 */
	protected static final int MARGIN_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getMargin() <em>Margin</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMargin()
	 * @generated
	 * @ordered
	 */
	protected int margin = MARGIN_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpacing() <em>Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpacing()
	 * @generated
	 * @ordered
	 */
	protected static final int SPACING_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getSpacing() <em>Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpacing()
	 * @generated
	 * @ordered
	 */
	protected int spacing = SPACING_EDEFAULT;

	/**
	 * The default value of the '{@link #getTransparentColor() <em>Transparent Color</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTransparentColor()
	 * @generated
	 * @ordered
	 */
	protected static final Rgba TRANSPARENT_COLOR_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getTransparentColor() <em>Transparent Color</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTransparentColor()
	 * @generated
	 * @ordered
	 */
	protected Rgba transparentColor = TRANSPARENT_COLOR_EDEFAULT;

	/**
	 * The default value of the '{@link #isNumbered() <em>Numbered</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isNumbered()
	 * @generated
	 * @ordered
	 */
	protected static final boolean NUMBERED_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isNumbered() <em>Numbered</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isNumbered()
	 * @generated
	 * @ordered
	 */
	protected boolean numbered = NUMBERED_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected GridSheet() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.GRID_SHEET;
	}

	/**
	 * Returns the value of the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Image</em>' attribute.
	 * @see #setImage(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getGridSheet_Image()
	 * @model dataType="org.tilewright.model.AssetPath" required="true"
	 *        annotation="asset extensions='png jpg jpeg gif bmp svg aseprite ase'"
	 * @generated
	 */
	public AssetPath getImage() {
		return image;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.GridSheet#getImage <em>Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newImage the new value of the '<em>Image</em>' attribute.
	 * @see #getImage()
	 * @generated
	 */
	public void setImage(AssetPath newImage) {
		AssetPath oldImage = image;
		image = newImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID_SHEET__IMAGE, oldImage, image));
	}

	/**
	 * Returns the value of the '<em><b>Tile Width</b></em>' attribute.
	 * The default value is <code>"16"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Tile Width</em>' attribute.
	 * @see #setTileWidth(int)
	 * @see org.tilewright.model.ModelPackage#getGridSheet_TileWidth()
	 * @model default="16" required="true"
	 *        annotation="range min='1' max='4096'"
	 * @generated
	 */
	public int getTileWidth() {
		return tileWidth;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.GridSheet#getTileWidth <em>Tile Width</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID_SHEET__TILE_WIDTH, oldTileWidth, tileWidth));
	}

	/**
	 * Returns the value of the '<em><b>Tile Height</b></em>' attribute.
	 * The default value is <code>"16"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Tile Height</em>' attribute.
	 * @see #setTileHeight(int)
	 * @see org.tilewright.model.ModelPackage#getGridSheet_TileHeight()
	 * @model default="16" required="true"
	 *        annotation="range min='1' max='4096'"
	 * @generated
	 */
	public int getTileHeight() {
		return tileHeight;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.GridSheet#getTileHeight <em>Tile Height</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID_SHEET__TILE_HEIGHT, oldTileHeight, tileHeight));
	}

	/**
	 * Returns the value of the '<em><b>Columns</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Columns</em>' attribute.
	 * @see #setColumns(int)
	 * @see org.tilewright.model.ModelPackage#getGridSheet_Columns()
	 * @model default="1" required="true"
	 *        annotation="range min='1' max='65536'"
	 * @generated
	 */
	public int getColumns() {
		return columns;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.GridSheet#getColumns <em>Columns</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID_SHEET__COLUMNS, oldColumns, columns));
	}

	/**
	 * Returns the value of the '<em><b>Rows</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Rows</em>' attribute.
	 * @see #setRows(int)
	 * @see org.tilewright.model.ModelPackage#getGridSheet_Rows()
	 * @model default="1" required="true"
	 *        annotation="range min='1' max='65536'"
	 * @generated
	 */
	public int getRows() {
		return rows;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.GridSheet#getRows <em>Rows</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID_SHEET__ROWS, oldRows, rows));
	}

	/**
	 * Returns the value of the '<em><b>Margin</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Margin</em>' attribute.
	 * @see #setMargin(int)
	 * @see org.tilewright.model.ModelPackage#getGridSheet_Margin()
	 * @model annotation="range min='0' max='4096'"
	 * @generated
	 */
	public int getMargin() {
		return margin;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.GridSheet#getMargin <em>Margin</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMargin the new value of the '<em>Margin</em>' attribute.
	 * @see #getMargin()
	 * @generated
	 */
	public void setMargin(int newMargin) {
		int oldMargin = margin;
		margin = newMargin;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID_SHEET__MARGIN, oldMargin, margin));
	}

	/**
	 * Returns the value of the '<em><b>Spacing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Spacing</em>' attribute.
	 * @see #setSpacing(int)
	 * @see org.tilewright.model.ModelPackage#getGridSheet_Spacing()
	 * @model annotation="range min='0' max='4096'"
	 * @generated
	 */
	public int getSpacing() {
		return spacing;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.GridSheet#getSpacing <em>Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpacing the new value of the '<em>Spacing</em>' attribute.
	 * @see #getSpacing()
	 * @generated
	 */
	public void setSpacing(int newSpacing) {
		int oldSpacing = spacing;
		spacing = newSpacing;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID_SHEET__SPACING, oldSpacing, spacing));
	}

	/**
	 * Returns the value of the '<em><b>Transparent Color</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A colour of the image that is drawn as nothing, or null.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Transparent Color</em>' attribute.
	 * @see #setTransparentColor(Rgba)
	 * @see org.tilewright.model.ModelPackage#getGridSheet_TransparentColor()
	 * @model dataType="org.tilewright.model.Rgba"
	 * @generated
	 */
	public Rgba getTransparentColor() {
		return transparentColor;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.GridSheet#getTransparentColor <em>Transparent Color</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTransparentColor the new value of the '<em>Transparent Color</em>' attribute.
	 * @see #getTransparentColor()
	 * @generated
	 */
	public void setTransparentColor(Rgba newTransparentColor) {
		Rgba oldTransparentColor = transparentColor;
		transparentColor = newTransparentColor;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID_SHEET__TRANSPARENT_COLOR, oldTransparentColor, transparentColor));
	}

	/**
	 * Returns the value of the '<em><b>Numbered</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether cells name a tile by its row-major number instead of its column and row, as they must past 256 tiles on a side.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Numbered</em>' attribute.
	 * @see #setNumbered(boolean)
	 * @see org.tilewright.model.ModelPackage#getGridSheet_Numbered()
	 * @model
	 * @generated
	 */
	public boolean isNumbered() {
		return numbered;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.GridSheet#isNumbered <em>Numbered</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newNumbered the new value of the '<em>Numbered</em>' attribute.
	 * @see #isNumbered()
	 * @generated
	 */
	public void setNumbered(boolean newNumbered) {
		boolean oldNumbered = numbered;
		numbered = newNumbered;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.GRID_SHEET__NUMBERED, oldNumbered, numbered));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.GRID_SHEET__IMAGE:
				return getImage();
			case ModelPackage.GRID_SHEET__TILE_WIDTH:
				return getTileWidth();
			case ModelPackage.GRID_SHEET__TILE_HEIGHT:
				return getTileHeight();
			case ModelPackage.GRID_SHEET__COLUMNS:
				return getColumns();
			case ModelPackage.GRID_SHEET__ROWS:
				return getRows();
			case ModelPackage.GRID_SHEET__MARGIN:
				return getMargin();
			case ModelPackage.GRID_SHEET__SPACING:
				return getSpacing();
			case ModelPackage.GRID_SHEET__TRANSPARENT_COLOR:
				return getTransparentColor();
			case ModelPackage.GRID_SHEET__NUMBERED:
				return isNumbered();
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
			case ModelPackage.GRID_SHEET__IMAGE:
				setImage((AssetPath)newValue);
				return;
			case ModelPackage.GRID_SHEET__TILE_WIDTH:
				setTileWidth((Integer)newValue);
				return;
			case ModelPackage.GRID_SHEET__TILE_HEIGHT:
				setTileHeight((Integer)newValue);
				return;
			case ModelPackage.GRID_SHEET__COLUMNS:
				setColumns((Integer)newValue);
				return;
			case ModelPackage.GRID_SHEET__ROWS:
				setRows((Integer)newValue);
				return;
			case ModelPackage.GRID_SHEET__MARGIN:
				setMargin((Integer)newValue);
				return;
			case ModelPackage.GRID_SHEET__SPACING:
				setSpacing((Integer)newValue);
				return;
			case ModelPackage.GRID_SHEET__TRANSPARENT_COLOR:
				setTransparentColor((Rgba)newValue);
				return;
			case ModelPackage.GRID_SHEET__NUMBERED:
				setNumbered((Boolean)newValue);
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
			case ModelPackage.GRID_SHEET__IMAGE:
				setImage(IMAGE_EDEFAULT);
				return;
			case ModelPackage.GRID_SHEET__TILE_WIDTH:
				setTileWidth(TILE_WIDTH_EDEFAULT);
				return;
			case ModelPackage.GRID_SHEET__TILE_HEIGHT:
				setTileHeight(TILE_HEIGHT_EDEFAULT);
				return;
			case ModelPackage.GRID_SHEET__COLUMNS:
				setColumns(COLUMNS_EDEFAULT);
				return;
			case ModelPackage.GRID_SHEET__ROWS:
				setRows(ROWS_EDEFAULT);
				return;
			case ModelPackage.GRID_SHEET__MARGIN:
				setMargin(MARGIN_EDEFAULT);
				return;
			case ModelPackage.GRID_SHEET__SPACING:
				setSpacing(SPACING_EDEFAULT);
				return;
			case ModelPackage.GRID_SHEET__TRANSPARENT_COLOR:
				setTransparentColor(TRANSPARENT_COLOR_EDEFAULT);
				return;
			case ModelPackage.GRID_SHEET__NUMBERED:
				setNumbered(NUMBERED_EDEFAULT);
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
			case ModelPackage.GRID_SHEET__IMAGE:
				return IMAGE_EDEFAULT == null ? image != null : !IMAGE_EDEFAULT.equals(image);
			case ModelPackage.GRID_SHEET__TILE_WIDTH:
				return tileWidth != TILE_WIDTH_EDEFAULT;
			case ModelPackage.GRID_SHEET__TILE_HEIGHT:
				return tileHeight != TILE_HEIGHT_EDEFAULT;
			case ModelPackage.GRID_SHEET__COLUMNS:
				return columns != COLUMNS_EDEFAULT;
			case ModelPackage.GRID_SHEET__ROWS:
				return rows != ROWS_EDEFAULT;
			case ModelPackage.GRID_SHEET__MARGIN:
				return margin != MARGIN_EDEFAULT;
			case ModelPackage.GRID_SHEET__SPACING:
				return spacing != SPACING_EDEFAULT;
			case ModelPackage.GRID_SHEET__TRANSPARENT_COLOR:
				return TRANSPARENT_COLOR_EDEFAULT == null ? transparentColor != null : !TRANSPARENT_COLOR_EDEFAULT.equals(transparentColor);
			case ModelPackage.GRID_SHEET__NUMBERED:
				return numbered != NUMBERED_EDEFAULT;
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
		result.append(" (image: ");
		result.append(image);
		result.append(", tileWidth: ");
		result.append(tileWidth);
		result.append(", tileHeight: ");
		result.append(tileHeight);
		result.append(", columns: ");
		result.append(columns);
		result.append(", rows: ");
		result.append(rows);
		result.append(", margin: ");
		result.append(margin);
		result.append(", spacing: ");
		result.append(spacing);
		result.append(", transparentColor: ");
		result.append(transparentColor);
		result.append(", numbered: ");
		result.append(numbered);
		result.append(')');
		return result.toString();
	}

} // GridSheet
