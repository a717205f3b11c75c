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

import org.eclipse.emf.ecore.util.EDataTypeEList;
import org.eclipse.emf.ecore.util.EDataTypeUniqueEList;
import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

import org.tilewright.model.values.Points;
import org.tilewright.model.values.Rgba;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Tile</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * The settings of one tile of a sheet.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Tile#getAddress <em>Address</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getName <em>Name</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getPriority <em>Priority</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getSortOffset <em>Sort Offset</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getCollision <em>Collision</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getRectX <em>Rect X</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getRectY <em>Rect Y</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getRectWidth <em>Rect Width</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getRectHeight <em>Rect Height</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getRole <em>Role</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getOneWayAngle <em>One Way Angle</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getAreaName <em>Area Name</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#isOwnSurface <em>Own Surface</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getFriction <em>Friction</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getBounciness <em>Bounciness</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getCollisionScale <em>Collision Scale</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getSpanColumns <em>Span Columns</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getSpanRows <em>Span Rows</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getOffsetX <em>Offset X</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getOffsetY <em>Offset Y</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getRate <em>Rate</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getPlayback <em>Playback</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getOverlayColor <em>Overlay Color</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getTags <em>Tags</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getOutlines <em>Outlines</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getOccluders <em>Occluders</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getNavigation <em>Navigation</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getFrames <em>Frames</em>}</li>
 *   <li>{@link org.tilewright.model.Tile#getProperties <em>Properties</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getTile()
 * @model kind="class"
 * @generated
 */
public class Tile extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getAddress() <em>Address</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAddress()
	 * @generated
	 * @ordered
	 */
	protected static final int ADDRESS_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getAddress() <em>Address</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAddress()
	 * @generated
	 * @ordered
	 */
	protected int address = ADDRESS_EDEFAULT;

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
	 * The default value of the '{@link #getPriority() <em>Priority</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPriority()
	 * @generated
	 * @ordered
	 */
	protected static final double PRIORITY_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getPriority() <em>Priority</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPriority()
	 * @generated
	 * @ordered
	 */
	protected double priority = PRIORITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getSortOffset() <em>Sort Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSortOffset()
	 * @generated
	 * @ordered
	 */
	protected static final int SORT_OFFSET_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getSortOffset() <em>Sort Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSortOffset()
	 * @generated
	 * @ordered
	 */
	protected int sortOffset = SORT_OFFSET_EDEFAULT;

	/**
	 * The default value of the '{@link #getCollision() <em>Collision</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollision()
	 * @generated
	 * @ordered
	 */
	protected static final CollisionShape COLLISION_EDEFAULT = CollisionShape.NONE;

	/**
	 * The cached value of the '{@link #getCollision() <em>Collision</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollision()
	 * @generated
	 * @ordered
	 */
	protected CollisionShape collision = COLLISION_EDEFAULT;

	/**
	 * The default value of the '{@link #getRectX() <em>Rect X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRectX()
	 * @generated
	 * @ordered
	 */
	protected static final double RECT_X_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getRectX() <em>Rect X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRectX()
	 * @generated
	 * @ordered
	 */
	protected double rectX = RECT_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getRectY() <em>Rect Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRectY()
	 * @generated
	 * @ordered
	 */
	protected static final double RECT_Y_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getRectY() <em>Rect Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRectY()
	 * @generated
	 * @ordered
	 */
	protected double rectY = RECT_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #getRectWidth() <em>Rect Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRectWidth()
	 * @generated
	 * @ordered
	 */
	protected static final double RECT_WIDTH_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getRectWidth() <em>Rect Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRectWidth()
	 * @generated
	 * @ordered
	 */
	protected double rectWidth = RECT_WIDTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getRectHeight() <em>Rect Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRectHeight()
	 * @generated
	 * @ordered
	 */
	protected static final double RECT_HEIGHT_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getRectHeight() <em>Rect Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRectHeight()
	 * @generated
	 * @ordered
	 */
	protected double rectHeight = RECT_HEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getRole() <em>Role</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRole()
	 * @generated
	 * @ordered
	 */
	protected static final CollisionRole ROLE_EDEFAULT = CollisionRole.SOLID;

	/**
	 * The cached value of the '{@link #getRole() <em>Role</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRole()
	 * @generated
	 * @ordered
	 */
	protected CollisionRole role = ROLE_EDEFAULT;

	/**
	 * The default value of the '{@link #getOneWayAngle() <em>One Way Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOneWayAngle()
	 * @generated
	 * @ordered
	 */
	protected static final double ONE_WAY_ANGLE_EDEFAULT = 45.0;

	/**
	 * The cached value of the '{@link #getOneWayAngle() <em>One Way Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOneWayAngle()
	 * @generated
	 * @ordered
	 */
	protected double oneWayAngle = ONE_WAY_ANGLE_EDEFAULT;

	/**
	 * The default value of the '{@link #getAreaName() <em>Area Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAreaName()
	 * @generated
	 * @ordered
	 */
	protected static final String AREA_NAME_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getAreaName() <em>Area Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAreaName()
	 * @generated
	 * @ordered
	 */
	protected String areaName = AREA_NAME_EDEFAULT;

	/**
	 * The default value of the '{@link #isOwnSurface() <em>Own Surface</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isOwnSurface()
	 * @generated
	 * @ordered
	 */
	protected static final boolean OWN_SURFACE_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isOwnSurface() <em>Own Surface</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isOwnSurface()
	 * @generated
	 * @ordered
	 */
	protected boolean ownSurface = OWN_SURFACE_EDEFAULT;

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
	 * The default value of the '{@link #getBounciness() <em>Bounciness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBounciness()
	 * @generated
	 * @ordered
	 */
	protected static final double BOUNCINESS_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getBounciness() <em>Bounciness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBounciness()
	 * @generated
	 * @ordered
	 */
	protected double bounciness = BOUNCINESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getCollisionScale() <em>Collision Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollisionScale()
	 * @generated
	 * @ordered
	 */
	protected static final double COLLISION_SCALE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getCollisionScale() <em>Collision Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollisionScale()
	 * @generated
	 * @ordered
	 */
	protected double collisionScale = COLLISION_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpanColumns() <em>Span Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpanColumns()
	 * @generated
	 * @ordered
	 */
	protected static final int SPAN_COLUMNS_EDEFAULT = 1;

	/**
	 * The cached value of the '{@link #getSpanColumns() <em>Span Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpanColumns()
	 * @generated
	 * @ordered
	 */
	protected int spanColumns = SPAN_COLUMNS_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpanRows() <em>Span Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpanRows()
	 * @generated
	 * @ordered
	 */
	protected static final int SPAN_ROWS_EDEFAULT = 1;

	/**
	 * The cached value of the '{@link #getSpanRows() <em>Span Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpanRows()
	 * @generated
	 * @ordered
	 */
	protected int spanRows = SPAN_ROWS_EDEFAULT;

	/**
	 * The default value of the '{@link #getOffsetX() <em>Offset X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetX()
	 * @generated
	 * @ordered
	 */
	protected static final int OFFSET_X_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getOffsetX() <em>Offset X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetX()
	 * @generated
	 * @ordered
	 */
	protected int offsetX = OFFSET_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getOffsetY() <em>Offset Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetY()
	 * @generated
	 * @ordered
	 */
	protected static final int OFFSET_Y_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getOffsetY() <em>Offset Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetY()
	 * @generated
	 * @ordered
	 */
	protected int offsetY = OFFSET_Y_EDEFAULT;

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
	 * The default value of the '{@link #getOverlayColor() <em>Overlay Color</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOverlayColor()
	 * @generated
	 * @ordered
	 */
	protected static final Rgba OVERLAY_COLOR_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getOverlayColor() <em>Overlay Color</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOverlayColor()
	 * @generated
	 * @ordered
	 */
	protected Rgba overlayColor = OVERLAY_COLOR_EDEFAULT;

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
	 * The cached value of the '{@link #getOutlines() <em>Outlines</em>}' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOutlines()
	 * @generated
	 * @ordered
	 */
	protected EList<Points> outlines;

	/**
	 * The cached value of the '{@link #getOccluders() <em>Occluders</em>}' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOccluders()
	 * @generated
	 * @ordered
	 */
	protected EList<Points> occluders;

	/**
	 * The cached value of the '{@link #getNavigation() <em>Navigation</em>}' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNavigation()
	 * @generated
	 * @ordered
	 */
	protected EList<Points> navigation;

	/**
	 * The cached value of the '{@link #getFrames() <em>Frames</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFrames()
	 * @generated
	 * @ordered
	 */
	protected EList<TileFrame> frames;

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
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Tile() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.TILE;
	}

	/**
	 * Returns the value of the '<em><b>Address</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * As in a cell.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Address</em>' attribute.
	 * @see #setAddress(int)
	 * @see org.tilewright.model.ModelPackage#getTile_Address()
	 * @model required="true"
	 *        annotation="range min='0' max='65535'"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public int getAddress() {
		return address;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getAddress <em>Address</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAddress the new value of the '<em>Address</em>' attribute.
	 * @see #getAddress()
	 * @generated
	 */
	public void setAddress(int newAddress) {
		int oldAddress = address;
		address = newAddress;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__ADDRESS, oldAddress, address));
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
	 * @see org.tilewright.model.ModelPackage#getTile_Name()
	 * @model default=""
	 * @generated
	 */
	public String getName() {
		return name;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getName <em>Name</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__NAME, oldName, name));
	}

	/**
	 * Returns the value of the '<em><b>Priority</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Its weight when tiles are chosen at random.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Priority</em>' attribute.
	 * @see #setPriority(double)
	 * @see org.tilewright.model.ModelPackage#getTile_Priority()
	 * @model default="1"
	 *        annotation="range min='0' max='1000000'"
	 * @generated
	 */
	public double getPriority() {
		return priority;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getPriority <em>Priority</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPriority the new value of the '<em>Priority</em>' attribute.
	 * @see #getPriority()
	 * @generated
	 */
	public void setPriority(double newPriority) {
		double oldPriority = priority;
		priority = newPriority;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__PRIORITY, oldPriority, priority));
	}

	/**
	 * Returns the value of the '<em><b>Sort Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Sorts it by Y as if it stood this many rows further down.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Sort Offset</em>' attribute.
	 * @see #setSortOffset(int)
	 * @see org.tilewright.model.ModelPackage#getTile_SortOffset()
	 * @model annotation="range min='-16' max='16'"
	 * @generated
	 */
	public int getSortOffset() {
		return sortOffset;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getSortOffset <em>Sort Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSortOffset the new value of the '<em>Sort Offset</em>' attribute.
	 * @see #getSortOffset()
	 * @generated
	 */
	public void setSortOffset(int newSortOffset) {
		int oldSortOffset = sortOffset;
		sortOffset = newSortOffset;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__SORT_OFFSET, oldSortOffset, sortOffset));
	}

	/**
	 * Returns the value of the '<em><b>Collision</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.CollisionShape}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Full and the halves are of the cell. A rectangle and outlines lie on the art. All turn and mirror with the cell.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Collision</em>' attribute.
	 * @see org.tilewright.model.CollisionShape
	 * @see #setCollision(CollisionShape)
	 * @see org.tilewright.model.ModelPackage#getTile_Collision()
	 * @model
	 * @generated
	 */
	public CollisionShape getCollision() {
		return collision;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getCollision <em>Collision</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCollision the new value of the '<em>Collision</em>' attribute.
	 * @see org.tilewright.model.CollisionShape
	 * @see #getCollision()
	 * @generated
	 */
	public void setCollision(CollisionShape newCollision) {
		CollisionShape oldCollision = collision;
		collision = newCollision == null ? COLLISION_EDEFAULT : newCollision;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__COLLISION, oldCollision, collision));
	}

	/**
	 * Returns the value of the '<em><b>Rect X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The rectangle's left side, as a share of the art's width.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Rect X</em>' attribute.
	 * @see #setRectX(double)
	 * @see org.tilewright.model.ModelPackage#getTile_RectX()
	 * @model annotation="range min='0' max='1' step='0.01'"
	 *        annotation="form when='collision=rectangle'"
	 * @generated
	 */
	public double getRectX() {
		return rectX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getRectX <em>Rect X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRectX the new value of the '<em>Rect X</em>' attribute.
	 * @see #getRectX()
	 * @generated
	 */
	public void setRectX(double newRectX) {
		double oldRectX = rectX;
		rectX = newRectX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__RECT_X, oldRectX, rectX));
	}

	/**
	 * Returns the value of the '<em><b>Rect Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The rectangle's top, as a share of the art's height from its top.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Rect Y</em>' attribute.
	 * @see #setRectY(double)
	 * @see org.tilewright.model.ModelPackage#getTile_RectY()
	 * @model annotation="range min='0' max='1' step='0.01'"
	 *        annotation="form when='collision=rectangle'"
	 * @generated
	 */
	public double getRectY() {
		return rectY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getRectY <em>Rect Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRectY the new value of the '<em>Rect Y</em>' attribute.
	 * @see #getRectY()
	 * @generated
	 */
	public void setRectY(double newRectY) {
		double oldRectY = rectY;
		rectY = newRectY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__RECT_Y, oldRectY, rectY));
	}

	/**
	 * Returns the value of the '<em><b>Rect Width</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * As a share of the art's width.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Rect Width</em>' attribute.
	 * @see #setRectWidth(double)
	 * @see org.tilewright.model.ModelPackage#getTile_RectWidth()
	 * @model default="1"
	 *        annotation="range min='0' max='1' step='0.01'"
	 *        annotation="form when='collision=rectangle'"
	 * @generated
	 */
	public double getRectWidth() {
		return rectWidth;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getRectWidth <em>Rect Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRectWidth the new value of the '<em>Rect Width</em>' attribute.
	 * @see #getRectWidth()
	 * @generated
	 */
	public void setRectWidth(double newRectWidth) {
		double oldRectWidth = rectWidth;
		rectWidth = newRectWidth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__RECT_WIDTH, oldRectWidth, rectWidth));
	}

	/**
	 * Returns the value of the '<em><b>Rect Height</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * As a share of the art's height.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Rect Height</em>' attribute.
	 * @see #setRectHeight(double)
	 * @see org.tilewright.model.ModelPackage#getTile_RectHeight()
	 * @model default="1"
	 *        annotation="range min='0' max='1' step='0.01'"
	 *        annotation="form when='collision=rectangle'"
	 * @generated
	 */
	public double getRectHeight() {
		return rectHeight;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getRectHeight <em>Rect Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRectHeight the new value of the '<em>Rect Height</em>' attribute.
	 * @see #getRectHeight()
	 * @generated
	 */
	public void setRectHeight(double newRectHeight) {
		double oldRectHeight = rectHeight;
		rectHeight = newRectHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__RECT_HEIGHT, oldRectHeight, rectHeight));
	}

	/**
	 * Returns the value of the '<em><b>Role</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.CollisionRole}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What its shape does. One-way blocks only from the layer's above. An area reports what passes through.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Role</em>' attribute.
	 * @see org.tilewright.model.CollisionRole
	 * @see #setRole(CollisionRole)
	 * @see org.tilewright.model.ModelPackage#getTile_Role()
	 * @model annotation="form when='collision=full|top|bottom|left|right|rectangle|outlines'"
	 * @generated
	 */
	public CollisionRole getRole() {
		return role;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getRole <em>Role</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRole the new value of the '<em>Role</em>' attribute.
	 * @see org.tilewright.model.CollisionRole
	 * @see #getRole()
	 * @generated
	 */
	public void setRole(CollisionRole newRole) {
		CollisionRole oldRole = role;
		role = newRole == null ? ROLE_EDEFAULT : newRole;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__ROLE, oldRole, role));
	}

	/**
	 * Returns the value of the '<em><b>One Way Angle</b></em>' attribute.
	 * The default value is <code>"45"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How many degrees a contact may lean from straight up and still land.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>One Way Angle</em>' attribute.
	 * @see #setOneWayAngle(double)
	 * @see org.tilewright.model.ModelPackage#getTile_OneWayAngle()
	 * @model default="45"
	 *        annotation="range min='0' max='90' step='1'"
	 *        annotation="form when='role=one-way'"
	 * @generated
	 */
	public double getOneWayAngle() {
		return oneWayAngle;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getOneWayAngle <em>One Way Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOneWayAngle the new value of the '<em>One Way Angle</em>' attribute.
	 * @see #getOneWayAngle()
	 * @generated
	 */
	public void setOneWayAngle(double newOneWayAngle) {
		double oldOneWayAngle = oneWayAngle;
		oneWayAngle = newOneWayAngle;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__ONE_WAY_ANGLE, oldOneWayAngle, oneWayAngle));
	}

	/**
	 * Returns the value of the '<em><b>Area Name</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Areas of one name merge.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Area Name</em>' attribute.
	 * @see #setAreaName(String)
	 * @see org.tilewright.model.ModelPackage#getTile_AreaName()
	 * @model default=""
	 *        annotation="form when='role=area'"
	 * @generated
	 */
	public String getAreaName() {
		return areaName;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getAreaName <em>Area Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAreaName the new value of the '<em>Area Name</em>' attribute.
	 * @see #getAreaName()
	 * @generated
	 */
	public void setAreaName(String newAreaName) {
		String oldAreaName = areaName;
		areaName = newAreaName;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__AREA_NAME, oldAreaName, areaName));
	}

	/**
	 * Returns the value of the '<em><b>Own Surface</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether it has a friction and a bounciness of its own, instead of its layer's.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Own Surface</em>' attribute.
	 * @see #setOwnSurface(boolean)
	 * @see org.tilewright.model.ModelPackage#getTile_OwnSurface()
	 * @model annotation="form when='collision=full|top|bottom|left|right|rectangle|outlines'"
	 * @generated
	 */
	public boolean isOwnSurface() {
		return ownSurface;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#isOwnSurface <em>Own Surface</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOwnSurface the new value of the '<em>Own Surface</em>' attribute.
	 * @see #isOwnSurface()
	 * @generated
	 */
	public void setOwnSurface(boolean newOwnSurface) {
		boolean oldOwnSurface = ownSurface;
		ownSurface = newOwnSurface;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__OWN_SURFACE, oldOwnSurface, ownSurface));
	}

	/**
	 * Returns the value of the '<em><b>Friction</b></em>' attribute.
	 * The default value is <code>"0.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * 0 is ice.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Friction</em>' attribute.
	 * @see #setFriction(double)
	 * @see org.tilewright.model.ModelPackage#getTile_Friction()
	 * @model default="0.5"
	 *        annotation="range min='0' max='100' step='0.01'"
	 *        annotation="form when='ownSurface=true'"
	 * @generated
	 */
	public double getFriction() {
		return friction;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getFriction <em>Friction</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__FRICTION, oldFriction, friction));
	}

	/**
	 * Returns the value of the '<em><b>Bounciness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * 1 gives all the speed back.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Bounciness</em>' attribute.
	 * @see #setBounciness(double)
	 * @see org.tilewright.model.ModelPackage#getTile_Bounciness()
	 * @model annotation="range min='0' max='1' step='0.01'"
	 *        annotation="form when='ownSurface=true'"
	 * @generated
	 */
	public double getBounciness() {
		return bounciness;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getBounciness <em>Bounciness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBounciness the new value of the '<em>Bounciness</em>' attribute.
	 * @see #getBounciness()
	 * @generated
	 */
	public void setBounciness(double newBounciness) {
		double oldBounciness = bounciness;
		bounciness = newBounciness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__BOUNCINESS, oldBounciness, bounciness));
	}

	/**
	 * Returns the value of the '<em><b>Collision Scale</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How big it blocks, drawn in or out only on the sides without a blocking neighbour.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Collision Scale</em>' attribute.
	 * @see #setCollisionScale(double)
	 * @see org.tilewright.model.ModelPackage#getTile_CollisionScale()
	 * @model default="1"
	 *        annotation="range min='0.1' max='2' step='0.01'"
	 *        annotation="form when='collision=full|top|bottom|left|right|rectangle|outlines'"
	 * @generated
	 */
	public double getCollisionScale() {
		return collisionScale;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getCollisionScale <em>Collision Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCollisionScale the new value of the '<em>Collision Scale</em>' attribute.
	 * @see #getCollisionScale()
	 * @generated
	 */
	public void setCollisionScale(double newCollisionScale) {
		double oldCollisionScale = collisionScale;
		collisionScale = newCollisionScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__COLLISION_SCALE, oldCollisionScale, collisionScale));
	}

	/**
	 * Returns the value of the '<em><b>Span Columns</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How many of its sheet's columns the art covers, to the right.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Span Columns</em>' attribute.
	 * @see #setSpanColumns(int)
	 * @see org.tilewright.model.ModelPackage#getTile_SpanColumns()
	 * @model default="1"
	 *        annotation="range min='1' max='64'"
	 * @generated
	 */
	public int getSpanColumns() {
		return spanColumns;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getSpanColumns <em>Span Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpanColumns the new value of the '<em>Span Columns</em>' attribute.
	 * @see #getSpanColumns()
	 * @generated
	 */
	public void setSpanColumns(int newSpanColumns) {
		int oldSpanColumns = spanColumns;
		spanColumns = newSpanColumns;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__SPAN_COLUMNS, oldSpanColumns, spanColumns));
	}

	/**
	 * Returns the value of the '<em><b>Span Rows</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How many of its sheet's rows the art covers, downwards.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Span Rows</em>' attribute.
	 * @see #setSpanRows(int)
	 * @see org.tilewright.model.ModelPackage#getTile_SpanRows()
	 * @model default="1"
	 *        annotation="range min='1' max='64'"
	 * @generated
	 */
	public int getSpanRows() {
		return spanRows;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getSpanRows <em>Span Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpanRows the new value of the '<em>Span Rows</em>' attribute.
	 * @see #getSpanRows()
	 * @generated
	 */
	public void setSpanRows(int newSpanRows) {
		int oldSpanRows = spanRows;
		spanRows = newSpanRows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__SPAN_ROWS, oldSpanRows, spanRows));
	}

	/**
	 * Returns the value of the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Pixels to the right that the art is drawn, besides the sheet's offset.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Offset X</em>' attribute.
	 * @see #setOffsetX(int)
	 * @see org.tilewright.model.ModelPackage#getTile_OffsetX()
	 * @model annotation="range min='-4096' max='4096'"
	 * @generated
	 */
	public int getOffsetX() {
		return offsetX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getOffsetX <em>Offset X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOffsetX the new value of the '<em>Offset X</em>' attribute.
	 * @see #getOffsetX()
	 * @generated
	 */
	public void setOffsetX(int newOffsetX) {
		int oldOffsetX = offsetX;
		offsetX = newOffsetX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__OFFSET_X, oldOffsetX, offsetX));
	}

	/**
	 * Returns the value of the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Pixels down that the art is drawn, besides the sheet's offset.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Offset Y</em>' attribute.
	 * @see #setOffsetY(int)
	 * @see org.tilewright.model.ModelPackage#getTile_OffsetY()
	 * @model annotation="range min='-4096' max='4096'"
	 * @generated
	 */
	public int getOffsetY() {
		return offsetY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getOffsetY <em>Offset Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOffsetY the new value of the '<em>Offset Y</em>' attribute.
	 * @see #getOffsetY()
	 * @generated
	 */
	public void setOffsetY(int newOffsetY) {
		int oldOffsetY = offsetY;
		offsetY = newOffsetY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__OFFSET_Y, oldOffsetY, offsetY));
	}

	/**
	 * Returns the value of the '<em><b>Rate</b></em>' attribute.
	 * The default value is <code>"8"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Frames a second, for those without a duration of their own.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Rate</em>' attribute.
	 * @see #setRate(double)
	 * @see org.tilewright.model.ModelPackage#getTile_Rate()
	 * @model default="8"
	 *        annotation="range min='0.01' max='1000'"
	 * @generated
	 */
	public double getRate() {
		return rate;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getRate <em>Rate</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__RATE, oldRate, rate));
	}

	/**
	 * Returns the value of the '<em><b>Playback</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.Playback}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * How the frames run.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Playback</em>' attribute.
	 * @see org.tilewright.model.Playback
	 * @see #setPlayback(Playback)
	 * @see org.tilewright.model.ModelPackage#getTile_Playback()
	 * @model
	 * @generated
	 */
	public Playback getPlayback() {
		return playback;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getPlayback <em>Playback</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__PLAYBACK, oldPlayback, playback));
	}

	/**
	 * Returns the value of the '<em><b>Overlay Color</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What the editor shows for a tile that has no art, or null.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Overlay Color</em>' attribute.
	 * @see #setOverlayColor(Rgba)
	 * @see org.tilewright.model.ModelPackage#getTile_OverlayColor()
	 * @model dataType="org.tilewright.model.Rgba"
	 * @generated
	 */
	public Rgba getOverlayColor() {
		return overlayColor;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tile#getOverlayColor <em>Overlay Color</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOverlayColor the new value of the '<em>Overlay Color</em>' attribute.
	 * @see #getOverlayColor()
	 * @generated
	 */
	public void setOverlayColor(Rgba newOverlayColor) {
		Rgba oldOverlayColor = overlayColor;
		overlayColor = newOverlayColor;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILE__OVERLAY_COLOR, oldOverlayColor, overlayColor));
	}

	/**
	 * Returns the value of the '<em><b>Tags</b></em>' attribute list.
	 * The list contents are of type {@link java.lang.String}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Words for scripts to look for.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tags</em>' attribute list.
	 * @see org.tilewright.model.ModelPackage#getTile_Tags()
	 * @model
	 * @generated
	 */
	public EList<String> getTags() {
		if (tags == null) {
			tags = new EDataTypeUniqueEList<String>(String.class, this, ModelPackage.TILE__TAGS);
		}
		return tags;
	}

	/**
	 * Returns the value of the '<em><b>Outlines</b></em>' attribute list.
	 * The list contents are of type {@link org.tilewright.model.values.Points}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Collision polygons, in pixels from the art's top-left corner with y down.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Outlines</em>' attribute list.
	 * @see org.tilewright.model.ModelPackage#getTile_Outlines()
	 * @model unique="false" dataType="org.tilewright.model.Points"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public EList<Points> getOutlines() {
		if (outlines == null) {
			outlines = new EDataTypeEList<Points>(Points.class, this, ModelPackage.TILE__OUTLINES);
		}
		return outlines;
	}

	/**
	 * Returns the value of the '<em><b>Occluders</b></em>' attribute list.
	 * The list contents are of type {@link org.tilewright.model.values.Points}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Polygons that block light, measured as outlines are.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Occluders</em>' attribute list.
	 * @see org.tilewright.model.ModelPackage#getTile_Occluders()
	 * @model unique="false" dataType="org.tilewright.model.Points"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public EList<Points> getOccluders() {
		if (occluders == null) {
			occluders = new EDataTypeEList<Points>(Points.class, this, ModelPackage.TILE__OCCLUDERS);
		}
		return occluders;
	}

	/**
	 * Returns the value of the '<em><b>Navigation</b></em>' attribute list.
	 * The list contents are of type {@link org.tilewright.model.values.Points}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Polygons that can be walked on, measured as outlines are.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Navigation</em>' attribute list.
	 * @see org.tilewright.model.ModelPackage#getTile_Navigation()
	 * @model unique="false" dataType="org.tilewright.model.Points"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public EList<Points> getNavigation() {
		if (navigation == null) {
			navigation = new EDataTypeEList<Points>(Points.class, this, ModelPackage.TILE__NAVIGATION);
		}
		return navigation;
	}

	/**
	 * Returns the value of the '<em><b>Frames</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.TileFrame}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * All that it shows in turn, which need not include its own art. With none it is still.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Frames</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getTile_Frames()
	 * @model containment="true"
	 * @generated
	 */
	public EList<TileFrame> getFrames() {
		if (frames == null) {
			frames = new EObjectContainmentEList<TileFrame>(TileFrame.class, this, ModelPackage.TILE__FRAMES);
		}
		return frames;
	}

	/**
	 * Returns the value of the '<em><b>Properties</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Property}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Values for scripts to read.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Properties</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getTile_Properties()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Property> getProperties() {
		if (properties == null) {
			properties = new EObjectContainmentEList<Property>(Property.class, this, ModelPackage.TILE__PROPERTIES);
		}
		return properties;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.TILE__FRAMES:
				return ((InternalEList<?>)getFrames()).basicRemove(otherEnd, msgs);
			case ModelPackage.TILE__PROPERTIES:
				return ((InternalEList<?>)getProperties()).basicRemove(otherEnd, msgs);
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
			case ModelPackage.TILE__ADDRESS:
				return getAddress();
			case ModelPackage.TILE__NAME:
				return getName();
			case ModelPackage.TILE__PRIORITY:
				return getPriority();
			case ModelPackage.TILE__SORT_OFFSET:
				return getSortOffset();
			case ModelPackage.TILE__COLLISION:
				return getCollision();
			case ModelPackage.TILE__RECT_X:
				return getRectX();
			case ModelPackage.TILE__RECT_Y:
				return getRectY();
			case ModelPackage.TILE__RECT_WIDTH:
				return getRectWidth();
			case ModelPackage.TILE__RECT_HEIGHT:
				return getRectHeight();
			case ModelPackage.TILE__ROLE:
				return getRole();
			case ModelPackage.TILE__ONE_WAY_ANGLE:
				return getOneWayAngle();
			case ModelPackage.TILE__AREA_NAME:
				return getAreaName();
			case ModelPackage.TILE__OWN_SURFACE:
				return isOwnSurface();
			case ModelPackage.TILE__FRICTION:
				return getFriction();
			case ModelPackage.TILE__BOUNCINESS:
				return getBounciness();
			case ModelPackage.TILE__COLLISION_SCALE:
				return getCollisionScale();
			case ModelPackage.TILE__SPAN_COLUMNS:
				return getSpanColumns();
			case ModelPackage.TILE__SPAN_ROWS:
				return getSpanRows();
			case ModelPackage.TILE__OFFSET_X:
				return getOffsetX();
			case ModelPackage.TILE__OFFSET_Y:
				return getOffsetY();
			case ModelPackage.TILE__RATE:
				return getRate();
			case ModelPackage.TILE__PLAYBACK:
				return getPlayback();
			case ModelPackage.TILE__OVERLAY_COLOR:
				return getOverlayColor();
			case ModelPackage.TILE__TAGS:
				return getTags();
			case ModelPackage.TILE__OUTLINES:
				return getOutlines();
			case ModelPackage.TILE__OCCLUDERS:
				return getOccluders();
			case ModelPackage.TILE__NAVIGATION:
				return getNavigation();
			case ModelPackage.TILE__FRAMES:
				return getFrames();
			case ModelPackage.TILE__PROPERTIES:
				return getProperties();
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
			case ModelPackage.TILE__ADDRESS:
				setAddress((Integer)newValue);
				return;
			case ModelPackage.TILE__NAME:
				setName((String)newValue);
				return;
			case ModelPackage.TILE__PRIORITY:
				setPriority((Double)newValue);
				return;
			case ModelPackage.TILE__SORT_OFFSET:
				setSortOffset((Integer)newValue);
				return;
			case ModelPackage.TILE__COLLISION:
				setCollision((CollisionShape)newValue);
				return;
			case ModelPackage.TILE__RECT_X:
				setRectX((Double)newValue);
				return;
			case ModelPackage.TILE__RECT_Y:
				setRectY((Double)newValue);
				return;
			case ModelPackage.TILE__RECT_WIDTH:
				setRectWidth((Double)newValue);
				return;
			case ModelPackage.TILE__RECT_HEIGHT:
				setRectHeight((Double)newValue);
				return;
			case ModelPackage.TILE__ROLE:
				setRole((CollisionRole)newValue);
				return;
			case ModelPackage.TILE__ONE_WAY_ANGLE:
				setOneWayAngle((Double)newValue);
				return;
			case ModelPackage.TILE__AREA_NAME:
				setAreaName((String)newValue);
				return;
			case ModelPackage.TILE__OWN_SURFACE:
				setOwnSurface((Boolean)newValue);
				return;
			case ModelPackage.TILE__FRICTION:
				setFriction((Double)newValue);
				return;
			case ModelPackage.TILE__BOUNCINESS:
				setBounciness((Double)newValue);
				return;
			case ModelPackage.TILE__COLLISION_SCALE:
				setCollisionScale((Double)newValue);
				return;
			case ModelPackage.TILE__SPAN_COLUMNS:
				setSpanColumns((Integer)newValue);
				return;
			case ModelPackage.TILE__SPAN_ROWS:
				setSpanRows((Integer)newValue);
				return;
			case ModelPackage.TILE__OFFSET_X:
				setOffsetX((Integer)newValue);
				return;
			case ModelPackage.TILE__OFFSET_Y:
				setOffsetY((Integer)newValue);
				return;
			case ModelPackage.TILE__RATE:
				setRate((Double)newValue);
				return;
			case ModelPackage.TILE__PLAYBACK:
				setPlayback((Playback)newValue);
				return;
			case ModelPackage.TILE__OVERLAY_COLOR:
				setOverlayColor((Rgba)newValue);
				return;
			case ModelPackage.TILE__TAGS:
				getTags().clear();
				getTags().addAll((Collection<? extends String>)newValue);
				return;
			case ModelPackage.TILE__OUTLINES:
				getOutlines().clear();
				getOutlines().addAll((Collection<? extends Points>)newValue);
				return;
			case ModelPackage.TILE__OCCLUDERS:
				getOccluders().clear();
				getOccluders().addAll((Collection<? extends Points>)newValue);
				return;
			case ModelPackage.TILE__NAVIGATION:
				getNavigation().clear();
				getNavigation().addAll((Collection<? extends Points>)newValue);
				return;
			case ModelPackage.TILE__FRAMES:
				getFrames().clear();
				getFrames().addAll((Collection<? extends TileFrame>)newValue);
				return;
			case ModelPackage.TILE__PROPERTIES:
				getProperties().clear();
				getProperties().addAll((Collection<? extends Property>)newValue);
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
			case ModelPackage.TILE__ADDRESS:
				setAddress(ADDRESS_EDEFAULT);
				return;
			case ModelPackage.TILE__NAME:
				setName(NAME_EDEFAULT);
				return;
			case ModelPackage.TILE__PRIORITY:
				setPriority(PRIORITY_EDEFAULT);
				return;
			case ModelPackage.TILE__SORT_OFFSET:
				setSortOffset(SORT_OFFSET_EDEFAULT);
				return;
			case ModelPackage.TILE__COLLISION:
				setCollision(COLLISION_EDEFAULT);
				return;
			case ModelPackage.TILE__RECT_X:
				setRectX(RECT_X_EDEFAULT);
				return;
			case ModelPackage.TILE__RECT_Y:
				setRectY(RECT_Y_EDEFAULT);
				return;
			case ModelPackage.TILE__RECT_WIDTH:
				setRectWidth(RECT_WIDTH_EDEFAULT);
				return;
			case ModelPackage.TILE__RECT_HEIGHT:
				setRectHeight(RECT_HEIGHT_EDEFAULT);
				return;
			case ModelPackage.TILE__ROLE:
				setRole(ROLE_EDEFAULT);
				return;
			case ModelPackage.TILE__ONE_WAY_ANGLE:
				setOneWayAngle(ONE_WAY_ANGLE_EDEFAULT);
				return;
			case ModelPackage.TILE__AREA_NAME:
				setAreaName(AREA_NAME_EDEFAULT);
				return;
			case ModelPackage.TILE__OWN_SURFACE:
				setOwnSurface(OWN_SURFACE_EDEFAULT);
				return;
			case ModelPackage.TILE__FRICTION:
				setFriction(FRICTION_EDEFAULT);
				return;
			case ModelPackage.TILE__BOUNCINESS:
				setBounciness(BOUNCINESS_EDEFAULT);
				return;
			case ModelPackage.TILE__COLLISION_SCALE:
				setCollisionScale(COLLISION_SCALE_EDEFAULT);
				return;
			case ModelPackage.TILE__SPAN_COLUMNS:
				setSpanColumns(SPAN_COLUMNS_EDEFAULT);
				return;
			case ModelPackage.TILE__SPAN_ROWS:
				setSpanRows(SPAN_ROWS_EDEFAULT);
				return;
			case ModelPackage.TILE__OFFSET_X:
				setOffsetX(OFFSET_X_EDEFAULT);
				return;
			case ModelPackage.TILE__OFFSET_Y:
				setOffsetY(OFFSET_Y_EDEFAULT);
				return;
			case ModelPackage.TILE__RATE:
				setRate(RATE_EDEFAULT);
				return;
			case ModelPackage.TILE__PLAYBACK:
				setPlayback(PLAYBACK_EDEFAULT);
				return;
			case ModelPackage.TILE__OVERLAY_COLOR:
				setOverlayColor(OVERLAY_COLOR_EDEFAULT);
				return;
			case ModelPackage.TILE__TAGS:
				getTags().clear();
				return;
			case ModelPackage.TILE__OUTLINES:
				getOutlines().clear();
				return;
			case ModelPackage.TILE__OCCLUDERS:
				getOccluders().clear();
				return;
			case ModelPackage.TILE__NAVIGATION:
				getNavigation().clear();
				return;
			case ModelPackage.TILE__FRAMES:
				getFrames().clear();
				return;
			case ModelPackage.TILE__PROPERTIES:
				getProperties().clear();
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
			case ModelPackage.TILE__ADDRESS:
				return address != ADDRESS_EDEFAULT;
			case ModelPackage.TILE__NAME:
				return NAME_EDEFAULT == null ? name != null : !NAME_EDEFAULT.equals(name);
			case ModelPackage.TILE__PRIORITY:
				return priority != PRIORITY_EDEFAULT;
			case ModelPackage.TILE__SORT_OFFSET:
				return sortOffset != SORT_OFFSET_EDEFAULT;
			case ModelPackage.TILE__COLLISION:
				return collision != COLLISION_EDEFAULT;
			case ModelPackage.TILE__RECT_X:
				return rectX != RECT_X_EDEFAULT;
			case ModelPackage.TILE__RECT_Y:
				return rectY != RECT_Y_EDEFAULT;
			case ModelPackage.TILE__RECT_WIDTH:
				return rectWidth != RECT_WIDTH_EDEFAULT;
			case ModelPackage.TILE__RECT_HEIGHT:
				return rectHeight != RECT_HEIGHT_EDEFAULT;
			case ModelPackage.TILE__ROLE:
				return role != ROLE_EDEFAULT;
			case ModelPackage.TILE__ONE_WAY_ANGLE:
				return oneWayAngle != ONE_WAY_ANGLE_EDEFAULT;
			case ModelPackage.TILE__AREA_NAME:
				return AREA_NAME_EDEFAULT == null ? areaName != null : !AREA_NAME_EDEFAULT.equals(areaName);
			case ModelPackage.TILE__OWN_SURFACE:
				return ownSurface != OWN_SURFACE_EDEFAULT;
			case ModelPackage.TILE__FRICTION:
				return friction != FRICTION_EDEFAULT;
			case ModelPackage.TILE__BOUNCINESS:
				return bounciness != BOUNCINESS_EDEFAULT;
			case ModelPackage.TILE__COLLISION_SCALE:
				return collisionScale != COLLISION_SCALE_EDEFAULT;
			case ModelPackage.TILE__SPAN_COLUMNS:
				return spanColumns != SPAN_COLUMNS_EDEFAULT;
			case ModelPackage.TILE__SPAN_ROWS:
				return spanRows != SPAN_ROWS_EDEFAULT;
			case ModelPackage.TILE__OFFSET_X:
				return offsetX != OFFSET_X_EDEFAULT;
			case ModelPackage.TILE__OFFSET_Y:
				return offsetY != OFFSET_Y_EDEFAULT;
			case ModelPackage.TILE__RATE:
				return rate != RATE_EDEFAULT;
			case ModelPackage.TILE__PLAYBACK:
				return playback != PLAYBACK_EDEFAULT;
			case ModelPackage.TILE__OVERLAY_COLOR:
				return OVERLAY_COLOR_EDEFAULT == null ? overlayColor != null : !OVERLAY_COLOR_EDEFAULT.equals(overlayColor);
			case ModelPackage.TILE__TAGS:
				return tags != null && !tags.isEmpty();
			case ModelPackage.TILE__OUTLINES:
				return outlines != null && !outlines.isEmpty();
			case ModelPackage.TILE__OCCLUDERS:
				return occluders != null && !occluders.isEmpty();
			case ModelPackage.TILE__NAVIGATION:
				return navigation != null && !navigation.isEmpty();
			case ModelPackage.TILE__FRAMES:
				return frames != null && !frames.isEmpty();
			case ModelPackage.TILE__PROPERTIES:
				return properties != null && !properties.isEmpty();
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
		result.append(" (address: ");
		result.append(address);
		result.append(", name: ");
		result.append(name);
		result.append(", priority: ");
		result.append(priority);
		result.append(", sortOffset: ");
		result.append(sortOffset);
		result.append(", collision: ");
		result.append(collision);
		result.append(", rectX: ");
		result.append(rectX);
		result.append(", rectY: ");
		result.append(rectY);
		result.append(", rectWidth: ");
		result.append(rectWidth);
		result.append(", rectHeight: ");
		result.append(rectHeight);
		result.append(", role: ");
		result.append(role);
		result.append(", oneWayAngle: ");
		result.append(oneWayAngle);
		result.append(", areaName: ");
		result.append(areaName);
		result.append(", ownSurface: ");
		result.append(ownSurface);
		result.append(", friction: ");
		result.append(friction);
		result.append(", bounciness: ");
		result.append(bounciness);
		result.append(", collisionScale: ");
		result.append(collisionScale);
		result.append(", spanColumns: ");
		result.append(spanColumns);
		result.append(", spanRows: ");
		result.append(spanRows);
		result.append(", offsetX: ");
		result.append(offsetX);
		result.append(", offsetY: ");
		result.append(offsetY);
		result.append(", rate: ");
		result.append(rate);
		result.append(", playback: ");
		result.append(playback);
		result.append(", overlayColor: ");
		result.append(overlayColor);
		result.append(", tags: ");
		result.append(tags);
		result.append(", outlines: ");
		result.append(outlines);
		result.append(", occluders: ");
		result.append(occluders);
		result.append(", navigation: ");
		result.append(navigation);
		result.append(')');
		return result.toString();
	}

} // Tile
