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
 * A representation of the model object '<em><b>Block Sheet</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A terrain that is composed from the quarter tiles of a block.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.BlockSheet#getKind <em>Kind</em>}</li>
 *   <li>{@link org.tilewright.model.BlockSheet#getRate <em>Rate</em>}</li>
 *   <li>{@link org.tilewright.model.BlockSheet#getPlayback <em>Playback</em>}</li>
 *   <li>{@link org.tilewright.model.BlockSheet#getPictures <em>Pictures</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getBlockSheet()
 * @model kind="class"
 * @generated
 */
public class BlockSheet extends BakedSheet {
	/**
	 * The default value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected static final BlockKind KIND_EDEFAULT = BlockKind.NONE;

	/**
	 * The cached value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected BlockKind kind = KIND_EDEFAULT;

	/**
	 * The default value of the '{@link #getRate() <em>Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRate()
	 * @generated
	 * @ordered
	 */
	protected static final double RATE_EDEFAULT = 8.0;

	/**
	 * The cached value of the '{@link #getRate() <em>Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRate()
	 * @generated
	 * @ordered
	 */
	protected double rate = RATE_EDEFAULT;

	/**
	 * The default value of the '{@link #getPlayback() <em>Playback</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPlayback()
	 * @generated
	 * @ordered
	 */
	protected static final Playback PLAYBACK_EDEFAULT = Playback.LOOP;

	/**
	 * The cached value of the '{@link #getPlayback() <em>Playback</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPlayback()
	 * @generated
	 * @ordered
	 */
	protected Playback playback = PLAYBACK_EDEFAULT;

	/**
	 * The cached value of the '{@link #getPictures() <em>Pictures</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPictures()
	 * @generated
	 * @ordered
	 */
	protected EList<BlockPicture> pictures;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected BlockSheet() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.BLOCK_SHEET;
	}

	/**
	 * Returns the value of the '<em><b>Kind</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.BlockKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The layout of the block: none is 1 by 1 tiles, floor 2 by 3, wall 2 by 2 and terrain 6 by 4.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Kind</em>' attribute.
	 * @see org.tilewright.model.BlockKind
	 * @see #setKind(BlockKind)
	 * @see org.tilewright.model.ModelPackage#getBlockSheet_Kind()
	 * @model
	 * @generated
	 */
	public BlockKind getKind() {
		return kind;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.BlockSheet#getKind <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newKind the new value of the '<em>Kind</em>' attribute.
	 * @see org.tilewright.model.BlockKind
	 * @see #getKind()
	 * @generated
	 */
	public void setKind(BlockKind newKind) {
		BlockKind oldKind = kind;
		kind = newKind == null ? KIND_EDEFAULT : newKind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.BLOCK_SHEET__KIND, oldKind, kind));
	}

	/**
	 * Returns the value of the '<em><b>Rate</b></em>' attribute.
	 * The default value is <code>"8"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Pictures a second.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Rate</em>' attribute.
	 * @see #setRate(double)
	 * @see org.tilewright.model.ModelPackage#getBlockSheet_Rate()
	 * @model default="8"
	 *        annotation="range min='0.01' max='1000'"
	 * @generated
	 */
	public double getRate() {
		return rate;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.BlockSheet#getRate <em>Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRate the new value of the '<em>Rate</em>' attribute.
	 * @see #getRate()
	 * @generated
	 */
	public void setRate(double newRate) {
		double oldRate = rate;
		rate = newRate;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.BLOCK_SHEET__RATE, oldRate, rate));
	}

	/**
	 * Returns the value of the '<em><b>Playback</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.Playback}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How the pictures run.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Playback</em>' attribute.
	 * @see org.tilewright.model.Playback
	 * @see #setPlayback(Playback)
	 * @see org.tilewright.model.ModelPackage#getBlockSheet_Playback()
	 * @model
	 * @generated
	 */
	public Playback getPlayback() {
		return playback;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.BlockSheet#getPlayback <em>Playback</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPlayback the new value of the '<em>Playback</em>' attribute.
	 * @see org.tilewright.model.Playback
	 * @see #getPlayback()
	 * @generated
	 */
	public void setPlayback(Playback newPlayback) {
		Playback oldPlayback = playback;
		playback = newPlayback == null ? PLAYBACK_EDEFAULT : newPlayback;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.BLOCK_SHEET__PLAYBACK, oldPlayback, playback));
	}

	/**
	 * Returns the value of the '<em><b>Pictures</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.BlockPicture}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * One block for each step of the animation.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Pictures</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getBlockSheet_Pictures()
	 * @model containment="true"
	 * @generated
	 */
	public EList<BlockPicture> getPictures() {
		if (pictures == null) {
			pictures = new EObjectContainmentEList<BlockPicture>(BlockPicture.class, this, ModelPackage.BLOCK_SHEET__PICTURES);
		}
		return pictures;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.BLOCK_SHEET__PICTURES:
				return ((InternalEList<?>)getPictures()).basicRemove(otherEnd, msgs);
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
			case ModelPackage.BLOCK_SHEET__KIND:
				return getKind();
			case ModelPackage.BLOCK_SHEET__RATE:
				return getRate();
			case ModelPackage.BLOCK_SHEET__PLAYBACK:
				return getPlayback();
			case ModelPackage.BLOCK_SHEET__PICTURES:
				return getPictures();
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
			case ModelPackage.BLOCK_SHEET__KIND:
				setKind((BlockKind)newValue);
				return;
			case ModelPackage.BLOCK_SHEET__RATE:
				setRate((Double)newValue);
				return;
			case ModelPackage.BLOCK_SHEET__PLAYBACK:
				setPlayback((Playback)newValue);
				return;
			case ModelPackage.BLOCK_SHEET__PICTURES:
				getPictures().clear();
				getPictures().addAll((Collection<? extends BlockPicture>)newValue);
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
			case ModelPackage.BLOCK_SHEET__KIND:
				setKind(KIND_EDEFAULT);
				return;
			case ModelPackage.BLOCK_SHEET__RATE:
				setRate(RATE_EDEFAULT);
				return;
			case ModelPackage.BLOCK_SHEET__PLAYBACK:
				setPlayback(PLAYBACK_EDEFAULT);
				return;
			case ModelPackage.BLOCK_SHEET__PICTURES:
				getPictures().clear();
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
			case ModelPackage.BLOCK_SHEET__KIND:
				return kind != KIND_EDEFAULT;
			case ModelPackage.BLOCK_SHEET__RATE:
				return rate != RATE_EDEFAULT;
			case ModelPackage.BLOCK_SHEET__PLAYBACK:
				return playback != PLAYBACK_EDEFAULT;
			case ModelPackage.BLOCK_SHEET__PICTURES:
				return pictures != null && !pictures.isEmpty();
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
		result.append(", rate: ");
		result.append(rate);
		result.append(", playback: ");
		result.append(playback);
		result.append(')');
		return result.toString();
	}

} // BlockSheet
