/**
 */
package org.tilewright.model;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

import org.eclipse.emf.ecore.util.EDataTypeEList;

import org.tilewright.model.values.Points;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Frame</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A rectangle of an image, in pixels.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Frame#getX <em>X</em>}</li>
 *   <li>{@link org.tilewright.model.Frame#getY <em>Y</em>}</li>
 *   <li>{@link org.tilewright.model.Frame#getWidth <em>Width</em>}</li>
 *   <li>{@link org.tilewright.model.Frame#getHeight <em>Height</em>}</li>
 *   <li>{@link org.tilewright.model.Frame#getOutlines <em>Outlines</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getFrame()
 * @model kind="class"
 * @generated
 */
public class Frame extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getX() <em>X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getX()
	 * @generated
	 * @ordered
	 */
	protected static final int X_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getX() <em>X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getX()
	 * @generated
	 * @ordered
	 */
	protected int x = X_EDEFAULT;

	/**
	 * The default value of the '{@link #getY() <em>Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getY()
	 * @generated
	 * @ordered
	 */
	protected static final int Y_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getY() <em>Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getY()
	 * @generated
	 * @ordered
	 */
	protected int y = Y_EDEFAULT;

	/**
	 * The default value of the '{@link #getWidth() <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWidth()
	 * @generated
	 * @ordered
	 */
	protected static final int WIDTH_EDEFAULT = 1;

	/**
	 * The cached value of the '{@link #getWidth() <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWidth()
	 * @generated
	 * @ordered
	 */
	protected int width = WIDTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected static final int HEIGHT_EDEFAULT = 1;

	/**
	 * The cached value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected int height = HEIGHT_EDEFAULT;

	/**
	 * The cached value of the '{@link #getOutlines() <em>Outlines</em>}' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOutlines()
	 * @generated
	 * @ordered
	 */
	protected EList<Points> outlines;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Frame() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.FRAME;
	}

	/**
	 * Returns the value of the '<em><b>X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>X</em>' attribute.
	 * @see #setX(int)
	 * @see org.tilewright.model.ModelPackage#getFrame_X()
	 * @model annotation="range min='0' max='16384'"
	 * @generated
	 */
	public int getX() {
		return x;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Frame#getX <em>X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newX the new value of the '<em>X</em>' attribute.
	 * @see #getX()
	 * @generated
	 */
	public void setX(int newX) {
		int oldX = x;
		x = newX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.FRAME__X, oldX, x));
	}

	/**
	 * Returns the value of the '<em><b>Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Y</em>' attribute.
	 * @see #setY(int)
	 * @see org.tilewright.model.ModelPackage#getFrame_Y()
	 * @model annotation="range min='0' max='16384'"
	 * @generated
	 */
	public int getY() {
		return y;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Frame#getY <em>Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newY the new value of the '<em>Y</em>' attribute.
	 * @see #getY()
	 * @generated
	 */
	public void setY(int newY) {
		int oldY = y;
		y = newY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.FRAME__Y, oldY, y));
	}

	/**
	 * Returns the value of the '<em><b>Width</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Width</em>' attribute.
	 * @see #setWidth(int)
	 * @see org.tilewright.model.ModelPackage#getFrame_Width()
	 * @model default="1" required="true"
	 *        annotation="range min='1' max='16384'"
	 * @generated
	 */
	public int getWidth() {
		return width;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Frame#getWidth <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWidth the new value of the '<em>Width</em>' attribute.
	 * @see #getWidth()
	 * @generated
	 */
	public void setWidth(int newWidth) {
		int oldWidth = width;
		width = newWidth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.FRAME__WIDTH, oldWidth, width));
	}

	/**
	 * Returns the value of the '<em><b>Height</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Height</em>' attribute.
	 * @see #setHeight(int)
	 * @see org.tilewright.model.ModelPackage#getFrame_Height()
	 * @model default="1" required="true"
	 *        annotation="range min='1' max='16384'"
	 * @generated
	 */
	public int getHeight() {
		return height;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Frame#getHeight <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHeight the new value of the '<em>Height</em>' attribute.
	 * @see #getHeight()
	 * @generated
	 */
	public void setHeight(int newHeight) {
		int oldHeight = height;
		height = newHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.FRAME__HEIGHT, oldHeight, height));
	}

	/**
	 * Returns the value of the '<em><b>Outlines</b></em>' attribute list.
	 * The list contents are of type {@link org.tilewright.model.values.Points}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Collision polygons, in pixels from the frame's top-left corner with y down.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Outlines</em>' attribute list.
	 * @see org.tilewright.model.ModelPackage#getFrame_Outlines()
	 * @model unique="false" dataType="org.tilewright.model.Points"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public EList<Points> getOutlines() {
		if (outlines == null) {
			outlines = new EDataTypeEList<Points>(Points.class, this, ModelPackage.FRAME__OUTLINES);
		}
		return outlines;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.FRAME__X:
				return getX();
			case ModelPackage.FRAME__Y:
				return getY();
			case ModelPackage.FRAME__WIDTH:
				return getWidth();
			case ModelPackage.FRAME__HEIGHT:
				return getHeight();
			case ModelPackage.FRAME__OUTLINES:
				return getOutlines();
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
			case ModelPackage.FRAME__X:
				setX((Integer)newValue);
				return;
			case ModelPackage.FRAME__Y:
				setY((Integer)newValue);
				return;
			case ModelPackage.FRAME__WIDTH:
				setWidth((Integer)newValue);
				return;
			case ModelPackage.FRAME__HEIGHT:
				setHeight((Integer)newValue);
				return;
			case ModelPackage.FRAME__OUTLINES:
				getOutlines().clear();
				getOutlines().addAll((Collection<? extends Points>)newValue);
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
			case ModelPackage.FRAME__X:
				setX(X_EDEFAULT);
				return;
			case ModelPackage.FRAME__Y:
				setY(Y_EDEFAULT);
				return;
			case ModelPackage.FRAME__WIDTH:
				setWidth(WIDTH_EDEFAULT);
				return;
			case ModelPackage.FRAME__HEIGHT:
				setHeight(HEIGHT_EDEFAULT);
				return;
			case ModelPackage.FRAME__OUTLINES:
				getOutlines().clear();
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
			case ModelPackage.FRAME__X:
				return x != X_EDEFAULT;
			case ModelPackage.FRAME__Y:
				return y != Y_EDEFAULT;
			case ModelPackage.FRAME__WIDTH:
				return width != WIDTH_EDEFAULT;
			case ModelPackage.FRAME__HEIGHT:
				return height != HEIGHT_EDEFAULT;
			case ModelPackage.FRAME__OUTLINES:
				return outlines != null && !outlines.isEmpty();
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
		result.append(" (x: ");
		result.append(x);
		result.append(", y: ");
		result.append(y);
		result.append(", width: ");
		result.append(width);
		result.append(", height: ");
		result.append(height);
		result.append(", outlines: ");
		result.append(outlines);
		result.append(')');
		return result.toString();
	}

} // Frame
