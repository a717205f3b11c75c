/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Input Action</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A named input. Each list is of keys and buttons with spaces between them, such as Space MouseLeft.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.InputAction#getName <em>Name</em>}</li>
 *   <li>{@link org.tilewright.model.InputAction#getButtons <em>Buttons</em>}</li>
 *   <li>{@link org.tilewright.model.InputAction#getLeft <em>Left</em>}</li>
 *   <li>{@link org.tilewright.model.InputAction#getRight <em>Right</em>}</li>
 *   <li>{@link org.tilewright.model.InputAction#getUp <em>Up</em>}</li>
 *   <li>{@link org.tilewright.model.InputAction#getDown <em>Down</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getInputAction()
 * @model kind="class"
 * @generated
 */
public class InputAction extends MinimalEObjectImpl.Container implements EObject {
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
	 * The default value of the '{@link #getButtons() <em>Buttons</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getButtons()
	 * @generated
	 * @ordered
	 */
	protected static final String BUTTONS_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getButtons() <em>Buttons</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getButtons()
	 * @generated
	 * @ordered
	 */
	protected String buttons = BUTTONS_EDEFAULT;

	/**
	 * The default value of the '{@link #getLeft() <em>Left</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLeft()
	 * @generated
	 * @ordered
	 */
	protected static final String LEFT_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getLeft() <em>Left</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLeft()
	 * @generated
	 * @ordered
	 */
	protected String left = LEFT_EDEFAULT;

	/**
	 * The default value of the '{@link #getRight() <em>Right</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRight()
	 * @generated
	 * @ordered
	 */
	protected static final String RIGHT_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getRight() <em>Right</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRight()
	 * @generated
	 * @ordered
	 */
	protected String right = RIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getUp() <em>Up</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getUp()
	 * @generated
	 * @ordered
	 */
	protected static final String UP_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getUp() <em>Up</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getUp()
	 * @generated
	 * @ordered
	 */
	protected String up = UP_EDEFAULT;

	/**
	 * The default value of the '{@link #getDown() <em>Down</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDown()
	 * @generated
	 * @ordered
	 */
	protected static final String DOWN_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getDown() <em>Down</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDown()
	 * @generated
	 * @ordered
	 */
	protected String down = DOWN_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected InputAction() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.INPUT_ACTION;
	}

	/**
	 * Returns the value of the '<em><b>Name</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What scripts call it.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Name</em>' attribute.
	 * @see #setName(String)
	 * @see org.tilewright.model.ModelPackage#getInputAction_Name()
	 * @model default=""
	 * @generated
	 */
	public String getName() {
		return name;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.InputAction#getName <em>Name</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.INPUT_ACTION__NAME, oldName, name));
	}

	/**
	 * Returns the value of the '<em><b>Buttons</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What presses it.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Buttons</em>' attribute.
	 * @see #setButtons(String)
	 * @see org.tilewright.model.ModelPackage#getInputAction_Buttons()
	 * @model default=""
	 * @generated
	 */
	public String getButtons() {
		return buttons;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.InputAction#getButtons <em>Buttons</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newButtons the new value of the '<em>Buttons</em>' attribute.
	 * @see #getButtons()
	 * @generated
	 */
	public void setButtons(String newButtons) {
		String oldButtons = buttons;
		buttons = newButtons;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.INPUT_ACTION__BUTTONS, oldButtons, buttons));
	}

	/**
	 * Returns the value of the '<em><b>Left</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What pushes its axes left.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Left</em>' attribute.
	 * @see #setLeft(String)
	 * @see org.tilewright.model.ModelPackage#getInputAction_Left()
	 * @model default=""
	 * @generated
	 */
	public String getLeft() {
		return left;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.InputAction#getLeft <em>Left</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLeft the new value of the '<em>Left</em>' attribute.
	 * @see #getLeft()
	 * @generated
	 */
	public void setLeft(String newLeft) {
		String oldLeft = left;
		left = newLeft;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.INPUT_ACTION__LEFT, oldLeft, left));
	}

	/**
	 * Returns the value of the '<em><b>Right</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What pushes its axes right.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Right</em>' attribute.
	 * @see #setRight(String)
	 * @see org.tilewright.model.ModelPackage#getInputAction_Right()
	 * @model default=""
	 * @generated
	 */
	public String getRight() {
		return right;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.InputAction#getRight <em>Right</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRight the new value of the '<em>Right</em>' attribute.
	 * @see #getRight()
	 * @generated
	 */
	public void setRight(String newRight) {
		String oldRight = right;
		right = newRight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.INPUT_ACTION__RIGHT, oldRight, right));
	}

	/**
	 * Returns the value of the '<em><b>Up</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What pushes its axes up.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Up</em>' attribute.
	 * @see #setUp(String)
	 * @see org.tilewright.model.ModelPackage#getInputAction_Up()
	 * @model default=""
	 * @generated
	 */
	public String getUp() {
		return up;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.InputAction#getUp <em>Up</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newUp the new value of the '<em>Up</em>' attribute.
	 * @see #getUp()
	 * @generated
	 */
	public void setUp(String newUp) {
		String oldUp = up;
		up = newUp;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.INPUT_ACTION__UP, oldUp, up));
	}

	/**
	 * Returns the value of the '<em><b>Down</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What pushes its axes down.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Down</em>' attribute.
	 * @see #setDown(String)
	 * @see org.tilewright.model.ModelPackage#getInputAction_Down()
	 * @model default=""
	 * @generated
	 */
	public String getDown() {
		return down;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.InputAction#getDown <em>Down</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDown the new value of the '<em>Down</em>' attribute.
	 * @see #getDown()
	 * @generated
	 */
	public void setDown(String newDown) {
		String oldDown = down;
		down = newDown;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.INPUT_ACTION__DOWN, oldDown, down));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.INPUT_ACTION__NAME:
				return getName();
			case ModelPackage.INPUT_ACTION__BUTTONS:
				return getButtons();
			case ModelPackage.INPUT_ACTION__LEFT:
				return getLeft();
			case ModelPackage.INPUT_ACTION__RIGHT:
				return getRight();
			case ModelPackage.INPUT_ACTION__UP:
				return getUp();
			case ModelPackage.INPUT_ACTION__DOWN:
				return getDown();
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
			case ModelPackage.INPUT_ACTION__NAME:
				setName((String)newValue);
				return;
			case ModelPackage.INPUT_ACTION__BUTTONS:
				setButtons((String)newValue);
				return;
			case ModelPackage.INPUT_ACTION__LEFT:
				setLeft((String)newValue);
				return;
			case ModelPackage.INPUT_ACTION__RIGHT:
				setRight((String)newValue);
				return;
			case ModelPackage.INPUT_ACTION__UP:
				setUp((String)newValue);
				return;
			case ModelPackage.INPUT_ACTION__DOWN:
				setDown((String)newValue);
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
			case ModelPackage.INPUT_ACTION__NAME:
				setName(NAME_EDEFAULT);
				return;
			case ModelPackage.INPUT_ACTION__BUTTONS:
				setButtons(BUTTONS_EDEFAULT);
				return;
			case ModelPackage.INPUT_ACTION__LEFT:
				setLeft(LEFT_EDEFAULT);
				return;
			case ModelPackage.INPUT_ACTION__RIGHT:
				setRight(RIGHT_EDEFAULT);
				return;
			case ModelPackage.INPUT_ACTION__UP:
				setUp(UP_EDEFAULT);
				return;
			case ModelPackage.INPUT_ACTION__DOWN:
				setDown(DOWN_EDEFAULT);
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
			case ModelPackage.INPUT_ACTION__NAME:
				return NAME_EDEFAULT == null ? name != null : !NAME_EDEFAULT.equals(name);
			case ModelPackage.INPUT_ACTION__BUTTONS:
				return BUTTONS_EDEFAULT == null ? buttons != null : !BUTTONS_EDEFAULT.equals(buttons);
			case ModelPackage.INPUT_ACTION__LEFT:
				return LEFT_EDEFAULT == null ? left != null : !LEFT_EDEFAULT.equals(left);
			case ModelPackage.INPUT_ACTION__RIGHT:
				return RIGHT_EDEFAULT == null ? right != null : !RIGHT_EDEFAULT.equals(right);
			case ModelPackage.INPUT_ACTION__UP:
				return UP_EDEFAULT == null ? up != null : !UP_EDEFAULT.equals(up);
			case ModelPackage.INPUT_ACTION__DOWN:
				return DOWN_EDEFAULT == null ? down != null : !DOWN_EDEFAULT.equals(down);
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
		result.append(", buttons: ");
		result.append(buttons);
		result.append(", left: ");
		result.append(left);
		result.append(", right: ");
		result.append(right);
		result.append(", up: ");
		result.append(up);
		result.append(", down: ");
		result.append(down);
		result.append(')');
		return result.toString();
	}

} // InputAction
