/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.tilewright.model.values.Rgba;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Button</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Makes the art of the node and all under it clickable. The nearest script, on it or above it, hears onClick.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Button#isEnabled <em>Enabled</em>}</li>
 *   <li>{@link org.tilewright.model.Button#getAction <em>Action</em>}</li>
 *   <li>{@link org.tilewright.model.Button#getHoverTint <em>Hover Tint</em>}</li>
 *   <li>{@link org.tilewright.model.Button#getPressedTint <em>Pressed Tint</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getButton()
 * @model kind="class"
 * @generated
 */
public class Button extends Component {
	/**
	 * The default value of the '{@link #isEnabled() <em>Enabled</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isEnabled()
	 * @generated
	 * @ordered
	 */
	protected static final boolean ENABLED_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isEnabled() <em>Enabled</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isEnabled()
	 * @generated
	 * @ordered
	 */
	protected boolean enabled = ENABLED_EDEFAULT;

	/**
	 * The default value of the '{@link #getAction() <em>Action</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAction()
	 * @generated
	 * @ordered
	 */
	protected static final String ACTION_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getAction() <em>Action</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAction()
	 * @generated
	 * @ordered
	 */
	protected String action = ACTION_EDEFAULT;

	/**
	 * The default value of the '{@link #getHoverTint() <em>Hover Tint</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHoverTint()
	 * @generated
	 * @ordered
	 */
	protected static final Rgba HOVER_TINT_EDEFAULT = (Rgba)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getRgba(), "#e0e0e0");

	/**
	 * The cached value of the '{@link #getHoverTint() <em>Hover Tint</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHoverTint()
	 * @generated
	 * @ordered
	 */
	protected Rgba hoverTint = HOVER_TINT_EDEFAULT;

	/**
	 * The default value of the '{@link #getPressedTint() <em>Pressed Tint</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPressedTint()
	 * @generated
	 * @ordered
	 */
	protected static final Rgba PRESSED_TINT_EDEFAULT = (Rgba)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getRgba(), "#b0b0b0");

	/**
	 * The cached value of the '{@link #getPressedTint() <em>Pressed Tint</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPressedTint()
	 * @generated
	 * @ordered
	 */
	protected Rgba pressedTint = PRESSED_TINT_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Button() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.BUTTON;
	}

	/**
	 * Returns the value of the '<em><b>Enabled</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether it can be clicked.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Enabled</em>' attribute.
	 * @see #setEnabled(boolean)
	 * @see org.tilewright.model.ModelPackage#getButton_Enabled()
	 * @model default="true"
	 * @generated
	 */
	public boolean isEnabled() {
		return enabled;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Button#isEnabled <em>Enabled</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEnabled the new value of the '<em>Enabled</em>' attribute.
	 * @see #isEnabled()
	 * @generated
	 */
	public void setEnabled(boolean newEnabled) {
		boolean oldEnabled = enabled;
		enabled = newEnabled;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.BUTTON__ENABLED, oldEnabled, enabled));
	}

	/**
	 * Returns the value of the '<em><b>Action</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * An input action that also clicks it, for keys and gamepads.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Action</em>' attribute.
	 * @see #setAction(String)
	 * @see org.tilewright.model.ModelPackage#getButton_Action()
	 * @model default=""
	 * @generated
	 */
	public String getAction() {
		return action;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Button#getAction <em>Action</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAction the new value of the '<em>Action</em>' attribute.
	 * @see #getAction()
	 * @generated
	 */
	public void setAction(String newAction) {
		String oldAction = action;
		action = newAction;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.BUTTON__ACTION, oldAction, action));
	}

	/**
	 * Returns the value of the '<em><b>Hover Tint</b></em>' attribute.
	 * The default value is <code>"#e0e0e0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Multiplies its art while the pointer is over it.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Hover Tint</em>' attribute.
	 * @see #setHoverTint(Rgba)
	 * @see org.tilewright.model.ModelPackage#getButton_HoverTint()
	 * @model default="#e0e0e0" dataType="org.tilewright.model.Rgba"
	 * @generated
	 */
	public Rgba getHoverTint() {
		return hoverTint;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Button#getHoverTint <em>Hover Tint</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHoverTint the new value of the '<em>Hover Tint</em>' attribute.
	 * @see #getHoverTint()
	 * @generated
	 */
	public void setHoverTint(Rgba newHoverTint) {
		Rgba oldHoverTint = hoverTint;
		hoverTint = newHoverTint;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.BUTTON__HOVER_TINT, oldHoverTint, hoverTint));
	}

	/**
	 * Returns the value of the '<em><b>Pressed Tint</b></em>' attribute.
	 * The default value is <code>"#b0b0b0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Multiplies its art while it is held down.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Pressed Tint</em>' attribute.
	 * @see #setPressedTint(Rgba)
	 * @see org.tilewright.model.ModelPackage#getButton_PressedTint()
	 * @model default="#b0b0b0" dataType="org.tilewright.model.Rgba"
	 * @generated
	 */
	public Rgba getPressedTint() {
		return pressedTint;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Button#getPressedTint <em>Pressed Tint</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPressedTint the new value of the '<em>Pressed Tint</em>' attribute.
	 * @see #getPressedTint()
	 * @generated
	 */
	public void setPressedTint(Rgba newPressedTint) {
		Rgba oldPressedTint = pressedTint;
		pressedTint = newPressedTint;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.BUTTON__PRESSED_TINT, oldPressedTint, pressedTint));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.BUTTON__ENABLED:
				return isEnabled();
			case ModelPackage.BUTTON__ACTION:
				return getAction();
			case ModelPackage.BUTTON__HOVER_TINT:
				return getHoverTint();
			case ModelPackage.BUTTON__PRESSED_TINT:
				return getPressedTint();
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
			case ModelPackage.BUTTON__ENABLED:
				setEnabled((Boolean)newValue);
				return;
			case ModelPackage.BUTTON__ACTION:
				setAction((String)newValue);
				return;
			case ModelPackage.BUTTON__HOVER_TINT:
				setHoverTint((Rgba)newValue);
				return;
			case ModelPackage.BUTTON__PRESSED_TINT:
				setPressedTint((Rgba)newValue);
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
			case ModelPackage.BUTTON__ENABLED:
				setEnabled(ENABLED_EDEFAULT);
				return;
			case ModelPackage.BUTTON__ACTION:
				setAction(ACTION_EDEFAULT);
				return;
			case ModelPackage.BUTTON__HOVER_TINT:
				setHoverTint(HOVER_TINT_EDEFAULT);
				return;
			case ModelPackage.BUTTON__PRESSED_TINT:
				setPressedTint(PRESSED_TINT_EDEFAULT);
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
			case ModelPackage.BUTTON__ENABLED:
				return enabled != ENABLED_EDEFAULT;
			case ModelPackage.BUTTON__ACTION:
				return ACTION_EDEFAULT == null ? action != null : !ACTION_EDEFAULT.equals(action);
			case ModelPackage.BUTTON__HOVER_TINT:
				return HOVER_TINT_EDEFAULT == null ? hoverTint != null : !HOVER_TINT_EDEFAULT.equals(hoverTint);
			case ModelPackage.BUTTON__PRESSED_TINT:
				return PRESSED_TINT_EDEFAULT == null ? pressedTint != null : !PRESSED_TINT_EDEFAULT.equals(pressedTint);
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
		result.append(" (enabled: ");
		result.append(enabled);
		result.append(", action: ");
		result.append(action);
		result.append(", hoverTint: ");
		result.append(hoverTint);
		result.append(", pressedTint: ");
		result.append(pressedTint);
		result.append(')');
		return result.toString();
	}

} // Button
