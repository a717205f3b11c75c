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

import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Rgba;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Mask Sheet</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A terrain whose tiles are textures cut to shape by a mask, at the size of the tileset's cells.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.MaskSheet#getMask <em>Mask</em>}</li>
 *   <li>{@link org.tilewright.model.MaskSheet#getOutline <em>Outline</em>}</li>
 *   <li>{@link org.tilewright.model.MaskSheet#getTextures <em>Textures</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getMaskSheet()
 * @model kind="class"
 * @generated
 */
public class MaskSheet extends BakedSheet {
	/**
	 * The default value of the '{@link #getMask() <em>Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMask()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath MASK_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getMask() <em>Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMask()
	 * @generated
	 * @ordered
	 */
	protected AssetPath mask = MASK_EDEFAULT;

	/**
	 * The default value of the '{@link #getOutline() <em>Outline</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOutline()
	 * @generated
	 * @ordered
	 */
	protected static final Rgba OUTLINE_EDEFAULT = (Rgba)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getRgba(), "#00000000");

	/**
	 * The cached value of the '{@link #getOutline() <em>Outline</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOutline()
	 * @generated
	 * @ordered
	 */
	protected Rgba outline = OUTLINE_EDEFAULT;

	/**
	 * The cached value of the '{@link #getTextures() <em>Textures</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTextures()
	 * @generated
	 * @ordered
	 */
	protected EList<MaskTexture> textures;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected MaskSheet() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.MASK_SHEET;
	}

	/**
	 * Returns the value of the '<em><b>Mask</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * 8 by 8 cells, white where the texture shows, with the 47 shapes in ascending order. Null is the default mask.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Mask</em>' attribute.
	 * @see #setMask(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getMaskSheet_Mask()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='png jpg jpeg gif bmp svg aseprite ase'"
	 * @generated
	 */
	public AssetPath getMask() {
		return mask;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.MaskSheet#getMask <em>Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMask the new value of the '<em>Mask</em>' attribute.
	 * @see #getMask()
	 * @generated
	 */
	public void setMask(AssetPath newMask) {
		AssetPath oldMask = mask;
		mask = newMask;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.MASK_SHEET__MASK, oldMask, mask));
	}

	/**
	 * Returns the value of the '<em><b>Outline</b></em>' attribute.
	 * The default value is <code>"#00000000"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The colour of the line around the terrain. An alpha of 0 draws none.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Outline</em>' attribute.
	 * @see #setOutline(Rgba)
	 * @see org.tilewright.model.ModelPackage#getMaskSheet_Outline()
	 * @model default="#00000000" dataType="org.tilewright.model.Rgba"
	 * @generated
	 */
	public Rgba getOutline() {
		return outline;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.MaskSheet#getOutline <em>Outline</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOutline the new value of the '<em>Outline</em>' attribute.
	 * @see #getOutline()
	 * @generated
	 */
	public void setOutline(Rgba newOutline) {
		Rgba oldOutline = outline;
		outline = newOutline;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.MASK_SHEET__OUTLINE, oldOutline, outline));
	}

	/**
	 * Returns the value of the '<em><b>Textures</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.MaskTexture}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Each cell gets one of them, by its position.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Textures</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getMaskSheet_Textures()
	 * @model containment="true"
	 * @generated
	 */
	public EList<MaskTexture> getTextures() {
		if (textures == null) {
			textures = new EObjectContainmentEList<MaskTexture>(MaskTexture.class, this, ModelPackage.MASK_SHEET__TEXTURES);
		}
		return textures;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.MASK_SHEET__TEXTURES:
				return ((InternalEList<?>)getTextures()).basicRemove(otherEnd, msgs);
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
			case ModelPackage.MASK_SHEET__MASK:
				return getMask();
			case ModelPackage.MASK_SHEET__OUTLINE:
				return getOutline();
			case ModelPackage.MASK_SHEET__TEXTURES:
				return getTextures();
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
			case ModelPackage.MASK_SHEET__MASK:
				setMask((AssetPath)newValue);
				return;
			case ModelPackage.MASK_SHEET__OUTLINE:
				setOutline((Rgba)newValue);
				return;
			case ModelPackage.MASK_SHEET__TEXTURES:
				getTextures().clear();
				getTextures().addAll((Collection<? extends MaskTexture>)newValue);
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
			case ModelPackage.MASK_SHEET__MASK:
				setMask(MASK_EDEFAULT);
				return;
			case ModelPackage.MASK_SHEET__OUTLINE:
				setOutline(OUTLINE_EDEFAULT);
				return;
			case ModelPackage.MASK_SHEET__TEXTURES:
				getTextures().clear();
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
			case ModelPackage.MASK_SHEET__MASK:
				return MASK_EDEFAULT == null ? mask != null : !MASK_EDEFAULT.equals(mask);
			case ModelPackage.MASK_SHEET__OUTLINE:
				return OUTLINE_EDEFAULT == null ? outline != null : !OUTLINE_EDEFAULT.equals(outline);
			case ModelPackage.MASK_SHEET__TEXTURES:
				return textures != null && !textures.isEmpty();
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
		result.append(", outline: ");
		result.append(outline);
		result.append(')');
		return result.toString();
	}

} // MaskSheet
