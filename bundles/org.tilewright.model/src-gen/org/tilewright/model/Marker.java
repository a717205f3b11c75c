/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.tilewright.model.values.Points;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Marker</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A shape that only the editor draws, to mark a place or an area.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Marker#getShape <em>Shape</em>}</li>
 *   <li>{@link org.tilewright.model.Marker#getWidth <em>Width</em>}</li>
 *   <li>{@link org.tilewright.model.Marker#getHeight <em>Height</em>}</li>
 *   <li>{@link org.tilewright.model.Marker#getPoints <em>Points</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getMarker()
 * @model kind="class"
 * @generated
 */
public class Marker extends Component {
	/**
	 * The default value of the '{@link #getShape() <em>Shape</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShape()
	 * @generated
	 * @ordered
	 */
	protected static final MarkerShape SHAPE_EDEFAULT = MarkerShape.POINT;

	/**
	 * The cached value of the '{@link #getShape() <em>Shape</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShape()
	 * @generated
	 * @ordered
	 */
	protected MarkerShape shape = SHAPE_EDEFAULT;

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
	 * The default value of the '{@link #getPoints() <em>Points</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPoints()
	 * @generated
	 * @ordered
	 */
	protected static final Points POINTS_EDEFAULT = (Points)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getPoints(), "-1,-1 1,-1 0,1");

	/**
	 * The cached value of the '{@link #getPoints() <em>Points</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPoints()
	 * @generated
	 * @ordered
	 */
	protected Points points = POINTS_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Marker() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.MARKER;
	}

	/**
	 * Returns the value of the '<em><b>Shape</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.MarkerShape}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Shape</em>' attribute.
	 * @see org.tilewright.model.MarkerShape
	 * @see #setShape(MarkerShape)
	 * @see org.tilewright.model.ModelPackage#getMarker_Shape()
	 * @model
	 * @generated
	 */
	public MarkerShape getShape() {
		return shape;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Marker#getShape <em>Shape</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShape the new value of the '<em>Shape</em>' attribute.
	 * @see org.tilewright.model.MarkerShape
	 * @see #getShape()
	 * @generated
	 */
	public void setShape(MarkerShape newShape) {
		MarkerShape oldShape = shape;
		shape = newShape == null ? SHAPE_EDEFAULT : newShape;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.MARKER__SHAPE, oldShape, shape));
	}

	/**
	 * Returns the value of the '<em><b>Width</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of a rectangle or an ellipse, which is centred on the node.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Width</em>' attribute.
	 * @see #setWidth(double)
	 * @see org.tilewright.model.ModelPackage#getMarker_Width()
	 * @model default="1"
	 *        annotation="form when='shape=rectangle|ellipse'"
	 *        annotation="range min='0' max='1000000'"
	 * @generated
	 */
	public double getWidth() {
		return width;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Marker#getWidth <em>Width</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.MARKER__WIDTH, oldWidth, width));
	}

	/**
	 * Returns the value of the '<em><b>Height</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Height</em>' attribute.
	 * @see #setHeight(double)
	 * @see org.tilewright.model.ModelPackage#getMarker_Height()
	 * @model default="1"
	 *        annotation="form when='shape=rectangle|ellipse'"
	 *        annotation="range min='0' max='1000000'"
	 * @generated
	 */
	public double getHeight() {
		return height;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Marker#getHeight <em>Height</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.MARKER__HEIGHT, oldHeight, height));
	}

	/**
	 * Returns the value of the '<em><b>Points</b></em>' attribute.
	 * The default value is <code>"-1,-1 1,-1 0,1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of a polygon or a polyline, in the node's units.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Points</em>' attribute.
	 * @see #setPoints(Points)
	 * @see org.tilewright.model.ModelPackage#getMarker_Points()
	 * @model default="-1,-1 1,-1 0,1" dataType="org.tilewright.model.Points"
	 *        annotation="form when='shape=polygon|polyline'"
	 * @generated
	 */
	public Points getPoints() {
		return points;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Marker#getPoints <em>Points</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPoints the new value of the '<em>Points</em>' attribute.
	 * @see #getPoints()
	 * @generated
	 */
	public void setPoints(Points newPoints) {
		Points oldPoints = points;
		points = newPoints;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.MARKER__POINTS, oldPoints, points));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.MARKER__SHAPE:
				return getShape();
			case ModelPackage.MARKER__WIDTH:
				return getWidth();
			case ModelPackage.MARKER__HEIGHT:
				return getHeight();
			case ModelPackage.MARKER__POINTS:
				return getPoints();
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
			case ModelPackage.MARKER__SHAPE:
				setShape((MarkerShape)newValue);
				return;
			case ModelPackage.MARKER__WIDTH:
				setWidth((Double)newValue);
				return;
			case ModelPackage.MARKER__HEIGHT:
				setHeight((Double)newValue);
				return;
			case ModelPackage.MARKER__POINTS:
				setPoints((Points)newValue);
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
			case ModelPackage.MARKER__SHAPE:
				setShape(SHAPE_EDEFAULT);
				return;
			case ModelPackage.MARKER__WIDTH:
				setWidth(WIDTH_EDEFAULT);
				return;
			case ModelPackage.MARKER__HEIGHT:
				setHeight(HEIGHT_EDEFAULT);
				return;
			case ModelPackage.MARKER__POINTS:
				setPoints(POINTS_EDEFAULT);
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
			case ModelPackage.MARKER__SHAPE:
				return shape != SHAPE_EDEFAULT;
			case ModelPackage.MARKER__WIDTH:
				return width != WIDTH_EDEFAULT;
			case ModelPackage.MARKER__HEIGHT:
				return height != HEIGHT_EDEFAULT;
			case ModelPackage.MARKER__POINTS:
				return POINTS_EDEFAULT == null ? points != null : !POINTS_EDEFAULT.equals(points);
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
		result.append(" (shape: ");
		result.append(shape);
		result.append(", width: ");
		result.append(width);
		result.append(", height: ");
		result.append(height);
		result.append(", points: ");
		result.append(points);
		result.append(')');
		return result.toString();
	}

} // Marker
