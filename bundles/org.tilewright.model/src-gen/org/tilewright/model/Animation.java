/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

import org.tilewright.model.values.FrameList;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Animation</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A named run of frames.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Animation#getName <em>Name</em>}</li>
 *   <li>{@link org.tilewright.model.Animation#getFrames <em>Frames</em>}</li>
 *   <li>{@link org.tilewright.model.Animation#getRate <em>Rate</em>}</li>
 *   <li>{@link org.tilewright.model.Animation#isLoop <em>Loop</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getAnimation()
 * @model kind="class"
 * @generated
 */
public class Animation extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getName() <em>Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getName()
	 * @generated
	 * @ordered
	 */
	protected static final String NAME_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getName() <em>Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getName()
	 * @generated
	 * @ordered
	 */
	protected String name = NAME_EDEFAULT;

	/**
	 * The default value of the '{@link #getFrames() <em>Frames</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFrames()
	 * @generated
	 * @ordered
	 */
	protected static final FrameList FRAMES_EDEFAULT = (FrameList)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getFrameList(), "0");

	/**
	 * The cached value of the '{@link #getFrames() <em>Frames</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFrames()
	 * @generated
	 * @ordered
	 */
	protected FrameList frames = FRAMES_EDEFAULT;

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
	 * The default value of the '{@link #isLoop() <em>Loop</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLoop()
	 * @generated
	 * @ordered
	 */
	protected static final boolean LOOP_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isLoop() <em>Loop</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLoop()
	 * @generated
	 * @ordered
	 */
	protected boolean loop = LOOP_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Animation() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.ANIMATION;
	}

	/**
	 * Returns the value of the '<em><b>Name</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Name</em>' attribute.
	 * @see #setName(String)
	 * @see org.tilewright.model.ModelPackage#getAnimation_Name()
	 * @model default=""
	 * @generated
	 */
	public String getName() {
		return name;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Animation#getName <em>Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newName the new value of the '<em>Name</em>' attribute.
	 * @see #getName()
	 * @generated
	 */
	public void setName(String newName) {
		String oldName = name;
		name = newName;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ANIMATION__NAME, oldName, name));
	}

	/**
	 * Returns the value of the '<em><b>Frames</b></em>' attribute.
	 * The default value is <code>"0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Frame numbers and ranges, such as 0-3 5.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Frames</em>' attribute.
	 * @see #setFrames(FrameList)
	 * @see org.tilewright.model.ModelPackage#getAnimation_Frames()
	 * @model default="0" dataType="org.tilewright.model.FrameList"
	 * @generated
	 */
	public FrameList getFrames() {
		return frames;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Animation#getFrames <em>Frames</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFrames the new value of the '<em>Frames</em>' attribute.
	 * @see #getFrames()
	 * @generated
	 */
	public void setFrames(FrameList newFrames) {
		FrameList oldFrames = frames;
		frames = newFrames;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ANIMATION__FRAMES, oldFrames, frames));
	}

	/**
	 * Returns the value of the '<em><b>Rate</b></em>' attribute.
	 * The default value is <code>"8"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Frames a second.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Rate</em>' attribute.
	 * @see #setRate(double)
	 * @see org.tilewright.model.ModelPackage#getAnimation_Rate()
	 * @model default="8"
	 *        annotation="range min='0.01' max='1000'"
	 * @generated
	 */
	public double getRate() {
		return rate;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Animation#getRate <em>Rate</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ANIMATION__RATE, oldRate, rate));
	}

	/**
	 * Returns the value of the '<em><b>Loop</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Loop</em>' attribute.
	 * @see #setLoop(boolean)
	 * @see org.tilewright.model.ModelPackage#getAnimation_Loop()
	 * @model default="true"
	 * @generated
	 */
	public boolean isLoop() {
		return loop;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Animation#isLoop <em>Loop</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLoop the new value of the '<em>Loop</em>' attribute.
	 * @see #isLoop()
	 * @generated
	 */
	public void setLoop(boolean newLoop) {
		boolean oldLoop = loop;
		loop = newLoop;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ANIMATION__LOOP, oldLoop, loop));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.ANIMATION__NAME:
				return getName();
			case ModelPackage.ANIMATION__FRAMES:
				return getFrames();
			case ModelPackage.ANIMATION__RATE:
				return getRate();
			case ModelPackage.ANIMATION__LOOP:
				return isLoop();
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
			case ModelPackage.ANIMATION__NAME:
				setName((String)newValue);
				return;
			case ModelPackage.ANIMATION__FRAMES:
				setFrames((FrameList)newValue);
				return;
			case ModelPackage.ANIMATION__RATE:
				setRate((Double)newValue);
				return;
			case ModelPackage.ANIMATION__LOOP:
				setLoop((Boolean)newValue);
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
			case ModelPackage.ANIMATION__NAME:
				setName(NAME_EDEFAULT);
				return;
			case ModelPackage.ANIMATION__FRAMES:
				setFrames(FRAMES_EDEFAULT);
				return;
			case ModelPackage.ANIMATION__RATE:
				setRate(RATE_EDEFAULT);
				return;
			case ModelPackage.ANIMATION__LOOP:
				setLoop(LOOP_EDEFAULT);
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
			case ModelPackage.ANIMATION__NAME:
				return NAME_EDEFAULT == null ? name != null : !NAME_EDEFAULT.equals(name);
			case ModelPackage.ANIMATION__FRAMES:
				return FRAMES_EDEFAULT == null ? frames != null : !FRAMES_EDEFAULT.equals(frames);
			case ModelPackage.ANIMATION__RATE:
				return rate != RATE_EDEFAULT;
			case ModelPackage.ANIMATION__LOOP:
				return loop != LOOP_EDEFAULT;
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
		result.append(" (name: ");
		result.append(name);
		result.append(", frames: ");
		result.append(frames);
		result.append(", rate: ");
		result.append(rate);
		result.append(", loop: ");
		result.append(loop);
		result.append(')');
		return result.toString();
	}

} // Animation
