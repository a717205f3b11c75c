/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.tilewright.model.values.NodeRef;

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
 *   <li>{@link org.tilewright.model.Camera#isPixelSnap <em>Pixel Snap</em>}</li>
 *   <li>{@link org.tilewright.model.Camera#getFollow <em>Follow</em>}</li>
 *   <li>{@link org.tilewright.model.Camera#getDeadZoneX <em>Dead Zone X</em>}</li>
 *   <li>{@link org.tilewright.model.Camera#getDeadZoneY <em>Dead Zone Y</em>}</li>
 *   <li>{@link org.tilewright.model.Camera#getSmoothing <em>Smoothing</em>}</li>
 *   <li>{@link org.tilewright.model.Camera#getLimits <em>Limits</em>}</li>
 *   <li>{@link org.tilewright.model.Camera#getTarget <em>Target</em>}</li>
 *   <li>{@link org.tilewright.model.Camera#getWidth <em>Width</em>}</li>
 *   <li>{@link org.tilewright.model.Camera#getHeight <em>Height</em>}</li>
 *   <li>{@link org.tilewright.model.Camera#getHz <em>Hz</em>}</li>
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
	 * The default value of the '{@link #isPixelSnap() <em>Pixel Snap</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isPixelSnap()
	 * @generated
	 * @ordered
	 */
	protected static final boolean PIXEL_SNAP_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isPixelSnap() <em>Pixel Snap</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isPixelSnap()
	 * @generated
	 * @ordered
	 */
	protected boolean pixelSnap = PIXEL_SNAP_EDEFAULT;

	/**
	 * The default value of the '{@link #getFollow() <em>Follow</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFollow()
	 * @generated
	 * @ordered
	 */
	protected static final NodeRef FOLLOW_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getFollow() <em>Follow</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFollow()
	 * @generated
	 * @ordered
	 */
	protected NodeRef follow = FOLLOW_EDEFAULT;

	/**
	 * The default value of the '{@link #getDeadZoneX() <em>Dead Zone X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDeadZoneX()
	 * @generated
	 * @ordered
	 */
	protected static final double DEAD_ZONE_X_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getDeadZoneX() <em>Dead Zone X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDeadZoneX()
	 * @generated
	 * @ordered
	 */
	protected double deadZoneX = DEAD_ZONE_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getDeadZoneY() <em>Dead Zone Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDeadZoneY()
	 * @generated
	 * @ordered
	 */
	protected static final double DEAD_ZONE_Y_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getDeadZoneY() <em>Dead Zone Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDeadZoneY()
	 * @generated
	 * @ordered
	 */
	protected double deadZoneY = DEAD_ZONE_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #getSmoothing() <em>Smoothing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSmoothing()
	 * @generated
	 * @ordered
	 */
	protected static final double SMOOTHING_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getSmoothing() <em>Smoothing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSmoothing()
	 * @generated
	 * @ordered
	 */
	protected double smoothing = SMOOTHING_EDEFAULT;

	/**
	 * The default value of the '{@link #getLimits() <em>Limits</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLimits()
	 * @generated
	 * @ordered
	 */
	protected static final NodeRef LIMITS_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getLimits() <em>Limits</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLimits()
	 * @generated
	 * @ordered
	 */
	protected NodeRef limits = LIMITS_EDEFAULT;

	/**
	 * The default value of the '{@link #getTarget() <em>Target</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTarget()
	 * @generated
	 * @ordered
	 */
	protected static final String TARGET_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getTarget() <em>Target</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTarget()
	 * @generated
	 * @ordered
	 */
	protected String target = TARGET_EDEFAULT;

	/**
	 * The default value of the '{@link #getWidth() <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWidth()
	 * @generated
	 * @ordered
	 */
	protected static final int WIDTH_EDEFAULT = 256;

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
	protected static final int HEIGHT_EDEFAULT = 256;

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
	 * The default value of the '{@link #getHz() <em>Hz</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHz()
	 * @generated
	 * @ordered
	 */
	protected static final double HZ_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getHz() <em>Hz</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHz()
	 * @generated
	 * @ordered
	 */
	protected double hz = HZ_EDEFAULT;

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
	 * <!-- begin-model-doc -->
	 * Under perspective, what is further back is smaller.
	 * <!-- end-model-doc -->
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
	 * <!-- begin-model-doc -->
	 * The game is seen through the first active camera that has no target.
	 * <!-- end-model-doc -->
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
	 * Returns the value of the '<em><b>Pixel Snap</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Keeps the view and the art on whole pixels of the picture, so that nothing shimmers.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Pixel Snap</em>' attribute.
	 * @see #setPixelSnap(boolean)
	 * @see org.tilewright.model.ModelPackage#getCamera_PixelSnap()
	 * @model default="true"
	 * @generated
	 */
	public boolean isPixelSnap() {
		return pixelSnap;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#isPixelSnap <em>Pixel Snap</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPixelSnap the new value of the '<em>Pixel Snap</em>' attribute.
	 * @see #isPixelSnap()
	 * @generated
	 */
	public void setPixelSnap(boolean newPixelSnap) {
		boolean oldPixelSnap = pixelSnap;
		pixelSnap = newPixelSnap;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__PIXEL_SNAP, oldPixelSnap, pixelSnap));
	}

	/**
	 * Returns the value of the '<em><b>Follow</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The node that it keeps in view while the game plays, or null.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Follow</em>' attribute.
	 * @see #setFollow(NodeRef)
	 * @see org.tilewright.model.ModelPackage#getCamera_Follow()
	 * @model dataType="org.tilewright.model.NodeRef"
	 * @generated
	 */
	public NodeRef getFollow() {
		return follow;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#getFollow <em>Follow</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFollow the new value of the '<em>Follow</em>' attribute.
	 * @see #getFollow()
	 * @generated
	 */
	public void setFollow(NodeRef newFollow) {
		NodeRef oldFollow = follow;
		follow = newFollow;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__FOLLOW, oldFollow, follow));
	}

	/**
	 * Returns the value of the '<em><b>Dead Zone X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How far that node may stray left or right of the middle before the camera moves.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Dead Zone X</em>' attribute.
	 * @see #setDeadZoneX(double)
	 * @see org.tilewright.model.ModelPackage#getCamera_DeadZoneX()
	 * @model annotation="range min='0' max='1000000'"
	 * @generated
	 */
	public double getDeadZoneX() {
		return deadZoneX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#getDeadZoneX <em>Dead Zone X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDeadZoneX the new value of the '<em>Dead Zone X</em>' attribute.
	 * @see #getDeadZoneX()
	 * @generated
	 */
	public void setDeadZoneX(double newDeadZoneX) {
		double oldDeadZoneX = deadZoneX;
		deadZoneX = newDeadZoneX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__DEAD_ZONE_X, oldDeadZoneX, deadZoneX));
	}

	/**
	 * Returns the value of the '<em><b>Dead Zone Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The same, up or down.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Dead Zone Y</em>' attribute.
	 * @see #setDeadZoneY(double)
	 * @see org.tilewright.model.ModelPackage#getCamera_DeadZoneY()
	 * @model annotation="range min='0' max='1000000'"
	 * @generated
	 */
	public double getDeadZoneY() {
		return deadZoneY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#getDeadZoneY <em>Dead Zone Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDeadZoneY the new value of the '<em>Dead Zone Y</em>' attribute.
	 * @see #getDeadZoneY()
	 * @generated
	 */
	public void setDeadZoneY(double newDeadZoneY) {
		double oldDeadZoneY = deadZoneY;
		deadZoneY = newDeadZoneY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__DEAD_ZONE_Y, oldDeadZoneY, deadZoneY));
	}

	/**
	 * Returns the value of the '<em><b>Smoothing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The seconds in which it catches up about two thirds of the way. 0 is at once.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Smoothing</em>' attribute.
	 * @see #setSmoothing(double)
	 * @see org.tilewright.model.ModelPackage#getCamera_Smoothing()
	 * @model annotation="range min='0' max='60' step='0.01'"
	 * @generated
	 */
	public double getSmoothing() {
		return smoothing;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#getSmoothing <em>Smoothing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSmoothing the new value of the '<em>Smoothing</em>' attribute.
	 * @see #getSmoothing()
	 * @generated
	 */
	public void setSmoothing(double newSmoothing) {
		double oldSmoothing = smoothing;
		smoothing = newSmoothing;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__SMOOTHING, oldSmoothing, smoothing));
	}

	/**
	 * Returns the value of the '<em><b>Limits</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A tile layer or a marker that the view stays inside while it follows, or null.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Limits</em>' attribute.
	 * @see #setLimits(NodeRef)
	 * @see org.tilewright.model.ModelPackage#getCamera_Limits()
	 * @model dataType="org.tilewright.model.NodeRef"
	 * @generated
	 */
	public NodeRef getLimits() {
		return limits;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#getLimits <em>Limits</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLimits the new value of the '<em>Limits</em>' attribute.
	 * @see #getLimits()
	 * @generated
	 */
	public void setLimits(NodeRef newLimits) {
		NodeRef oldLimits = limits;
		limits = newLimits;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__LIMITS, oldLimits, limits));
	}

	/**
	 * Returns the value of the '<em><b>Target</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A name makes it draw a picture for sprites with the same target, and not the game's view.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Target</em>' attribute.
	 * @see #setTarget(String)
	 * @see org.tilewright.model.ModelPackage#getCamera_Target()
	 * @model default=""
	 * @generated
	 */
	public String getTarget() {
		return target;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#getTarget <em>Target</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTarget the new value of the '<em>Target</em>' attribute.
	 * @see #getTarget()
	 * @generated
	 */
	public void setTarget(String newTarget) {
		String oldTarget = target;
		target = newTarget;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__TARGET, oldTarget, target));
	}

	/**
	 * Returns the value of the '<em><b>Width</b></em>' attribute.
	 * The default value is <code>"256"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of a target's picture, in pixels.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Width</em>' attribute.
	 * @see #setWidth(int)
	 * @see org.tilewright.model.ModelPackage#getCamera_Width()
	 * @model default="256"
	 *        annotation="range min='1' max='4096'"
	 * @generated
	 */
	public int getWidth() {
		return width;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#getWidth <em>Width</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__WIDTH, oldWidth, width));
	}

	/**
	 * Returns the value of the '<em><b>Height</b></em>' attribute.
	 * The default value is <code>"256"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of a target's picture, in pixels.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Height</em>' attribute.
	 * @see #setHeight(int)
	 * @see org.tilewright.model.ModelPackage#getCamera_Height()
	 * @model default="256"
	 *        annotation="range min='1' max='4096'"
	 * @generated
	 */
	public int getHeight() {
		return height;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#getHeight <em>Height</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__HEIGHT, oldHeight, height));
	}

	/**
	 * Returns the value of the '<em><b>Hz</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How many times a second a target's picture is drawn. 0 is every frame.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Hz</em>' attribute.
	 * @see #setHz(double)
	 * @see org.tilewright.model.ModelPackage#getCamera_Hz()
	 * @model annotation="range min='0' max='240' step='1'"
	 * @generated
	 */
	public double getHz() {
		return hz;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Camera#getHz <em>Hz</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHz the new value of the '<em>Hz</em>' attribute.
	 * @see #getHz()
	 * @generated
	 */
	public void setHz(double newHz) {
		double oldHz = hz;
		hz = newHz;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CAMERA__HZ, oldHz, hz));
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
			case ModelPackage.CAMERA__PIXEL_SNAP:
				return isPixelSnap();
			case ModelPackage.CAMERA__FOLLOW:
				return getFollow();
			case ModelPackage.CAMERA__DEAD_ZONE_X:
				return getDeadZoneX();
			case ModelPackage.CAMERA__DEAD_ZONE_Y:
				return getDeadZoneY();
			case ModelPackage.CAMERA__SMOOTHING:
				return getSmoothing();
			case ModelPackage.CAMERA__LIMITS:
				return getLimits();
			case ModelPackage.CAMERA__TARGET:
				return getTarget();
			case ModelPackage.CAMERA__WIDTH:
				return getWidth();
			case ModelPackage.CAMERA__HEIGHT:
				return getHeight();
			case ModelPackage.CAMERA__HZ:
				return getHz();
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
			case ModelPackage.CAMERA__PIXEL_SNAP:
				setPixelSnap((Boolean)newValue);
				return;
			case ModelPackage.CAMERA__FOLLOW:
				setFollow((NodeRef)newValue);
				return;
			case ModelPackage.CAMERA__DEAD_ZONE_X:
				setDeadZoneX((Double)newValue);
				return;
			case ModelPackage.CAMERA__DEAD_ZONE_Y:
				setDeadZoneY((Double)newValue);
				return;
			case ModelPackage.CAMERA__SMOOTHING:
				setSmoothing((Double)newValue);
				return;
			case ModelPackage.CAMERA__LIMITS:
				setLimits((NodeRef)newValue);
				return;
			case ModelPackage.CAMERA__TARGET:
				setTarget((String)newValue);
				return;
			case ModelPackage.CAMERA__WIDTH:
				setWidth((Integer)newValue);
				return;
			case ModelPackage.CAMERA__HEIGHT:
				setHeight((Integer)newValue);
				return;
			case ModelPackage.CAMERA__HZ:
				setHz((Double)newValue);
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
			case ModelPackage.CAMERA__PIXEL_SNAP:
				setPixelSnap(PIXEL_SNAP_EDEFAULT);
				return;
			case ModelPackage.CAMERA__FOLLOW:
				setFollow(FOLLOW_EDEFAULT);
				return;
			case ModelPackage.CAMERA__DEAD_ZONE_X:
				setDeadZoneX(DEAD_ZONE_X_EDEFAULT);
				return;
			case ModelPackage.CAMERA__DEAD_ZONE_Y:
				setDeadZoneY(DEAD_ZONE_Y_EDEFAULT);
				return;
			case ModelPackage.CAMERA__SMOOTHING:
				setSmoothing(SMOOTHING_EDEFAULT);
				return;
			case ModelPackage.CAMERA__LIMITS:
				setLimits(LIMITS_EDEFAULT);
				return;
			case ModelPackage.CAMERA__TARGET:
				setTarget(TARGET_EDEFAULT);
				return;
			case ModelPackage.CAMERA__WIDTH:
				setWidth(WIDTH_EDEFAULT);
				return;
			case ModelPackage.CAMERA__HEIGHT:
				setHeight(HEIGHT_EDEFAULT);
				return;
			case ModelPackage.CAMERA__HZ:
				setHz(HZ_EDEFAULT);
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
			case ModelPackage.CAMERA__PIXEL_SNAP:
				return pixelSnap != PIXEL_SNAP_EDEFAULT;
			case ModelPackage.CAMERA__FOLLOW:
				return FOLLOW_EDEFAULT == null ? follow != null : !FOLLOW_EDEFAULT.equals(follow);
			case ModelPackage.CAMERA__DEAD_ZONE_X:
				return deadZoneX != DEAD_ZONE_X_EDEFAULT;
			case ModelPackage.CAMERA__DEAD_ZONE_Y:
				return deadZoneY != DEAD_ZONE_Y_EDEFAULT;
			case ModelPackage.CAMERA__SMOOTHING:
				return smoothing != SMOOTHING_EDEFAULT;
			case ModelPackage.CAMERA__LIMITS:
				return LIMITS_EDEFAULT == null ? limits != null : !LIMITS_EDEFAULT.equals(limits);
			case ModelPackage.CAMERA__TARGET:
				return TARGET_EDEFAULT == null ? target != null : !TARGET_EDEFAULT.equals(target);
			case ModelPackage.CAMERA__WIDTH:
				return width != WIDTH_EDEFAULT;
			case ModelPackage.CAMERA__HEIGHT:
				return height != HEIGHT_EDEFAULT;
			case ModelPackage.CAMERA__HZ:
				return hz != HZ_EDEFAULT;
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
		result.append(", pixelSnap: ");
		result.append(pixelSnap);
		result.append(", follow: ");
		result.append(follow);
		result.append(", deadZoneX: ");
		result.append(deadZoneX);
		result.append(", deadZoneY: ");
		result.append(deadZoneY);
		result.append(", smoothing: ");
		result.append(smoothing);
		result.append(", limits: ");
		result.append(limits);
		result.append(", target: ");
		result.append(target);
		result.append(", width: ");
		result.append(width);
		result.append(", height: ");
		result.append(height);
		result.append(", hz: ");
		result.append(hz);
		result.append(')');
		return result.toString();
	}

} // Camera
