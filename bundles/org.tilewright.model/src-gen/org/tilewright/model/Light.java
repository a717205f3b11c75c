/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.tilewright.model.values.Rgba;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Light</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Shines from the node on lit materials, and fades out with distance.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Light#getColor <em>Color</em>}</li>
 *   <li>{@link org.tilewright.model.Light#getIntensity <em>Intensity</em>}</li>
 *   <li>{@link org.tilewright.model.Light#getRadius <em>Radius</em>}</li>
 *   <li>{@link org.tilewright.model.Light#getSpread <em>Spread</em>}</li>
 *   <li>{@link org.tilewright.model.Light#isShadows <em>Shadows</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getLight()
 * @model kind="class"
 * @generated
 */
public class Light extends Component {
	/**
	 * The default value of the '{@link #getColor() <em>Color</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColor()
	 * @generated
	 * @ordered
	 */
	protected static final Rgba COLOR_EDEFAULT = (Rgba)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getRgba(), "#ffffff");

	/**
	 * The cached value of the '{@link #getColor() <em>Color</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColor()
	 * @generated
	 * @ordered
	 */
	protected Rgba color = COLOR_EDEFAULT;

	/**
	 * The default value of the '{@link #getIntensity() <em>Intensity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIntensity()
	 * @generated
	 * @ordered
	 */
	protected static final double INTENSITY_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getIntensity() <em>Intensity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIntensity()
	 * @generated
	 * @ordered
	 */
	protected double intensity = INTENSITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getRadius() <em>Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRadius()
	 * @generated
	 * @ordered
	 */
	protected static final double RADIUS_EDEFAULT = 6.0;

	/**
	 * The cached value of the '{@link #getRadius() <em>Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRadius()
	 * @generated
	 * @ordered
	 */
	protected double radius = RADIUS_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpread() <em>Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpread()
	 * @generated
	 * @ordered
	 */
	protected static final double SPREAD_EDEFAULT = 360.0;

	/**
	 * The cached value of the '{@link #getSpread() <em>Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpread()
	 * @generated
	 * @ordered
	 */
	protected double spread = SPREAD_EDEFAULT;

	/**
	 * The default value of the '{@link #isShadows() <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isShadows()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SHADOWS_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isShadows() <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isShadows()
	 * @generated
	 * @ordered
	 */
	protected boolean shadows = SHADOWS_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Light() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.LIGHT;
	}

	/**
	 * Returns the value of the '<em><b>Color</b></em>' attribute.
	 * The default value is <code>"#ffffff"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of the light.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Color</em>' attribute.
	 * @see #setColor(Rgba)
	 * @see org.tilewright.model.ModelPackage#getLight_Color()
	 * @model default="#ffffff" dataType="org.tilewright.model.Rgba"
	 * @generated
	 */
	public Rgba getColor() {
		return color;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Light#getColor <em>Color</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColor the new value of the '<em>Color</em>' attribute.
	 * @see #getColor()
	 * @generated
	 */
	public void setColor(Rgba newColor) {
		Rgba oldColor = color;
		color = newColor;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LIGHT__COLOR, oldColor, color));
	}

	/**
	 * Returns the value of the '<em><b>Intensity</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * At 1, the middle shows the art as it is even in the dark.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Intensity</em>' attribute.
	 * @see #setIntensity(double)
	 * @see org.tilewright.model.ModelPackage#getLight_Intensity()
	 * @model default="1"
	 *        annotation="range min='0' max='16' step='0.01'"
	 * @generated
	 */
	public double getIntensity() {
		return intensity;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Light#getIntensity <em>Intensity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newIntensity the new value of the '<em>Intensity</em>' attribute.
	 * @see #getIntensity()
	 * @generated
	 */
	public void setIntensity(double newIntensity) {
		double oldIntensity = intensity;
		intensity = newIntensity;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LIGHT__INTENSITY, oldIntensity, intensity));
	}

	/**
	 * Returns the value of the '<em><b>Radius</b></em>' attribute.
	 * The default value is <code>"6"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How far it reaches, in the node's units.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Radius</em>' attribute.
	 * @see #setRadius(double)
	 * @see org.tilewright.model.ModelPackage#getLight_Radius()
	 * @model default="6"
	 *        annotation="range min='0' max='256'"
	 * @generated
	 */
	public double getRadius() {
		return radius;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Light#getRadius <em>Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRadius the new value of the '<em>Radius</em>' attribute.
	 * @see #getRadius()
	 * @generated
	 */
	public void setRadius(double newRadius) {
		double oldRadius = radius;
		radius = newRadius;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LIGHT__RADIUS, oldRadius, radius));
	}

	/**
	 * Returns the value of the '<em><b>Spread</b></em>' attribute.
	 * The default value is <code>"360"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The width of its beam in degrees, around the node's x axis. 360 shines all round.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Spread</em>' attribute.
	 * @see #setSpread(double)
	 * @see org.tilewright.model.ModelPackage#getLight_Spread()
	 * @model default="360"
	 *        annotation="range min='1' max='360' step='1'"
	 * @generated
	 */
	public double getSpread() {
		return spread;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Light#getSpread <em>Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpread the new value of the '<em>Spread</em>' attribute.
	 * @see #getSpread()
	 * @generated
	 */
	public void setSpread(double newSpread) {
		double oldSpread = spread;
		spread = newSpread;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LIGHT__SPREAD, oldSpread, spread));
	}

	/**
	 * Returns the value of the '<em><b>Shadows</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether tiles' occluders and solid cells block it.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Shadows</em>' attribute.
	 * @see #setShadows(boolean)
	 * @see org.tilewright.model.ModelPackage#getLight_Shadows()
	 * @model default="true"
	 * @generated
	 */
	public boolean isShadows() {
		return shadows;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Light#isShadows <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShadows the new value of the '<em>Shadows</em>' attribute.
	 * @see #isShadows()
	 * @generated
	 */
	public void setShadows(boolean newShadows) {
		boolean oldShadows = shadows;
		shadows = newShadows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LIGHT__SHADOWS, oldShadows, shadows));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.LIGHT__COLOR:
				return getColor();
			case ModelPackage.LIGHT__INTENSITY:
				return getIntensity();
			case ModelPackage.LIGHT__RADIUS:
				return getRadius();
			case ModelPackage.LIGHT__SPREAD:
				return getSpread();
			case ModelPackage.LIGHT__SHADOWS:
				return isShadows();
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
			case ModelPackage.LIGHT__COLOR:
				setColor((Rgba)newValue);
				return;
			case ModelPackage.LIGHT__INTENSITY:
				setIntensity((Double)newValue);
				return;
			case ModelPackage.LIGHT__RADIUS:
				setRadius((Double)newValue);
				return;
			case ModelPackage.LIGHT__SPREAD:
				setSpread((Double)newValue);
				return;
			case ModelPackage.LIGHT__SHADOWS:
				setShadows((Boolean)newValue);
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
			case ModelPackage.LIGHT__COLOR:
				setColor(COLOR_EDEFAULT);
				return;
			case ModelPackage.LIGHT__INTENSITY:
				setIntensity(INTENSITY_EDEFAULT);
				return;
			case ModelPackage.LIGHT__RADIUS:
				setRadius(RADIUS_EDEFAULT);
				return;
			case ModelPackage.LIGHT__SPREAD:
				setSpread(SPREAD_EDEFAULT);
				return;
			case ModelPackage.LIGHT__SHADOWS:
				setShadows(SHADOWS_EDEFAULT);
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
			case ModelPackage.LIGHT__COLOR:
				return COLOR_EDEFAULT == null ? color != null : !COLOR_EDEFAULT.equals(color);
			case ModelPackage.LIGHT__INTENSITY:
				return intensity != INTENSITY_EDEFAULT;
			case ModelPackage.LIGHT__RADIUS:
				return radius != RADIUS_EDEFAULT;
			case ModelPackage.LIGHT__SPREAD:
				return spread != SPREAD_EDEFAULT;
			case ModelPackage.LIGHT__SHADOWS:
				return shadows != SHADOWS_EDEFAULT;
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
		result.append(" (color: ");
		result.append(color);
		result.append(", intensity: ");
		result.append(intensity);
		result.append(", radius: ");
		result.append(radius);
		result.append(", spread: ");
		result.append(spread);
		result.append(", shadows: ");
		result.append(shadows);
		result.append(')');
		return result.toString();
	}

} // Light
