/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Rigid Body</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Gives the node a shape in the physics world, in the node's units. On a tile layer it only makes the tiles solid.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.RigidBody#getType <em>Type</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#getShape <em>Shape</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#getWidth <em>Width</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#getHeight <em>Height</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#getRadius <em>Radius</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#getOffsetX <em>Offset X</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#getOffsetY <em>Offset Y</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#getFriction <em>Friction</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#getBounce <em>Bounce</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#getGravityScale <em>Gravity Scale</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#getDamping <em>Damping</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#isRotates <em>Rotates</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#isTrigger <em>Trigger</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#getPhysicsLayer <em>Physics Layer</em>}</li>
 *   <li>{@link org.tilewright.model.RigidBody#getPhysicsMask <em>Physics Mask</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getRigidBody()
 * @model kind="class"
 * @generated
 */
public class RigidBody extends Component {
	/**
	 * The default value of the '{@link #getType() <em>Type</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getType()
	 * @generated
	 * @ordered
	 */
	protected static final BodyKind TYPE_EDEFAULT = BodyKind.DYNAMIC;

	/**
	 * The cached value of the '{@link #getType() <em>Type</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getType()
	 * @generated
	 * @ordered
	 */
	protected BodyKind type = TYPE_EDEFAULT;

	/**
	 * The default value of the '{@link #getShape() <em>Shape</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShape()
	 * @generated
	 * @ordered
	 */
	protected static final BodyShape SHAPE_EDEFAULT = BodyShape.BOX;

	/**
	 * The cached value of the '{@link #getShape() <em>Shape</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShape()
	 * @generated
	 * @ordered
	 */
	protected BodyShape shape = SHAPE_EDEFAULT;

	/**
	 * The default value of the '{@link #getWidth() <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWidth()
	 * @generated
	 * @ordered
	 */
	protected static final double WIDTH_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getWidth() <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWidth()
	 * @generated
	 * @ordered
	 */
	protected double width = WIDTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected static final double HEIGHT_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected double height = HEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getRadius() <em>Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRadius()
	 * @generated
	 * @ordered
	 */
	protected static final double RADIUS_EDEFAULT = 0.5;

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
	 * The default value of the '{@link #getOffsetX() <em>Offset X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetX()
	 * @generated
	 * @ordered
	 */
	protected static final double OFFSET_X_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getOffsetX() <em>Offset X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetX()
	 * @generated
	 * @ordered
	 */
	protected double offsetX = OFFSET_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getOffsetY() <em>Offset Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetY()
	 * @generated
	 * @ordered
	 */
	protected static final double OFFSET_Y_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getOffsetY() <em>Offset Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetY()
	 * @generated
	 * @ordered
	 */
	protected double offsetY = OFFSET_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #getFriction() <em>Friction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFriction()
	 * @generated
	 * @ordered
	 */
	protected static final double FRICTION_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getFriction() <em>Friction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFriction()
	 * @generated
	 * @ordered
	 */
	protected double friction = FRICTION_EDEFAULT;

	/**
	 * The default value of the '{@link #getBounce() <em>Bounce</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBounce()
	 * @generated
	 * @ordered
	 */
	protected static final double BOUNCE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getBounce() <em>Bounce</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBounce()
	 * @generated
	 * @ordered
	 */
	protected double bounce = BOUNCE_EDEFAULT;

	/**
	 * The default value of the '{@link #getGravityScale() <em>Gravity Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGravityScale()
	 * @generated
	 * @ordered
	 */
	protected static final double GRAVITY_SCALE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getGravityScale() <em>Gravity Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGravityScale()
	 * @generated
	 * @ordered
	 */
	protected double gravityScale = GRAVITY_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #getDamping() <em>Damping</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDamping()
	 * @generated
	 * @ordered
	 */
	protected static final double DAMPING_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getDamping() <em>Damping</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDamping()
	 * @generated
	 * @ordered
	 */
	protected double damping = DAMPING_EDEFAULT;

	/**
	 * The default value of the '{@link #isRotates() <em>Rotates</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isRotates()
	 * @generated
	 * @ordered
	 */
	protected static final boolean ROTATES_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isRotates() <em>Rotates</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isRotates()
	 * @generated
	 * @ordered
	 */
	protected boolean rotates = ROTATES_EDEFAULT;

	/**
	 * The default value of the '{@link #isTrigger() <em>Trigger</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isTrigger()
	 * @generated
	 * @ordered
	 */
	protected static final boolean TRIGGER_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isTrigger() <em>Trigger</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isTrigger()
	 * @generated
	 * @ordered
	 */
	protected boolean trigger = TRIGGER_EDEFAULT;

	/**
	 * The default value of the '{@link #getPhysicsLayer() <em>Physics Layer</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPhysicsLayer()
	 * @generated
	 * @ordered
	 */
	protected static final int PHYSICS_LAYER_EDEFAULT = 1;

	/**
	 * The cached value of the '{@link #getPhysicsLayer() <em>Physics Layer</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPhysicsLayer()
	 * @generated
	 * @ordered
	 */
	protected int physicsLayer = PHYSICS_LAYER_EDEFAULT;

	/**
	 * The default value of the '{@link #getPhysicsMask() <em>Physics Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPhysicsMask()
	 * @generated
	 * @ordered
	 */
	protected static final int PHYSICS_MASK_EDEFAULT = 65535;

	/**
	 * The cached value of the '{@link #getPhysicsMask() <em>Physics Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPhysicsMask()
	 * @generated
	 * @ordered
	 */
	protected int physicsMask = PHYSICS_MASK_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected RigidBody() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.RIGID_BODY;
	}

	/**
	 * Returns the value of the '<em><b>Type</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.BodyKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What moves it.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Type</em>' attribute.
	 * @see org.tilewright.model.BodyKind
	 * @see #setType(BodyKind)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_Type()
	 * @model
	 * @generated
	 */
	public BodyKind getType() {
		return type;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getType <em>Type</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newType the new value of the '<em>Type</em>' attribute.
	 * @see org.tilewright.model.BodyKind
	 * @see #getType()
	 * @generated
	 */
	public void setType(BodyKind newType) {
		BodyKind oldType = type;
		type = newType == null ? TYPE_EDEFAULT : newType;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__TYPE, oldType, type));
	}

	/**
	 * Returns the value of the '<em><b>Shape</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.BodyShape}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A capsule stands upright.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Shape</em>' attribute.
	 * @see org.tilewright.model.BodyShape
	 * @see #setShape(BodyShape)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_Shape()
	 * @model
	 * @generated
	 */
	public BodyShape getShape() {
		return shape;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getShape <em>Shape</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShape the new value of the '<em>Shape</em>' attribute.
	 * @see org.tilewright.model.BodyShape
	 * @see #getShape()
	 * @generated
	 */
	public void setShape(BodyShape newShape) {
		BodyShape oldShape = shape;
		shape = newShape == null ? SHAPE_EDEFAULT : newShape;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__SHAPE, oldShape, shape));
	}

	/**
	 * Returns the value of the '<em><b>Width</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of a box or a capsule.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Width</em>' attribute.
	 * @see #setWidth(double)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_Width()
	 * @model default="1"
	 *        annotation="range min='0.02' max='10000' step='0.01'"
	 *        annotation="form when='shape=box|capsule'"
	 * @generated
	 */
	public double getWidth() {
		return width;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getWidth <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWidth the new value of the '<em>Width</em>' attribute.
	 * @see #getWidth()
	 * @generated
	 */
	public void setWidth(double newWidth) {
		double oldWidth = width;
		width = newWidth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__WIDTH, oldWidth, width));
	}

	/**
	 * Returns the value of the '<em><b>Height</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of a box or a capsule.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Height</em>' attribute.
	 * @see #setHeight(double)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_Height()
	 * @model default="1"
	 *        annotation="range min='0.02' max='10000' step='0.01'"
	 *        annotation="form when='shape=box|capsule'"
	 * @generated
	 */
	public double getHeight() {
		return height;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getHeight <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHeight the new value of the '<em>Height</em>' attribute.
	 * @see #getHeight()
	 * @generated
	 */
	public void setHeight(double newHeight) {
		double oldHeight = height;
		height = newHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__HEIGHT, oldHeight, height));
	}

	/**
	 * Returns the value of the '<em><b>Radius</b></em>' attribute.
	 * The default value is <code>"0.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of a circle.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Radius</em>' attribute.
	 * @see #setRadius(double)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_Radius()
	 * @model default="0.5"
	 *        annotation="range min='0.01' max='10000' step='0.01'"
	 *        annotation="form when='shape=circle'"
	 * @generated
	 */
	public double getRadius() {
		return radius;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getRadius <em>Radius</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__RADIUS, oldRadius, radius));
	}

	/**
	 * Returns the value of the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Moves the shape to the right of the node.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Offset X</em>' attribute.
	 * @see #setOffsetX(double)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_OffsetX()
	 * @model annotation="range min='-10000' max='10000' step='0.01'"
	 * @generated
	 */
	public double getOffsetX() {
		return offsetX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getOffsetX <em>Offset X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOffsetX the new value of the '<em>Offset X</em>' attribute.
	 * @see #getOffsetX()
	 * @generated
	 */
	public void setOffsetX(double newOffsetX) {
		double oldOffsetX = offsetX;
		offsetX = newOffsetX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__OFFSET_X, oldOffsetX, offsetX));
	}

	/**
	 * Returns the value of the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Moves the shape above the node.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Offset Y</em>' attribute.
	 * @see #setOffsetY(double)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_OffsetY()
	 * @model annotation="range min='-10000' max='10000' step='0.01'"
	 * @generated
	 */
	public double getOffsetY() {
		return offsetY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getOffsetY <em>Offset Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOffsetY the new value of the '<em>Offset Y</em>' attribute.
	 * @see #getOffsetY()
	 * @generated
	 */
	public void setOffsetY(double newOffsetY) {
		double oldOffsetY = offsetY;
		offsetY = newOffsetY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__OFFSET_Y, oldOffsetY, offsetY));
	}

	/**
	 * Returns the value of the '<em><b>Friction</b></em>' attribute.
	 * The default value is <code>"0.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Two surfaces rub by the square root of the product of theirs.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Friction</em>' attribute.
	 * @see #setFriction(double)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_Friction()
	 * @model default="0.5"
	 *        annotation="range min='0' max='100' step='0.01'"
	 * @generated
	 */
	public double getFriction() {
		return friction;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getFriction <em>Friction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFriction the new value of the '<em>Friction</em>' attribute.
	 * @see #getFriction()
	 * @generated
	 */
	public void setFriction(double newFriction) {
		double oldFriction = friction;
		friction = newFriction;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__FRICTION, oldFriction, friction));
	}

	/**
	 * Returns the value of the '<em><b>Bounce</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Two surfaces bounce by the greater of theirs.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Bounce</em>' attribute.
	 * @see #setBounce(double)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_Bounce()
	 * @model annotation="range min='0' max='1' step='0.01'"
	 * @generated
	 */
	public double getBounce() {
		return bounce;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getBounce <em>Bounce</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBounce the new value of the '<em>Bounce</em>' attribute.
	 * @see #getBounce()
	 * @generated
	 */
	public void setBounce(double newBounce) {
		double oldBounce = bounce;
		bounce = newBounce;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__BOUNCE, oldBounce, bounce));
	}

	/**
	 * Returns the value of the '<em><b>Gravity Scale</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A factor on gravity.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Gravity Scale</em>' attribute.
	 * @see #setGravityScale(double)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_GravityScale()
	 * @model default="1"
	 *        annotation="range min='-1000' max='1000' step='0.1'"
	 *        annotation="form when='type=dynamic'"
	 * @generated
	 */
	public double getGravityScale() {
		return gravityScale;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getGravityScale <em>Gravity Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGravityScale the new value of the '<em>Gravity Scale</em>' attribute.
	 * @see #getGravityScale()
	 * @generated
	 */
	public void setGravityScale(double newGravityScale) {
		double oldGravityScale = gravityScale;
		gravityScale = newGravityScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__GRAVITY_SCALE, oldGravityScale, gravityScale));
	}

	/**
	 * Returns the value of the '<em><b>Damping</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How fast it slows by itself, for each second.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Damping</em>' attribute.
	 * @see #setDamping(double)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_Damping()
	 * @model annotation="range min='0' max='1000' step='0.1'"
	 *        annotation="form when='type=dynamic'"
	 * @generated
	 */
	public double getDamping() {
		return damping;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getDamping <em>Damping</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDamping the new value of the '<em>Damping</em>' attribute.
	 * @see #getDamping()
	 * @generated
	 */
	public void setDamping(double newDamping) {
		double oldDamping = damping;
		damping = newDamping;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__DAMPING, oldDamping, damping));
	}

	/**
	 * Returns the value of the '<em><b>Rotates</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether collisions turn it.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Rotates</em>' attribute.
	 * @see #setRotates(boolean)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_Rotates()
	 * @model annotation="form when='type=dynamic'"
	 * @generated
	 */
	public boolean isRotates() {
		return rotates;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#isRotates <em>Rotates</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRotates the new value of the '<em>Rotates</em>' attribute.
	 * @see #isRotates()
	 * @generated
	 */
	public void setRotates(boolean newRotates) {
		boolean oldRotates = rotates;
		rotates = newRotates;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__ROTATES, oldRotates, rotates));
	}

	/**
	 * Returns the value of the '<em><b>Trigger</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A trigger reports what overlaps it, and blocks nothing.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Trigger</em>' attribute.
	 * @see #setTrigger(boolean)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_Trigger()
	 * @model
	 * @generated
	 */
	public boolean isTrigger() {
		return trigger;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#isTrigger <em>Trigger</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTrigger the new value of the '<em>Trigger</em>' attribute.
	 * @see #isTrigger()
	 * @generated
	 */
	public void setTrigger(boolean newTrigger) {
		boolean oldTrigger = trigger;
		trigger = newTrigger;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__TRIGGER, oldTrigger, trigger));
	}

	/**
	 * Returns the value of the '<em><b>Physics Layer</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The physics layer that it is on.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Physics Layer</em>' attribute.
	 * @see #setPhysicsLayer(int)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_PhysicsLayer()
	 * @model default="1"
	 *        annotation="range min='1' max='16'"
	 * @generated
	 */
	public int getPhysicsLayer() {
		return physicsLayer;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getPhysicsLayer <em>Physics Layer</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPhysicsLayer the new value of the '<em>Physics Layer</em>' attribute.
	 * @see #getPhysicsLayer()
	 * @generated
	 */
	public void setPhysicsLayer(int newPhysicsLayer) {
		int oldPhysicsLayer = physicsLayer;
		physicsLayer = newPhysicsLayer;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__PHYSICS_LAYER, oldPhysicsLayer, physicsLayer));
	}

	/**
	 * Returns the value of the '<em><b>Physics Mask</b></em>' attribute.
	 * The default value is <code>"65535"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The physics layers that it meets, as the sum of 1 for layer 1, 2 for layer 2, 4 for layer 3 and so on.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Physics Mask</em>' attribute.
	 * @see #setPhysicsMask(int)
	 * @see org.tilewright.model.ModelPackage#getRigidBody_PhysicsMask()
	 * @model default="65535"
	 *        annotation="range min='0' max='65535'"
	 * @generated
	 */
	public int getPhysicsMask() {
		return physicsMask;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RigidBody#getPhysicsMask <em>Physics Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPhysicsMask the new value of the '<em>Physics Mask</em>' attribute.
	 * @see #getPhysicsMask()
	 * @generated
	 */
	public void setPhysicsMask(int newPhysicsMask) {
		int oldPhysicsMask = physicsMask;
		physicsMask = newPhysicsMask;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RIGID_BODY__PHYSICS_MASK, oldPhysicsMask, physicsMask));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.RIGID_BODY__TYPE:
				return getType();
			case ModelPackage.RIGID_BODY__SHAPE:
				return getShape();
			case ModelPackage.RIGID_BODY__WIDTH:
				return getWidth();
			case ModelPackage.RIGID_BODY__HEIGHT:
				return getHeight();
			case ModelPackage.RIGID_BODY__RADIUS:
				return getRadius();
			case ModelPackage.RIGID_BODY__OFFSET_X:
				return getOffsetX();
			case ModelPackage.RIGID_BODY__OFFSET_Y:
				return getOffsetY();
			case ModelPackage.RIGID_BODY__FRICTION:
				return getFriction();
			case ModelPackage.RIGID_BODY__BOUNCE:
				return getBounce();
			case ModelPackage.RIGID_BODY__GRAVITY_SCALE:
				return getGravityScale();
			case ModelPackage.RIGID_BODY__DAMPING:
				return getDamping();
			case ModelPackage.RIGID_BODY__ROTATES:
				return isRotates();
			case ModelPackage.RIGID_BODY__TRIGGER:
				return isTrigger();
			case ModelPackage.RIGID_BODY__PHYSICS_LAYER:
				return getPhysicsLayer();
			case ModelPackage.RIGID_BODY__PHYSICS_MASK:
				return getPhysicsMask();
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
			case ModelPackage.RIGID_BODY__TYPE:
				setType((BodyKind)newValue);
				return;
			case ModelPackage.RIGID_BODY__SHAPE:
				setShape((BodyShape)newValue);
				return;
			case ModelPackage.RIGID_BODY__WIDTH:
				setWidth((Double)newValue);
				return;
			case ModelPackage.RIGID_BODY__HEIGHT:
				setHeight((Double)newValue);
				return;
			case ModelPackage.RIGID_BODY__RADIUS:
				setRadius((Double)newValue);
				return;
			case ModelPackage.RIGID_BODY__OFFSET_X:
				setOffsetX((Double)newValue);
				return;
			case ModelPackage.RIGID_BODY__OFFSET_Y:
				setOffsetY((Double)newValue);
				return;
			case ModelPackage.RIGID_BODY__FRICTION:
				setFriction((Double)newValue);
				return;
			case ModelPackage.RIGID_BODY__BOUNCE:
				setBounce((Double)newValue);
				return;
			case ModelPackage.RIGID_BODY__GRAVITY_SCALE:
				setGravityScale((Double)newValue);
				return;
			case ModelPackage.RIGID_BODY__DAMPING:
				setDamping((Double)newValue);
				return;
			case ModelPackage.RIGID_BODY__ROTATES:
				setRotates((Boolean)newValue);
				return;
			case ModelPackage.RIGID_BODY__TRIGGER:
				setTrigger((Boolean)newValue);
				return;
			case ModelPackage.RIGID_BODY__PHYSICS_LAYER:
				setPhysicsLayer((Integer)newValue);
				return;
			case ModelPackage.RIGID_BODY__PHYSICS_MASK:
				setPhysicsMask((Integer)newValue);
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
			case ModelPackage.RIGID_BODY__TYPE:
				setType(TYPE_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__SHAPE:
				setShape(SHAPE_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__WIDTH:
				setWidth(WIDTH_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__HEIGHT:
				setHeight(HEIGHT_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__RADIUS:
				setRadius(RADIUS_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__OFFSET_X:
				setOffsetX(OFFSET_X_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__OFFSET_Y:
				setOffsetY(OFFSET_Y_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__FRICTION:
				setFriction(FRICTION_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__BOUNCE:
				setBounce(BOUNCE_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__GRAVITY_SCALE:
				setGravityScale(GRAVITY_SCALE_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__DAMPING:
				setDamping(DAMPING_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__ROTATES:
				setRotates(ROTATES_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__TRIGGER:
				setTrigger(TRIGGER_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__PHYSICS_LAYER:
				setPhysicsLayer(PHYSICS_LAYER_EDEFAULT);
				return;
			case ModelPackage.RIGID_BODY__PHYSICS_MASK:
				setPhysicsMask(PHYSICS_MASK_EDEFAULT);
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
			case ModelPackage.RIGID_BODY__TYPE:
				return type != TYPE_EDEFAULT;
			case ModelPackage.RIGID_BODY__SHAPE:
				return shape != SHAPE_EDEFAULT;
			case ModelPackage.RIGID_BODY__WIDTH:
				return width != WIDTH_EDEFAULT;
			case ModelPackage.RIGID_BODY__HEIGHT:
				return height != HEIGHT_EDEFAULT;
			case ModelPackage.RIGID_BODY__RADIUS:
				return radius != RADIUS_EDEFAULT;
			case ModelPackage.RIGID_BODY__OFFSET_X:
				return offsetX != OFFSET_X_EDEFAULT;
			case ModelPackage.RIGID_BODY__OFFSET_Y:
				return offsetY != OFFSET_Y_EDEFAULT;
			case ModelPackage.RIGID_BODY__FRICTION:
				return friction != FRICTION_EDEFAULT;
			case ModelPackage.RIGID_BODY__BOUNCE:
				return bounce != BOUNCE_EDEFAULT;
			case ModelPackage.RIGID_BODY__GRAVITY_SCALE:
				return gravityScale != GRAVITY_SCALE_EDEFAULT;
			case ModelPackage.RIGID_BODY__DAMPING:
				return damping != DAMPING_EDEFAULT;
			case ModelPackage.RIGID_BODY__ROTATES:
				return rotates != ROTATES_EDEFAULT;
			case ModelPackage.RIGID_BODY__TRIGGER:
				return trigger != TRIGGER_EDEFAULT;
			case ModelPackage.RIGID_BODY__PHYSICS_LAYER:
				return physicsLayer != PHYSICS_LAYER_EDEFAULT;
			case ModelPackage.RIGID_BODY__PHYSICS_MASK:
				return physicsMask != PHYSICS_MASK_EDEFAULT;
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
		result.append(" (type: ");
		result.append(type);
		result.append(", shape: ");
		result.append(shape);
		result.append(", width: ");
		result.append(width);
		result.append(", height: ");
		result.append(height);
		result.append(", radius: ");
		result.append(radius);
		result.append(", offsetX: ");
		result.append(offsetX);
		result.append(", offsetY: ");
		result.append(offsetY);
		result.append(", friction: ");
		result.append(friction);
		result.append(", bounce: ");
		result.append(bounce);
		result.append(", gravityScale: ");
		result.append(gravityScale);
		result.append(", damping: ");
		result.append(damping);
		result.append(", rotates: ");
		result.append(rotates);
		result.append(", trigger: ");
		result.append(trigger);
		result.append(", physicsLayer: ");
		result.append(physicsLayer);
		result.append(", physicsMask: ");
		result.append(physicsMask);
		result.append(')');
		return result.toString();
	}

} // RigidBody
