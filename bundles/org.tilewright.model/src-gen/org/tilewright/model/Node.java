/**
 */
package org.tilewright.model;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

import org.eclipse.emf.ecore.util.EDataTypeUniqueEList;
import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

import org.tilewright.model.values.Rgba;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Node</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A place in a scene. Its transform, visibility, opacity and tint pass down to its children.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Node#getId <em>Id</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getName <em>Name</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getX <em>X</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getY <em>Y</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getZ <em>Z</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getRotation <em>Rotation</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getScaleX <em>Scale X</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getScaleY <em>Scale Y</em>}</li>
 *   <li>{@link org.tilewright.model.Node#isVisible <em>Visible</em>}</li>
 *   <li>{@link org.tilewright.model.Node#isLocked <em>Locked</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getOpacity <em>Opacity</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getTint <em>Tint</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getBlend <em>Blend</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getParallaxX <em>Parallax X</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getParallaxY <em>Parallax Y</em>}</li>
 *   <li>{@link org.tilewright.model.Node#isScaleByParallax <em>Scale By Parallax</em>}</li>
 *   <li>{@link org.tilewright.model.Node#isSortByY <em>Sort By Y</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getTags <em>Tags</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getMaterial <em>Material</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getProperties <em>Properties</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getComponents <em>Components</em>}</li>
 *   <li>{@link org.tilewright.model.Node#getChildren <em>Children</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getNode()
 * @model kind="class"
 * @generated
 */
public class Node extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getId() <em>Id</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getId()
	 * @generated
	 * @ordered
	 */
	protected static final String ID_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getId() <em>Id</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getId()
	 * @generated
	 * @ordered
	 */
	protected String id = ID_EDEFAULT;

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
	 * The default value of the '{@link #getX() <em>X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getX()
	 * @generated
	 * @ordered
	 */
	protected static final double X_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getX() <em>X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getX()
	 * @generated
	 * @ordered
	 */
	protected double x = X_EDEFAULT;

	/**
	 * The default value of the '{@link #getY() <em>Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getY()
	 * @generated
	 * @ordered
	 */
	protected static final double Y_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getY() <em>Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getY()
	 * @generated
	 * @ordered
	 */
	protected double y = Y_EDEFAULT;

	/**
	 * The default value of the '{@link #getZ() <em>Z</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getZ()
	 * @generated
	 * @ordered
	 */
	protected static final double Z_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getZ() <em>Z</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getZ()
	 * @generated
	 * @ordered
	 */
	protected double z = Z_EDEFAULT;

	/**
	 * The default value of the '{@link #getRotation() <em>Rotation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRotation()
	 * @generated
	 * @ordered
	 */
	protected static final double ROTATION_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getRotation() <em>Rotation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRotation()
	 * @generated
	 * @ordered
	 */
	protected double rotation = ROTATION_EDEFAULT;

	/**
	 * The default value of the '{@link #getScaleX() <em>Scale X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getScaleX()
	 * @generated
	 * @ordered
	 */
	protected static final double SCALE_X_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getScaleX() <em>Scale X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getScaleX()
	 * @generated
	 * @ordered
	 */
	protected double scaleX = SCALE_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getScaleY() <em>Scale Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getScaleY()
	 * @generated
	 * @ordered
	 */
	protected static final double SCALE_Y_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getScaleY() <em>Scale Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getScaleY()
	 * @generated
	 * @ordered
	 */
	protected double scaleY = SCALE_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #isVisible() <em>Visible</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isVisible()
	 * @generated
	 * @ordered
	 */
	protected static final boolean VISIBLE_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isVisible() <em>Visible</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isVisible()
	 * @generated
	 * @ordered
	 */
	protected boolean visible = VISIBLE_EDEFAULT;

	/**
	 * The default value of the '{@link #isLocked() <em>Locked</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLocked()
	 * @generated
	 * @ordered
	 */
	protected static final boolean LOCKED_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isLocked() <em>Locked</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLocked()
	 * @generated
	 * @ordered
	 */
	protected boolean locked = LOCKED_EDEFAULT;

	/**
	 * The default value of the '{@link #getOpacity() <em>Opacity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOpacity()
	 * @generated
	 * @ordered
	 */
	protected static final double OPACITY_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getOpacity() <em>Opacity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOpacity()
	 * @generated
	 * @ordered
	 */
	protected double opacity = OPACITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getTint() <em>Tint</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTint()
	 * @generated
	 * @ordered
	 */
	protected static final Rgba TINT_EDEFAULT = (Rgba)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getRgba(), "#ffffff");

	/**
	 * The cached value of the '{@link #getTint() <em>Tint</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTint()
	 * @generated
	 * @ordered
	 */
	protected Rgba tint = TINT_EDEFAULT;

	/**
	 * The default value of the '{@link #getBlend() <em>Blend</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlend()
	 * @generated
	 * @ordered
	 */
	protected static final BlendMode BLEND_EDEFAULT = BlendMode.NORMAL;

	/**
	 * The cached value of the '{@link #getBlend() <em>Blend</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlend()
	 * @generated
	 * @ordered
	 */
	protected BlendMode blend = BLEND_EDEFAULT;

	/**
	 * The default value of the '{@link #getParallaxX() <em>Parallax X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getParallaxX()
	 * @generated
	 * @ordered
	 */
	protected static final double PARALLAX_X_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getParallaxX() <em>Parallax X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getParallaxX()
	 * @generated
	 * @ordered
	 */
	protected double parallaxX = PARALLAX_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getParallaxY() <em>Parallax Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getParallaxY()
	 * @generated
	 * @ordered
	 */
	protected static final double PARALLAX_Y_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getParallaxY() <em>Parallax Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getParallaxY()
	 * @generated
	 * @ordered
	 */
	protected double parallaxY = PARALLAX_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #isScaleByParallax() <em>Scale By Parallax</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isScaleByParallax()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SCALE_BY_PARALLAX_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isScaleByParallax() <em>Scale By Parallax</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isScaleByParallax()
	 * @generated
	 * @ordered
	 */
	protected boolean scaleByParallax = SCALE_BY_PARALLAX_EDEFAULT;

	/**
	 * The default value of the '{@link #isSortByY() <em>Sort By Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSortByY()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SORT_BY_Y_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isSortByY() <em>Sort By Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSortByY()
	 * @generated
	 * @ordered
	 */
	protected boolean sortByY = SORT_BY_Y_EDEFAULT;

	/**
	 * The cached value of the '{@link #getTags() <em>Tags</em>}' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTags()
	 * @generated
	 * @ordered
	 */
	protected EList<String> tags;

	/**
	 * The cached value of the '{@link #getMaterial() <em>Material</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMaterial()
	 * @generated
	 * @ordered
	 */
	protected Material material;

	/**
	 * The cached value of the '{@link #getProperties() <em>Properties</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getProperties()
	 * @generated
	 * @ordered
	 */
	protected EList<Property> properties;

	/**
	 * The cached value of the '{@link #getComponents() <em>Components</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getComponents()
	 * @generated
	 * @ordered
	 */
	protected EList<Component> components;

	/**
	 * The cached value of the '{@link #getChildren() <em>Children</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getChildren()
	 * @generated
	 * @ordered
	 */
	protected EList<Node> children;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Node() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.NODE;
	}

	/**
	 * Returns the value of the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Unique in its scene, and never changed.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Id</em>' attribute.
	 * @see #setId(String)
	 * @see org.tilewright.model.ModelPackage#getNode_Id()
	 * @model id="true" required="true"
	 * @generated
	 */
	public String getId() {
		return id;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getId <em>Id</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newId the new value of the '<em>Id</em>' attribute.
	 * @see #getId()
	 * @generated
	 */
	public void setId(String newId) {
		String oldId = id;
		id = newId;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__ID, oldId, id));
	}

	/**
	 * Returns the value of the '<em><b>Name</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Name</em>' attribute.
	 * @see #setName(String)
	 * @see org.tilewright.model.ModelPackage#getNode_Name()
	 * @model default=""
	 * @generated
	 */
	public String getName() {
		return name;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getName <em>Name</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__NAME, oldName, name));
	}

	/**
	 * Returns the value of the '<em><b>X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>X</em>' attribute.
	 * @see #setX(double)
	 * @see org.tilewright.model.ModelPackage#getNode_X()
	 * @model annotation="range min='-1000000000' max='1000000000'"
	 * @generated
	 */
	public double getX() {
		return x;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getX <em>X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newX the new value of the '<em>X</em>' attribute.
	 * @see #getX()
	 * @generated
	 */
	public void setX(double newX) {
		double oldX = x;
		x = newX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__X, oldX, x));
	}

	/**
	 * Returns the value of the '<em><b>Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Y</em>' attribute.
	 * @see #setY(double)
	 * @see org.tilewright.model.ModelPackage#getNode_Y()
	 * @model annotation="range min='-1000000000' max='1000000000'"
	 * @generated
	 */
	public double getY() {
		return y;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getY <em>Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newY the new value of the '<em>Y</em>' attribute.
	 * @see #getY()
	 * @generated
	 */
	public void setY(double newY) {
		double oldY = y;
		y = newY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__Y, oldY, y));
	}

	/**
	 * Returns the value of the '<em><b>Z</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Depth: greater is in front.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Z</em>' attribute.
	 * @see #setZ(double)
	 * @see org.tilewright.model.ModelPackage#getNode_Z()
	 * @model annotation="range min='-1000000000' max='1000000000'"
	 * @generated
	 */
	public double getZ() {
		return z;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getZ <em>Z</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newZ the new value of the '<em>Z</em>' attribute.
	 * @see #getZ()
	 * @generated
	 */
	public void setZ(double newZ) {
		double oldZ = z;
		z = newZ;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__Z, oldZ, z));
	}

	/**
	 * Returns the value of the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Degrees anticlockwise.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Rotation</em>' attribute.
	 * @see #setRotation(double)
	 * @see org.tilewright.model.ModelPackage#getNode_Rotation()
	 * @model annotation="range min='-1000000000' max='1000000000' step='1'"
	 * @generated
	 */
	public double getRotation() {
		return rotation;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getRotation <em>Rotation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRotation the new value of the '<em>Rotation</em>' attribute.
	 * @see #getRotation()
	 * @generated
	 */
	public void setRotation(double newRotation) {
		double oldRotation = rotation;
		rotation = newRotation;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__ROTATION, oldRotation, rotation));
	}

	/**
	 * Returns the value of the '<em><b>Scale X</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Scale X</em>' attribute.
	 * @see #setScaleX(double)
	 * @see org.tilewright.model.ModelPackage#getNode_ScaleX()
	 * @model default="1"
	 *        annotation="range min='-1000000' max='1000000' step='0.01'"
	 * @generated
	 */
	public double getScaleX() {
		return scaleX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getScaleX <em>Scale X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newScaleX the new value of the '<em>Scale X</em>' attribute.
	 * @see #getScaleX()
	 * @generated
	 */
	public void setScaleX(double newScaleX) {
		double oldScaleX = scaleX;
		scaleX = newScaleX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__SCALE_X, oldScaleX, scaleX));
	}

	/**
	 * Returns the value of the '<em><b>Scale Y</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Scale Y</em>' attribute.
	 * @see #setScaleY(double)
	 * @see org.tilewright.model.ModelPackage#getNode_ScaleY()
	 * @model default="1"
	 *        annotation="range min='-1000000' max='1000000' step='0.01'"
	 * @generated
	 */
	public double getScaleY() {
		return scaleY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getScaleY <em>Scale Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newScaleY the new value of the '<em>Scale Y</em>' attribute.
	 * @see #getScaleY()
	 * @generated
	 */
	public void setScaleY(double newScaleY) {
		double oldScaleY = scaleY;
		scaleY = newScaleY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__SCALE_Y, oldScaleY, scaleY));
	}

	/**
	 * Returns the value of the '<em><b>Visible</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Visible</em>' attribute.
	 * @see #setVisible(boolean)
	 * @see org.tilewright.model.ModelPackage#getNode_Visible()
	 * @model default="true"
	 * @generated
	 */
	public boolean isVisible() {
		return visible;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#isVisible <em>Visible</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newVisible the new value of the '<em>Visible</em>' attribute.
	 * @see #isVisible()
	 * @generated
	 */
	public void setVisible(boolean newVisible) {
		boolean oldVisible = visible;
		visible = newVisible;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__VISIBLE, oldVisible, visible));
	}

	/**
	 * Returns the value of the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A locked node and its descendants cannot be picked, moved or painted on in the scene.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Locked</em>' attribute.
	 * @see #setLocked(boolean)
	 * @see org.tilewright.model.ModelPackage#getNode_Locked()
	 * @model
	 * @generated
	 */
	public boolean isLocked() {
		return locked;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#isLocked <em>Locked</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLocked the new value of the '<em>Locked</em>' attribute.
	 * @see #isLocked()
	 * @generated
	 */
	public void setLocked(boolean newLocked) {
		boolean oldLocked = locked;
		locked = newLocked;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__LOCKED, oldLocked, locked));
	}

	/**
	 * Returns the value of the '<em><b>Opacity</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Opacity</em>' attribute.
	 * @see #setOpacity(double)
	 * @see org.tilewright.model.ModelPackage#getNode_Opacity()
	 * @model default="1"
	 *        annotation="range min='0' max='1' step='0.01'"
	 * @generated
	 */
	public double getOpacity() {
		return opacity;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getOpacity <em>Opacity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOpacity the new value of the '<em>Opacity</em>' attribute.
	 * @see #getOpacity()
	 * @generated
	 */
	public void setOpacity(double newOpacity) {
		double oldOpacity = opacity;
		opacity = newOpacity;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__OPACITY, oldOpacity, opacity));
	}

	/**
	 * Returns the value of the '<em><b>Tint</b></em>' attribute.
	 * The default value is <code>"#ffffff"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Multiplies the art.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tint</em>' attribute.
	 * @see #setTint(Rgba)
	 * @see org.tilewright.model.ModelPackage#getNode_Tint()
	 * @model default="#ffffff" dataType="org.tilewright.model.Rgba"
	 * @generated
	 */
	public Rgba getTint() {
		return tint;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getTint <em>Tint</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTint the new value of the '<em>Tint</em>' attribute.
	 * @see #getTint()
	 * @generated
	 */
	public void setTint(Rgba newTint) {
		Rgba oldTint = tint;
		tint = newTint;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__TINT, oldTint, tint));
	}

	/**
	 * Returns the value of the '<em><b>Blend</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.BlendMode}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How its art, and that of descendants that are normal, mixes with what is behind.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Blend</em>' attribute.
	 * @see org.tilewright.model.BlendMode
	 * @see #setBlend(BlendMode)
	 * @see org.tilewright.model.ModelPackage#getNode_Blend()
	 * @model
	 * @generated
	 */
	public BlendMode getBlend() {
		return blend;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getBlend <em>Blend</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBlend the new value of the '<em>Blend</em>' attribute.
	 * @see org.tilewright.model.BlendMode
	 * @see #getBlend()
	 * @generated
	 */
	public void setBlend(BlendMode newBlend) {
		BlendMode oldBlend = blend;
		blend = newBlend == null ? BLEND_EDEFAULT : newBlend;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__BLEND, oldBlend, blend));
	}

	/**
	 * Returns the value of the '<em><b>Parallax X</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How fast the node follows a camera: 1 is with the world, 0 is fixed to the screen.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Parallax X</em>' attribute.
	 * @see #setParallaxX(double)
	 * @see org.tilewright.model.ModelPackage#getNode_ParallaxX()
	 * @model default="1"
	 *        annotation="range min='-100' max='100' step='0.01'"
	 * @generated
	 */
	public double getParallaxX() {
		return parallaxX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getParallaxX <em>Parallax X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newParallaxX the new value of the '<em>Parallax X</em>' attribute.
	 * @see #getParallaxX()
	 * @generated
	 */
	public void setParallaxX(double newParallaxX) {
		double oldParallaxX = parallaxX;
		parallaxX = newParallaxX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__PARALLAX_X, oldParallaxX, parallaxX));
	}

	/**
	 * Returns the value of the '<em><b>Parallax Y</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Parallax Y</em>' attribute.
	 * @see #setParallaxY(double)
	 * @see org.tilewright.model.ModelPackage#getNode_ParallaxY()
	 * @model default="1"
	 *        annotation="range min='-100' max='100' step='0.01'"
	 * @generated
	 */
	public double getParallaxY() {
		return parallaxY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getParallaxY <em>Parallax Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newParallaxY the new value of the '<em>Parallax Y</em>' attribute.
	 * @see #getParallaxY()
	 * @generated
	 */
	public void setParallaxY(double newParallaxY) {
		double oldParallaxY = parallaxY;
		parallaxY = newParallaxY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__PARALLAX_Y, oldParallaxY, parallaxY));
	}

	/**
	 * Returns the value of the '<em><b>Scale By Parallax</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * In the game, it is also scaled by its parallax in x, as if it were that far away.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Scale By Parallax</em>' attribute.
	 * @see #setScaleByParallax(boolean)
	 * @see org.tilewright.model.ModelPackage#getNode_ScaleByParallax()
	 * @model
	 * @generated
	 */
	public boolean isScaleByParallax() {
		return scaleByParallax;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#isScaleByParallax <em>Scale By Parallax</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newScaleByParallax the new value of the '<em>Scale By Parallax</em>' attribute.
	 * @see #isScaleByParallax()
	 * @generated
	 */
	public void setScaleByParallax(boolean newScaleByParallax) {
		boolean oldScaleByParallax = scaleByParallax;
		scaleByParallax = newScaleByParallax;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__SCALE_BY_PARALLAX, oldScaleByParallax, scaleByParallax));
	}

	/**
	 * Returns the value of the '<em><b>Sort By Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Draws its cells and descendants together, those lower on the screen in front.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Sort By Y</em>' attribute.
	 * @see #setSortByY(boolean)
	 * @see org.tilewright.model.ModelPackage#getNode_SortByY()
	 * @model
	 * @generated
	 */
	public boolean isSortByY() {
		return sortByY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#isSortByY <em>Sort By Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSortByY the new value of the '<em>Sort By Y</em>' attribute.
	 * @see #isSortByY()
	 * @generated
	 */
	public void setSortByY(boolean newSortByY) {
		boolean oldSortByY = sortByY;
		sortByY = newSortByY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__SORT_BY_Y, oldSortByY, sortByY));
	}

	/**
	 * Returns the value of the '<em><b>Tags</b></em>' attribute list.
	 * The list contents are of type {@link java.lang.String}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Tags</em>' attribute list.
	 * @see org.tilewright.model.ModelPackage#getNode_Tags()
	 * @model
	 * @generated
	 */
	public EList<String> getTags() {
		if (tags == null) {
			tags = new EDataTypeUniqueEList<String>(String.class, this, ModelPackage.NODE__TAGS);
		}
		return tags;
	}

	/**
	 * Returns the value of the '<em><b>Material</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Material</em>' containment reference.
	 * @see #setMaterial(Material)
	 * @see org.tilewright.model.ModelPackage#getNode_Material()
	 * @model containment="true"
	 * @generated
	 */
	public Material getMaterial() {
		return material;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NotificationChain basicSetMaterial(Material newMaterial, NotificationChain msgs) {
		Material oldMaterial = material;
		material = newMaterial;
		if (eNotificationRequired()) {
			ENotificationImpl notification = new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__MATERIAL, oldMaterial, newMaterial);
			if (msgs == null) msgs = notification; else msgs.add(notification);
		}
		return msgs;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Node#getMaterial <em>Material</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMaterial the new value of the '<em>Material</em>' containment reference.
	 * @see #getMaterial()
	 * @generated
	 */
	public void setMaterial(Material newMaterial) {
		if (newMaterial != material) {
			NotificationChain msgs = null;
			if (material != null)
				msgs = material.eInverseRemove(this, EOPPOSITE_FEATURE_BASE - ModelPackage.NODE__MATERIAL, null, msgs);
			if (newMaterial != null)
				msgs = newMaterial.eInverseAdd(this, EOPPOSITE_FEATURE_BASE - ModelPackage.NODE__MATERIAL, null, msgs);
			msgs = basicSetMaterial(newMaterial, msgs);
			if (msgs != null) msgs.dispatch();
		}
		else if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.NODE__MATERIAL, newMaterial, newMaterial));
	}

	/**
	 * Returns the value of the '<em><b>Properties</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Property}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Properties</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getNode_Properties()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Property> getProperties() {
		if (properties == null) {
			properties = new EObjectContainmentEList<Property>(Property.class, this, ModelPackage.NODE__PROPERTIES);
		}
		return properties;
	}

	/**
	 * Returns the value of the '<em><b>Components</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Component}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Components</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getNode_Components()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Component> getComponents() {
		if (components == null) {
			components = new EObjectContainmentEList<Component>(Component.class, this, ModelPackage.NODE__COMPONENTS);
		}
		return components;
	}

	/**
	 * Returns the value of the '<em><b>Children</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Node}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Children</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getNode_Children()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Node> getChildren() {
		if (children == null) {
			children = new EObjectContainmentEList<Node>(Node.class, this, ModelPackage.NODE__CHILDREN);
		}
		return children;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.NODE__MATERIAL:
				return basicSetMaterial(null, msgs);
			case ModelPackage.NODE__PROPERTIES:
				return ((InternalEList<?>)getProperties()).basicRemove(otherEnd, msgs);
			case ModelPackage.NODE__COMPONENTS:
				return ((InternalEList<?>)getComponents()).basicRemove(otherEnd, msgs);
			case ModelPackage.NODE__CHILDREN:
				return ((InternalEList<?>)getChildren()).basicRemove(otherEnd, msgs);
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
			case ModelPackage.NODE__ID:
				return getId();
			case ModelPackage.NODE__NAME:
				return getName();
			case ModelPackage.NODE__X:
				return getX();
			case ModelPackage.NODE__Y:
				return getY();
			case ModelPackage.NODE__Z:
				return getZ();
			case ModelPackage.NODE__ROTATION:
				return getRotation();
			case ModelPackage.NODE__SCALE_X:
				return getScaleX();
			case ModelPackage.NODE__SCALE_Y:
				return getScaleY();
			case ModelPackage.NODE__VISIBLE:
				return isVisible();
			case ModelPackage.NODE__LOCKED:
				return isLocked();
			case ModelPackage.NODE__OPACITY:
				return getOpacity();
			case ModelPackage.NODE__TINT:
				return getTint();
			case ModelPackage.NODE__BLEND:
				return getBlend();
			case ModelPackage.NODE__PARALLAX_X:
				return getParallaxX();
			case ModelPackage.NODE__PARALLAX_Y:
				return getParallaxY();
			case ModelPackage.NODE__SCALE_BY_PARALLAX:
				return isScaleByParallax();
			case ModelPackage.NODE__SORT_BY_Y:
				return isSortByY();
			case ModelPackage.NODE__TAGS:
				return getTags();
			case ModelPackage.NODE__MATERIAL:
				return getMaterial();
			case ModelPackage.NODE__PROPERTIES:
				return getProperties();
			case ModelPackage.NODE__COMPONENTS:
				return getComponents();
			case ModelPackage.NODE__CHILDREN:
				return getChildren();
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
			case ModelPackage.NODE__ID:
				setId((String)newValue);
				return;
			case ModelPackage.NODE__NAME:
				setName((String)newValue);
				return;
			case ModelPackage.NODE__X:
				setX((Double)newValue);
				return;
			case ModelPackage.NODE__Y:
				setY((Double)newValue);
				return;
			case ModelPackage.NODE__Z:
				setZ((Double)newValue);
				return;
			case ModelPackage.NODE__ROTATION:
				setRotation((Double)newValue);
				return;
			case ModelPackage.NODE__SCALE_X:
				setScaleX((Double)newValue);
				return;
			case ModelPackage.NODE__SCALE_Y:
				setScaleY((Double)newValue);
				return;
			case ModelPackage.NODE__VISIBLE:
				setVisible((Boolean)newValue);
				return;
			case ModelPackage.NODE__LOCKED:
				setLocked((Boolean)newValue);
				return;
			case ModelPackage.NODE__OPACITY:
				setOpacity((Double)newValue);
				return;
			case ModelPackage.NODE__TINT:
				setTint((Rgba)newValue);
				return;
			case ModelPackage.NODE__BLEND:
				setBlend((BlendMode)newValue);
				return;
			case ModelPackage.NODE__PARALLAX_X:
				setParallaxX((Double)newValue);
				return;
			case ModelPackage.NODE__PARALLAX_Y:
				setParallaxY((Double)newValue);
				return;
			case ModelPackage.NODE__SCALE_BY_PARALLAX:
				setScaleByParallax((Boolean)newValue);
				return;
			case ModelPackage.NODE__SORT_BY_Y:
				setSortByY((Boolean)newValue);
				return;
			case ModelPackage.NODE__TAGS:
				getTags().clear();
				getTags().addAll((Collection<? extends String>)newValue);
				return;
			case ModelPackage.NODE__MATERIAL:
				setMaterial((Material)newValue);
				return;
			case ModelPackage.NODE__PROPERTIES:
				getProperties().clear();
				getProperties().addAll((Collection<? extends Property>)newValue);
				return;
			case ModelPackage.NODE__COMPONENTS:
				getComponents().clear();
				getComponents().addAll((Collection<? extends Component>)newValue);
				return;
			case ModelPackage.NODE__CHILDREN:
				getChildren().clear();
				getChildren().addAll((Collection<? extends Node>)newValue);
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
			case ModelPackage.NODE__ID:
				setId(ID_EDEFAULT);
				return;
			case ModelPackage.NODE__NAME:
				setName(NAME_EDEFAULT);
				return;
			case ModelPackage.NODE__X:
				setX(X_EDEFAULT);
				return;
			case ModelPackage.NODE__Y:
				setY(Y_EDEFAULT);
				return;
			case ModelPackage.NODE__Z:
				setZ(Z_EDEFAULT);
				return;
			case ModelPackage.NODE__ROTATION:
				setRotation(ROTATION_EDEFAULT);
				return;
			case ModelPackage.NODE__SCALE_X:
				setScaleX(SCALE_X_EDEFAULT);
				return;
			case ModelPackage.NODE__SCALE_Y:
				setScaleY(SCALE_Y_EDEFAULT);
				return;
			case ModelPackage.NODE__VISIBLE:
				setVisible(VISIBLE_EDEFAULT);
				return;
			case ModelPackage.NODE__LOCKED:
				setLocked(LOCKED_EDEFAULT);
				return;
			case ModelPackage.NODE__OPACITY:
				setOpacity(OPACITY_EDEFAULT);
				return;
			case ModelPackage.NODE__TINT:
				setTint(TINT_EDEFAULT);
				return;
			case ModelPackage.NODE__BLEND:
				setBlend(BLEND_EDEFAULT);
				return;
			case ModelPackage.NODE__PARALLAX_X:
				setParallaxX(PARALLAX_X_EDEFAULT);
				return;
			case ModelPackage.NODE__PARALLAX_Y:
				setParallaxY(PARALLAX_Y_EDEFAULT);
				return;
			case ModelPackage.NODE__SCALE_BY_PARALLAX:
				setScaleByParallax(SCALE_BY_PARALLAX_EDEFAULT);
				return;
			case ModelPackage.NODE__SORT_BY_Y:
				setSortByY(SORT_BY_Y_EDEFAULT);
				return;
			case ModelPackage.NODE__TAGS:
				getTags().clear();
				return;
			case ModelPackage.NODE__MATERIAL:
				setMaterial((Material)null);
				return;
			case ModelPackage.NODE__PROPERTIES:
				getProperties().clear();
				return;
			case ModelPackage.NODE__COMPONENTS:
				getComponents().clear();
				return;
			case ModelPackage.NODE__CHILDREN:
				getChildren().clear();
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
			case ModelPackage.NODE__ID:
				return ID_EDEFAULT == null ? id != null : !ID_EDEFAULT.equals(id);
			case ModelPackage.NODE__NAME:
				return NAME_EDEFAULT == null ? name != null : !NAME_EDEFAULT.equals(name);
			case ModelPackage.NODE__X:
				return x != X_EDEFAULT;
			case ModelPackage.NODE__Y:
				return y != Y_EDEFAULT;
			case ModelPackage.NODE__Z:
				return z != Z_EDEFAULT;
			case ModelPackage.NODE__ROTATION:
				return rotation != ROTATION_EDEFAULT;
			case ModelPackage.NODE__SCALE_X:
				return scaleX != SCALE_X_EDEFAULT;
			case ModelPackage.NODE__SCALE_Y:
				return scaleY != SCALE_Y_EDEFAULT;
			case ModelPackage.NODE__VISIBLE:
				return visible != VISIBLE_EDEFAULT;
			case ModelPackage.NODE__LOCKED:
				return locked != LOCKED_EDEFAULT;
			case ModelPackage.NODE__OPACITY:
				return opacity != OPACITY_EDEFAULT;
			case ModelPackage.NODE__TINT:
				return TINT_EDEFAULT == null ? tint != null : !TINT_EDEFAULT.equals(tint);
			case ModelPackage.NODE__BLEND:
				return blend != BLEND_EDEFAULT;
			case ModelPackage.NODE__PARALLAX_X:
				return parallaxX != PARALLAX_X_EDEFAULT;
			case ModelPackage.NODE__PARALLAX_Y:
				return parallaxY != PARALLAX_Y_EDEFAULT;
			case ModelPackage.NODE__SCALE_BY_PARALLAX:
				return scaleByParallax != SCALE_BY_PARALLAX_EDEFAULT;
			case ModelPackage.NODE__SORT_BY_Y:
				return sortByY != SORT_BY_Y_EDEFAULT;
			case ModelPackage.NODE__TAGS:
				return tags != null && !tags.isEmpty();
			case ModelPackage.NODE__MATERIAL:
				return material != null;
			case ModelPackage.NODE__PROPERTIES:
				return properties != null && !properties.isEmpty();
			case ModelPackage.NODE__COMPONENTS:
				return components != null && !components.isEmpty();
			case ModelPackage.NODE__CHILDREN:
				return children != null && !children.isEmpty();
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
		result.append(" (id: ");
		result.append(id);
		result.append(", name: ");
		result.append(name);
		result.append(", x: ");
		result.append(x);
		result.append(", y: ");
		result.append(y);
		result.append(", z: ");
		result.append(z);
		result.append(", rotation: ");
		result.append(rotation);
		result.append(", scaleX: ");
		result.append(scaleX);
		result.append(", scaleY: ");
		result.append(scaleY);
		result.append(", visible: ");
		result.append(visible);
		result.append(", locked: ");
		result.append(locked);
		result.append(", opacity: ");
		result.append(opacity);
		result.append(", tint: ");
		result.append(tint);
		result.append(", blend: ");
		result.append(blend);
		result.append(", parallaxX: ");
		result.append(parallaxX);
		result.append(", parallaxY: ");
		result.append(parallaxY);
		result.append(", scaleByParallax: ");
		result.append(scaleByParallax);
		result.append(", sortByY: ");
		result.append(sortByY);
		result.append(", tags: ");
		result.append(tags);
		result.append(')');
		return result.toString();
	}

} // Node
