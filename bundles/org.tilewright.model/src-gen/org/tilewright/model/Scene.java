/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.tilewright.model.cells.CellRect;

import org.tilewright.model.values.Rgba;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Scene</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A tree of nodes. World y points up.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Scene#getPixelsPerUnit <em>Pixels Per Unit</em>}</li>
 *   <li>{@link org.tilewright.model.Scene#getBackground <em>Background</em>}</li>
 *   <li>{@link org.tilewright.model.Scene#getAmbient <em>Ambient</em>}</li>
 *   <li>{@link org.tilewright.model.Scene#getParallaxOriginX <em>Parallax Origin X</em>}</li>
 *   <li>{@link org.tilewright.model.Scene#getParallaxOriginY <em>Parallax Origin Y</em>}</li>
 *   <li>{@link org.tilewright.model.Scene#getRepeatArea <em>Repeat Area</em>}</li>
 *   <li>{@link org.tilewright.model.Scene#getRoot <em>Root</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getScene()
 * @model kind="class"
 * @generated
 */
public class Scene extends Document {
	/**
	 * The default value of the '{@link #getPixelsPerUnit() <em>Pixels Per Unit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPixelsPerUnit()
	 * @generated
	 * @ordered
	 */
	protected static final double PIXELS_PER_UNIT_EDEFAULT = 16.0;

	/**
	 * The cached value of the '{@link #getPixelsPerUnit() <em>Pixels Per Unit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPixelsPerUnit()
	 * @generated
	 * @ordered
	 */
	protected double pixelsPerUnit = PIXELS_PER_UNIT_EDEFAULT;

	/**
	 * The default value of the '{@link #getBackground() <em>Background</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackground()
	 * @generated
	 * @ordered
	 */
	protected static final Rgba BACKGROUND_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getBackground() <em>Background</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackground()
	 * @generated
	 * @ordered
	 */
	protected Rgba background = BACKGROUND_EDEFAULT;

	/**
	 * The default value of the '{@link #getAmbient() <em>Ambient</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAmbient()
	 * @generated
	 * @ordered
	 */
	protected static final Rgba AMBIENT_EDEFAULT = (Rgba)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getRgba(), "#404050");

	/**
	 * The cached value of the '{@link #getAmbient() <em>Ambient</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAmbient()
	 * @generated
	 * @ordered
	 */
	protected Rgba ambient = AMBIENT_EDEFAULT;

	/**
	 * The default value of the '{@link #getParallaxOriginX() <em>Parallax Origin X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getParallaxOriginX()
	 * @generated
	 * @ordered
	 */
	protected static final double PARALLAX_ORIGIN_X_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getParallaxOriginX() <em>Parallax Origin X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getParallaxOriginX()
	 * @generated
	 * @ordered
	 */
	protected double parallaxOriginX = PARALLAX_ORIGIN_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getParallaxOriginY() <em>Parallax Origin Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getParallaxOriginY()
	 * @generated
	 * @ordered
	 */
	protected static final double PARALLAX_ORIGIN_Y_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getParallaxOriginY() <em>Parallax Origin Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getParallaxOriginY()
	 * @generated
	 * @ordered
	 */
	protected double parallaxOriginY = PARALLAX_ORIGIN_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #getRepeatArea() <em>Repeat Area</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRepeatArea()
	 * @generated
	 * @ordered
	 */
	protected static final CellRect REPEAT_AREA_EDEFAULT = (CellRect)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getCellRect(), "0 0 0 0");

	/**
	 * The cached value of the '{@link #getRepeatArea() <em>Repeat Area</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRepeatArea()
	 * @generated
	 * @ordered
	 */
	protected CellRect repeatArea = REPEAT_AREA_EDEFAULT;

	/**
	 * The cached value of the '{@link #getRoot() <em>Root</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoot()
	 * @generated
	 * @ordered
	 */
	protected Node root;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Scene() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.SCENE;
	}

	/**
	 * Returns the value of the '<em><b>Pixels Per Unit</b></em>' attribute.
	 * The default value is <code>"16"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Pixels of art to one world unit at 100% zoom.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Pixels Per Unit</em>' attribute.
	 * @see #setPixelsPerUnit(double)
	 * @see org.tilewright.model.ModelPackage#getScene_PixelsPerUnit()
	 * @model default="16"
	 *        annotation="range min='0.001' max='65536'"
	 * @generated
	 */
	public double getPixelsPerUnit() {
		return pixelsPerUnit;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Scene#getPixelsPerUnit <em>Pixels Per Unit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPixelsPerUnit the new value of the '<em>Pixels Per Unit</em>' attribute.
	 * @see #getPixelsPerUnit()
	 * @generated
	 */
	public void setPixelsPerUnit(double newPixelsPerUnit) {
		double oldPixelsPerUnit = pixelsPerUnit;
		pixelsPerUnit = newPixelsPerUnit;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SCENE__PIXELS_PER_UNIT, oldPixelsPerUnit, pixelsPerUnit));
	}

	/**
	 * Returns the value of the '<em><b>Background</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The clear colour, or null for none.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Background</em>' attribute.
	 * @see #setBackground(Rgba)
	 * @see org.tilewright.model.ModelPackage#getScene_Background()
	 * @model dataType="org.tilewright.model.Rgba"
	 * @generated
	 */
	public Rgba getBackground() {
		return background;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Scene#getBackground <em>Background</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackground the new value of the '<em>Background</em>' attribute.
	 * @see #getBackground()
	 * @generated
	 */
	public void setBackground(Rgba newBackground) {
		Rgba oldBackground = background;
		background = newBackground;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SCENE__BACKGROUND, oldBackground, background));
	}

	/**
	 * Returns the value of the '<em><b>Ambient</b></em>' attribute.
	 * The default value is <code>"#404050"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The light that lit materials get where no light reaches.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Ambient</em>' attribute.
	 * @see #setAmbient(Rgba)
	 * @see org.tilewright.model.ModelPackage#getScene_Ambient()
	 * @model default="#404050" dataType="org.tilewright.model.Rgba"
	 * @generated
	 */
	public Rgba getAmbient() {
		return ambient;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Scene#getAmbient <em>Ambient</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAmbient the new value of the '<em>Ambient</em>' attribute.
	 * @see #getAmbient()
	 * @generated
	 */
	public void setAmbient(Rgba newAmbient) {
		Rgba oldAmbient = ambient;
		ambient = newAmbient;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SCENE__AMBIENT, oldAmbient, ambient));
	}

	/**
	 * Returns the value of the '<em><b>Parallax Origin X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Where a camera is when nodes with parallax are at their own places.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Parallax Origin X</em>' attribute.
	 * @see #setParallaxOriginX(double)
	 * @see org.tilewright.model.ModelPackage#getScene_ParallaxOriginX()
	 * @model annotation="range min='-1000000000' max='1000000000'"
	 * @generated
	 */
	public double getParallaxOriginX() {
		return parallaxOriginX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Scene#getParallaxOriginX <em>Parallax Origin X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newParallaxOriginX the new value of the '<em>Parallax Origin X</em>' attribute.
	 * @see #getParallaxOriginX()
	 * @generated
	 */
	public void setParallaxOriginX(double newParallaxOriginX) {
		double oldParallaxOriginX = parallaxOriginX;
		parallaxOriginX = newParallaxOriginX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SCENE__PARALLAX_ORIGIN_X, oldParallaxOriginX, parallaxOriginX));
	}

	/**
	 * Returns the value of the '<em><b>Parallax Origin Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The same, upwards.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Parallax Origin Y</em>' attribute.
	 * @see #setParallaxOriginY(double)
	 * @see org.tilewright.model.ModelPackage#getScene_ParallaxOriginY()
	 * @model annotation="range min='-1000000000' max='1000000000'"
	 * @generated
	 */
	public double getParallaxOriginY() {
		return parallaxOriginY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Scene#getParallaxOriginY <em>Parallax Origin Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newParallaxOriginY the new value of the '<em>Parallax Origin Y</em>' attribute.
	 * @see #getParallaxOriginY()
	 * @generated
	 */
	public void setParallaxOriginY(double newParallaxOriginY) {
		double oldParallaxOriginY = parallaxOriginY;
		parallaxOriginY = newParallaxOriginY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SCENE__PARALLAX_ORIGIN_Y, oldParallaxOriginY, parallaxOriginY));
	}

	/**
	 * Returns the value of the '<em><b>Repeat Area</b></em>' attribute.
	 * The default value is <code>"0 0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What repeating images cover in a rendered picture besides the tile layers' bounds, in pixels from the root with y down.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Repeat Area</em>' attribute.
	 * @see #setRepeatArea(CellRect)
	 * @see org.tilewright.model.ModelPackage#getScene_RepeatArea()
	 * @model default="0 0 0 0" dataType="org.tilewright.model.CellRect"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public CellRect getRepeatArea() {
		return repeatArea;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Scene#getRepeatArea <em>Repeat Area</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRepeatArea the new value of the '<em>Repeat Area</em>' attribute.
	 * @see #getRepeatArea()
	 * @generated
	 */
	public void setRepeatArea(CellRect newRepeatArea) {
		CellRect oldRepeatArea = repeatArea;
		repeatArea = newRepeatArea;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SCENE__REPEAT_AREA, oldRepeatArea, repeatArea));
	}

	/**
	 * Returns the value of the '<em><b>Root</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Root</em>' containment reference.
	 * @see #setRoot(Node)
	 * @see org.tilewright.model.ModelPackage#getScene_Root()
	 * @model containment="true" required="true"
	 * @generated
	 */
	public Node getRoot() {
		return root;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NotificationChain basicSetRoot(Node newRoot, NotificationChain msgs) {
		Node oldRoot = root;
		root = newRoot;
		if (eNotificationRequired()) {
			ENotificationImpl notification = new ENotificationImpl(this, Notification.SET, ModelPackage.SCENE__ROOT, oldRoot, newRoot);
			if (msgs == null) msgs = notification; else msgs.add(notification);
		}
		return msgs;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Scene#getRoot <em>Root</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRoot the new value of the '<em>Root</em>' containment reference.
	 * @see #getRoot()
	 * @generated
	 */
	public void setRoot(Node newRoot) {
		if (newRoot != root) {
			NotificationChain msgs = null;
			if (root != null)
				msgs = root.eInverseRemove(this, EOPPOSITE_FEATURE_BASE - ModelPackage.SCENE__ROOT, null, msgs);
			if (newRoot != null)
				msgs = newRoot.eInverseAdd(this, EOPPOSITE_FEATURE_BASE - ModelPackage.SCENE__ROOT, null, msgs);
			msgs = basicSetRoot(newRoot, msgs);
			if (msgs != null) msgs.dispatch();
		}
		else if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SCENE__ROOT, newRoot, newRoot));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.SCENE__ROOT:
				return basicSetRoot(null, msgs);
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
			case ModelPackage.SCENE__PIXELS_PER_UNIT:
				return getPixelsPerUnit();
			case ModelPackage.SCENE__BACKGROUND:
				return getBackground();
			case ModelPackage.SCENE__AMBIENT:
				return getAmbient();
			case ModelPackage.SCENE__PARALLAX_ORIGIN_X:
				return getParallaxOriginX();
			case ModelPackage.SCENE__PARALLAX_ORIGIN_Y:
				return getParallaxOriginY();
			case ModelPackage.SCENE__REPEAT_AREA:
				return getRepeatArea();
			case ModelPackage.SCENE__ROOT:
				return getRoot();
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
			case ModelPackage.SCENE__PIXELS_PER_UNIT:
				setPixelsPerUnit((Double)newValue);
				return;
			case ModelPackage.SCENE__BACKGROUND:
				setBackground((Rgba)newValue);
				return;
			case ModelPackage.SCENE__AMBIENT:
				setAmbient((Rgba)newValue);
				return;
			case ModelPackage.SCENE__PARALLAX_ORIGIN_X:
				setParallaxOriginX((Double)newValue);
				return;
			case ModelPackage.SCENE__PARALLAX_ORIGIN_Y:
				setParallaxOriginY((Double)newValue);
				return;
			case ModelPackage.SCENE__REPEAT_AREA:
				setRepeatArea((CellRect)newValue);
				return;
			case ModelPackage.SCENE__ROOT:
				setRoot((Node)newValue);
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
			case ModelPackage.SCENE__PIXELS_PER_UNIT:
				setPixelsPerUnit(PIXELS_PER_UNIT_EDEFAULT);
				return;
			case ModelPackage.SCENE__BACKGROUND:
				setBackground(BACKGROUND_EDEFAULT);
				return;
			case ModelPackage.SCENE__AMBIENT:
				setAmbient(AMBIENT_EDEFAULT);
				return;
			case ModelPackage.SCENE__PARALLAX_ORIGIN_X:
				setParallaxOriginX(PARALLAX_ORIGIN_X_EDEFAULT);
				return;
			case ModelPackage.SCENE__PARALLAX_ORIGIN_Y:
				setParallaxOriginY(PARALLAX_ORIGIN_Y_EDEFAULT);
				return;
			case ModelPackage.SCENE__REPEAT_AREA:
				setRepeatArea(REPEAT_AREA_EDEFAULT);
				return;
			case ModelPackage.SCENE__ROOT:
				setRoot((Node)null);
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
			case ModelPackage.SCENE__PIXELS_PER_UNIT:
				return pixelsPerUnit != PIXELS_PER_UNIT_EDEFAULT;
			case ModelPackage.SCENE__BACKGROUND:
				return BACKGROUND_EDEFAULT == null ? background != null : !BACKGROUND_EDEFAULT.equals(background);
			case ModelPackage.SCENE__AMBIENT:
				return AMBIENT_EDEFAULT == null ? ambient != null : !AMBIENT_EDEFAULT.equals(ambient);
			case ModelPackage.SCENE__PARALLAX_ORIGIN_X:
				return parallaxOriginX != PARALLAX_ORIGIN_X_EDEFAULT;
			case ModelPackage.SCENE__PARALLAX_ORIGIN_Y:
				return parallaxOriginY != PARALLAX_ORIGIN_Y_EDEFAULT;
			case ModelPackage.SCENE__REPEAT_AREA:
				return REPEAT_AREA_EDEFAULT == null ? repeatArea != null : !REPEAT_AREA_EDEFAULT.equals(repeatArea);
			case ModelPackage.SCENE__ROOT:
				return root != null;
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
		result.append(" (pixelsPerUnit: ");
		result.append(pixelsPerUnit);
		result.append(", background: ");
		result.append(background);
		result.append(", ambient: ");
		result.append(ambient);
		result.append(", parallaxOriginX: ");
		result.append(parallaxOriginX);
		result.append(", parallaxOriginY: ");
		result.append(parallaxOriginY);
		result.append(", repeatArea: ");
		result.append(repeatArea);
		result.append(')');
		return result.toString();
	}

} // Scene
