/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Camera</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A view of the scene, centred on the node.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Camera#getProjection <em>Projection</em>}</li>
 *   <li>{@link org.tilewright.model.Camera#getOrthoHeight <em>Ortho Height</em>}</li>
 *   <li>{@link org.tilewright.model.Camera#getFovY <em>Fov Y</em>}</li>
 *   <li>{@link org.tilewright.model.Camera#isActive <em>Active</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getCamera()
 * @model kind="class"
 * @generated
 */
public class Camera extends Component {
	/**
	 * The default value of the '{@link #getProjection() <em>Projection</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getProjection()
	 * @generated
	 * @ordered
	 */
	protected static final Lens PROJECTION_EDEFAULT = Lens.ORTHOGRAPHIC;

	/**
	 * The cached value of the '{@link #getProjection() <em>Projection</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getProjection()
	 * @generated
	 * @ordered
	 */
	protected Lens projection = PROJECTION_EDEFAULT;

	/**
	 * The default value of the '{@link #getOrthoHeight() <em>Ortho Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOrthoHeight()
	 * @generated
	 * @ordered
	 */
	protected static final double ORTHO_HEIGHT_EDEFAULT = 12.0;

	/**
	 * The cached value of the '{@link #getOrthoHeight() <em>Ortho Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOrthoHeight()
	 * @generated
	 * @ordered
	 */
	protected double orthoHeight = ORTHO_HEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getFovY() <em>Fov Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFovY()
	 * @generated
	 * @ordered
	 */
	protected static final double FOV_Y_EDEFAULT = 60.0;

	/**
	 * The cached value of the '{@link #getFovY() <em>Fov Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFovY()
	 * @generated
	 * @ordered
	 */
	protected double fovY = FOV_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #isActive() <em>Active</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isActive()
	 * @generated
	 * @ordered
	 */
	protected static final boolean ACTIVE_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isActive() <em>Active</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isActive()
	 * @generated
	 * @ordered
	 */
	protected boolean active = ACTIVE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Camera() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.CAMERA;
	}

	/**
	 * Returns the value of the '<em><b>Projection</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.Lens}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Projection</em>' attribute.
	 * @see org.tilewright.model.Lens
	 * @see #setProjection(Lens)
	 * @see org.tilewright.model.ModelPackage#getCamera_Projection()
	 * @model
	 * @generated
	 */
	public Lens getProjection() {
		return projection;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#getProjection <em>Projection</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newProjection the new value of the '<em>Projection</em>' attribute.
	 * @see org.tilewright.model.Lens
	 * @see #getProjection()
	 * @generated
	 */
	public void setProjection(Lens newProjection) {
		Lens oldProjection = projection;
		projection = newProjection == null ? PROJECTION_EDEFAULT : newProjection;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__PROJECTION, oldProjection, projection));
	}

	/**
	 * Returns the value of the '<em><b>Ortho Height</b></em>' attribute.
	 * The default value is <code>"12"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The units that an orthographic view covers from top to bottom.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Ortho Height</em>' attribute.
	 * @see #setOrthoHeight(double)
	 * @see org.tilewright.model.ModelPackage#getCamera_OrthoHeight()
	 * @model default="12"
	 *        annotation="form when='projection=orthographic'"
	 *        annotation="range min='0.001' max='1000000'"
	 * @generated
	 */
	public double getOrthoHeight() {
		return orthoHeight;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#getOrthoHeight <em>Ortho Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOrthoHeight the new value of the '<em>Ortho Height</em>' attribute.
	 * @see #getOrthoHeight()
	 * @generated
	 */
	public void setOrthoHeight(double newOrthoHeight) {
		double oldOrthoHeight = orthoHeight;
		orthoHeight = newOrthoHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__ORTHO_HEIGHT, oldOrthoHeight, orthoHeight));
	}

	/**
	 * Returns the value of the '<em><b>Fov Y</b></em>' attribute.
	 * The default value is <code>"60"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A perspective view's height, in degrees.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Fov Y</em>' attribute.
	 * @see #setFovY(double)
	 * @see org.tilewright.model.ModelPackage#getCamera_FovY()
	 * @model default="60"
	 *        annotation="form when='projection=perspective'"
	 *        annotation="range min='1' max='179' step='1'"
	 * @generated
	 */
	public double getFovY() {
		return fovY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#getFovY <em>Fov Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFovY the new value of the '<em>Fov Y</em>' attribute.
	 * @see #getFovY()
	 * @generated
	 */
	public void setFovY(double newFovY) {
		double oldFovY = fovY;
		fovY = newFovY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__FOV_Y, oldFovY, fovY));
	}

	/**
	 * Returns the value of the '<em><b>Active</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Active</em>' attribute.
	 * @see #setActive(boolean)
	 * @see org.tilewright.model.ModelPackage#getCamera_Active()
	 * @model default="true"
	 * @generated
	 */
	public boolean isActive() {
		return active;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#isActive <em>Active</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newActive the new value of the '<em>Active</em>' attribute.
	 * @see #isActive()
	 * @generated
	 */
	public void setActive(boolean newActive) {
		boolean oldActive = active;
		active = newActive;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__ACTIVE, oldActive, active));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.CAMERA__PROJECTION:
				return getProjection();
			case ModelPackage.CAMERA__ORTHO_HEIGHT:
				return getOrthoHeight();
			case ModelPackage.CAMERA__FOV_Y:
				return getFovY();
			case ModelPackage.CAMERA__ACTIVE:
				return isActive();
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
			case ModelPackage.CAMERA__PROJECTION:
				setProjection((Lens)newValue);
				return;
			case ModelPackage.CAMERA__ORTHO_HEIGHT:
				setOrthoHeight((Double)newValue);
				return;
			case ModelPackage.CAMERA__FOV_Y:
				setFovY((Double)newValue);
				return;
			case ModelPackage.CAMERA__ACTIVE:
				setActive((Boolean)newValue);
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
			case ModelPackage.CAMERA__PROJECTION:
				setProjection(PROJECTION_EDEFAULT);
				return;
			case ModelPackage.CAMERA__ORTHO_HEIGHT:
				setOrthoHeight(ORTHO_HEIGHT_EDEFAULT);
				return;
			case ModelPackage.CAMERA__FOV_Y:
				setFovY(FOV_Y_EDEFAULT);
				return;
			case ModelPackage.CAMERA__ACTIVE:
				setActive(ACTIVE_EDEFAULT);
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
			case ModelPackage.CAMERA__PROJECTION:
				return projection != PROJECTION_EDEFAULT;
			case ModelPackage.CAMERA__ORTHO_HEIGHT:
				return orthoHeight != ORTHO_HEIGHT_EDEFAULT;
			case ModelPackage.CAMERA__FOV_Y:
				return fovY != FOV_Y_EDEFAULT;
			case ModelPackage.CAMERA__ACTIVE:
				return active != ACTIVE_EDEFAULT;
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
		result.append(" (projection: ");
		result.append(projection);
		result.append(", orthoHeight: ");
		result.append(orthoHeight);
		result.append(", fovY: ");
		result.append(fovY);
		result.append(", active: ");
		result.append(active);
		result.append(')');
		return result.toString();
	}

} // Camera
