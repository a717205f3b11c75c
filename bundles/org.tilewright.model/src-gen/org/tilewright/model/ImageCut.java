/**
 */
package org.tilewright.model;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

import org.tilewright.model.values.AssetPath;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Image Cut</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * How an image is cut into frames: by those listed, or else by its grid. Sizes are in pixels.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.ImageCut#getImage <em>Image</em>}</li>
 *   <li>{@link org.tilewright.model.ImageCut#getCellWidth <em>Cell Width</em>}</li>
 *   <li>{@link org.tilewright.model.ImageCut#getCellHeight <em>Cell Height</em>}</li>
 *   <li>{@link org.tilewright.model.ImageCut#getMargin <em>Margin</em>}</li>
 *   <li>{@link org.tilewright.model.ImageCut#getSpacing <em>Spacing</em>}</li>
 *   <li>{@link org.tilewright.model.ImageCut#getFrames <em>Frames</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getImageCut()
 * @model kind="class"
 * @generated
 */
public class ImageCut extends MinimalEObjectImpl.Container implements EObject {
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
	 * The default value of the '{@link #getCellWidth() <em>Cell Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCellWidth()
	 * @generated
	 * @ordered
	 */
	protected static final int CELL_WIDTH_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getCellWidth() <em>Cell Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCellWidth()
	 * @generated
	 * @ordered
	 */
	protected int cellWidth = CELL_WIDTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getCellHeight() <em>Cell Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCellHeight()
	 * @generated
	 * @ordered
	 */
	protected static final int CELL_HEIGHT_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getCellHeight() <em>Cell Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCellHeight()
	 * @generated
	 * @ordered
	 */
	protected int cellHeight = CELL_HEIGHT_EDEFAULT;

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
	 * The cached value of the '{@link #getFrames() <em>Frames</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFrames()
	 * @generated
	 * @ordered
	 */
	protected EList<Frame> frames;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected ImageCut() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.IMAGE_CUT;
	}

	/**
	 * Returns the value of the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Image</em>' attribute.
	 * @see #setImage(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getImageCut_Image()
	 * @model dataType="org.tilewright.model.AssetPath" required="true"
	 *        annotation="asset extensions='png jpg jpeg gif bmp svg aseprite ase'"
	 * @generated
	 */
	public AssetPath getImage() {
		return image;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.ImageCut#getImage <em>Image</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.IMAGE_CUT__IMAGE, oldImage, image));
	}

	/**
	 * Returns the value of the '<em><b>Cell Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * 0 leaves the image without a grid.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Cell Width</em>' attribute.
	 * @see #setCellWidth(int)
	 * @see org.tilewright.model.ModelPackage#getImageCut_CellWidth()
	 * @model annotation="range min='0' max='4096'"
	 * @generated
	 */
	public int getCellWidth() {
		return cellWidth;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.ImageCut#getCellWidth <em>Cell Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCellWidth the new value of the '<em>Cell Width</em>' attribute.
	 * @see #getCellWidth()
	 * @generated
	 */
	public void setCellWidth(int newCellWidth) {
		int oldCellWidth = cellWidth;
		cellWidth = newCellWidth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.IMAGE_CUT__CELL_WIDTH, oldCellWidth, cellWidth));
	}

	/**
	 * Returns the value of the '<em><b>Cell Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cell Height</em>' attribute.
	 * @see #setCellHeight(int)
	 * @see org.tilewright.model.ModelPackage#getImageCut_CellHeight()
	 * @model annotation="range min='0' max='4096'"
	 * @generated
	 */
	public int getCellHeight() {
		return cellHeight;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.ImageCut#getCellHeight <em>Cell Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCellHeight the new value of the '<em>Cell Height</em>' attribute.
	 * @see #getCellHeight()
	 * @generated
	 */
	public void setCellHeight(int newCellHeight) {
		int oldCellHeight = cellHeight;
		cellHeight = newCellHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.IMAGE_CUT__CELL_HEIGHT, oldCellHeight, cellHeight));
	}

	/**
	 * Returns the value of the '<em><b>Margin</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Margin</em>' attribute.
	 * @see #setMargin(int)
	 * @see org.tilewright.model.ModelPackage#getImageCut_Margin()
	 * @model annotation="range min='0' max='4096'"
	 * @generated
	 */
	public int getMargin() {
		return margin;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.ImageCut#getMargin <em>Margin</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.IMAGE_CUT__MARGIN, oldMargin, margin));
	}

	/**
	 * Returns the value of the '<em><b>Spacing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Spacing</em>' attribute.
	 * @see #setSpacing(int)
	 * @see org.tilewright.model.ModelPackage#getImageCut_Spacing()
	 * @model annotation="range min='0' max='4096'"
	 * @generated
	 */
	public int getSpacing() {
		return spacing;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.ImageCut#getSpacing <em>Spacing</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.IMAGE_CUT__SPACING, oldSpacing, spacing));
	}

	/**
	 * Returns the value of the '<em><b>Frames</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Frame}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Frames</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getImageCut_Frames()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Frame> getFrames() {
		if (frames == null) {
			frames = new EObjectContainmentEList<Frame>(Frame.class, this, ModelPackage.IMAGE_CUT__FRAMES);
		}
		return frames;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.IMAGE_CUT__FRAMES:
				return ((InternalEList<?>)getFrames()).basicRemove(otherEnd, msgs);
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
			case ModelPackage.IMAGE_CUT__IMAGE:
				return getImage();
			case ModelPackage.IMAGE_CUT__CELL_WIDTH:
				return getCellWidth();
			case ModelPackage.IMAGE_CUT__CELL_HEIGHT:
				return getCellHeight();
			case ModelPackage.IMAGE_CUT__MARGIN:
				return getMargin();
			case ModelPackage.IMAGE_CUT__SPACING:
				return getSpacing();
			case ModelPackage.IMAGE_CUT__FRAMES:
				return getFrames();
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
			case ModelPackage.IMAGE_CUT__IMAGE:
				setImage((AssetPath)newValue);
				return;
			case ModelPackage.IMAGE_CUT__CELL_WIDTH:
				setCellWidth((Integer)newValue);
				return;
			case ModelPackage.IMAGE_CUT__CELL_HEIGHT:
				setCellHeight((Integer)newValue);
				return;
			case ModelPackage.IMAGE_CUT__MARGIN:
				setMargin((Integer)newValue);
				return;
			case ModelPackage.IMAGE_CUT__SPACING:
				setSpacing((Integer)newValue);
				return;
			case ModelPackage.IMAGE_CUT__FRAMES:
				getFrames().clear();
				getFrames().addAll((Collection<? extends Frame>)newValue);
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
			case ModelPackage.IMAGE_CUT__IMAGE:
				setImage(IMAGE_EDEFAULT);
				return;
			case ModelPackage.IMAGE_CUT__CELL_WIDTH:
				setCellWidth(CELL_WIDTH_EDEFAULT);
				return;
			case ModelPackage.IMAGE_CUT__CELL_HEIGHT:
				setCellHeight(CELL_HEIGHT_EDEFAULT);
				return;
			case ModelPackage.IMAGE_CUT__MARGIN:
				setMargin(MARGIN_EDEFAULT);
				return;
			case ModelPackage.IMAGE_CUT__SPACING:
				setSpacing(SPACING_EDEFAULT);
				return;
			case ModelPackage.IMAGE_CUT__FRAMES:
				getFrames().clear();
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
			case ModelPackage.IMAGE_CUT__IMAGE:
				return IMAGE_EDEFAULT == null ? image != null : !IMAGE_EDEFAULT.equals(image);
			case ModelPackage.IMAGE_CUT__CELL_WIDTH:
				return cellWidth != CELL_WIDTH_EDEFAULT;
			case ModelPackage.IMAGE_CUT__CELL_HEIGHT:
				return cellHeight != CELL_HEIGHT_EDEFAULT;
			case ModelPackage.IMAGE_CUT__MARGIN:
				return margin != MARGIN_EDEFAULT;
			case ModelPackage.IMAGE_CUT__SPACING:
				return spacing != SPACING_EDEFAULT;
			case ModelPackage.IMAGE_CUT__FRAMES:
				return frames != null && !frames.isEmpty();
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
		result.append(", cellWidth: ");
		result.append(cellWidth);
		result.append(", cellHeight: ");
		result.append(cellHeight);
		result.append(", margin: ");
		result.append(margin);
		result.append(", spacing: ");
		result.append(spacing);
		result.append(')');
		return result.toString();
	}

} // ImageCut
