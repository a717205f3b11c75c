/**
 */
package org.tilewright.model;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

import org.tilewright.model.values.AssetPath;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Sprite</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * One frame of the node's material.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Sprite#getFrame <em>Frame</em>}</li>
 *   <li>{@link org.tilewright.model.Sprite#getPivotX <em>Pivot X</em>}</li>
 *   <li>{@link org.tilewright.model.Sprite#getPivotY <em>Pivot Y</em>}</li>
 *   <li>{@link org.tilewright.model.Sprite#isFlipX <em>Flip X</em>}</li>
 *   <li>{@link org.tilewright.model.Sprite#isFlipY <em>Flip Y</em>}</li>
 *   <li>{@link org.tilewright.model.Sprite#getPlaying <em>Playing</em>}</li>
 *   <li>{@link org.tilewright.model.Sprite#getTarget <em>Target</em>}</li>
 *   <li>{@link org.tilewright.model.Sprite#getTileset <em>Tileset</em>}</li>
 *   <li>{@link org.tilewright.model.Sprite#getSheet <em>Sheet</em>}</li>
 *   <li>{@link org.tilewright.model.Sprite#getTile <em>Tile</em>}</li>
 *   <li>{@link org.tilewright.model.Sprite#getAnimations <em>Animations</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getSprite()
 * @model kind="class"
 * @generated
 */
public class Sprite extends Component {
	/**
	 * The default value of the '{@link #getFrame() <em>Frame</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFrame()
	 * @generated
	 * @ordered
	 */
	protected static final int FRAME_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getFrame() <em>Frame</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFrame()
	 * @generated
	 * @ordered
	 */
	protected int frame = FRAME_EDEFAULT;

	/**
	 * The default value of the '{@link #getPivotX() <em>Pivot X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPivotX()
	 * @generated
	 * @ordered
	 */
	protected static final double PIVOT_X_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getPivotX() <em>Pivot X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPivotX()
	 * @generated
	 * @ordered
	 */
	protected double pivotX = PIVOT_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getPivotY() <em>Pivot Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPivotY()
	 * @generated
	 * @ordered
	 */
	protected static final double PIVOT_Y_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getPivotY() <em>Pivot Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPivotY()
	 * @generated
	 * @ordered
	 */
	protected double pivotY = PIVOT_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #isFlipX() <em>Flip X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFlipX()
	 * @generated
	 * @ordered
	 */
	protected static final boolean FLIP_X_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isFlipX() <em>Flip X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFlipX()
	 * @generated
	 * @ordered
	 */
	protected boolean flipX = FLIP_X_EDEFAULT;

	/**
	 * The default value of the '{@link #isFlipY() <em>Flip Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFlipY()
	 * @generated
	 * @ordered
	 */
	protected static final boolean FLIP_Y_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isFlipY() <em>Flip Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFlipY()
	 * @generated
	 * @ordered
	 */
	protected boolean flipY = FLIP_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #getPlaying() <em>Playing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPlaying()
	 * @generated
	 * @ordered
	 */
	protected static final String PLAYING_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getPlaying() <em>Playing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPlaying()
	 * @generated
	 * @ordered
	 */
	protected String playing = PLAYING_EDEFAULT;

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
	 * The default value of the '{@link #getTileset() <em>Tileset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTileset()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath TILESET_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getTileset() <em>Tileset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTileset()
	 * @generated
	 * @ordered
	 */
	protected AssetPath tileset = TILESET_EDEFAULT;

	/**
	 * The default value of the '{@link #getSheet() <em>Sheet</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheet()
	 * @generated
	 * @ordered
	 */
	protected static final String SHEET_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getSheet() <em>Sheet</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheet()
	 * @generated
	 * @ordered
	 */
	protected String sheet = SHEET_EDEFAULT;

	/**
	 * The default value of the '{@link #getTile() <em>Tile</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTile()
	 * @generated
	 * @ordered
	 */
	protected static final int TILE_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getTile() <em>Tile</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTile()
	 * @generated
	 * @ordered
	 */
	protected int tile = TILE_EDEFAULT;

	/**
	 * The cached value of the '{@link #getAnimations() <em>Animations</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAnimations()
	 * @generated
	 * @ordered
	 */
	protected EList<Animation> animations;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Sprite() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.SPRITE;
	}

	/**
	 * Returns the value of the '<em><b>Frame</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Counts from 0, left to right and then down.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Frame</em>' attribute.
	 * @see #setFrame(int)
	 * @see org.tilewright.model.ModelPackage#getSprite_Frame()
	 * @model annotation="range min='0' max='65535'"
	 * @generated
	 */
	public int getFrame() {
		return frame;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sprite#getFrame <em>Frame</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFrame the new value of the '<em>Frame</em>' attribute.
	 * @see #getFrame()
	 * @generated
	 */
	public void setFrame(int newFrame) {
		int oldFrame = frame;
		frame = newFrame;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SPRITE__FRAME, oldFrame, frame));
	}

	/**
	 * Returns the value of the '<em><b>Pivot X</b></em>' attribute.
	 * The default value is <code>"0.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The point of the frame that lies on the node: 0 is its left edge and 1 its right.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Pivot X</em>' attribute.
	 * @see #setPivotX(double)
	 * @see org.tilewright.model.ModelPackage#getSprite_PivotX()
	 * @model default="0.5"
	 *        annotation="range min='-100' max='100' step='0.01'"
	 * @generated
	 */
	public double getPivotX() {
		return pivotX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sprite#getPivotX <em>Pivot X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPivotX the new value of the '<em>Pivot X</em>' attribute.
	 * @see #getPivotX()
	 * @generated
	 */
	public void setPivotX(double newPivotX) {
		double oldPivotX = pivotX;
		pivotX = newPivotX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SPRITE__PIVOT_X, oldPivotX, pivotX));
	}

	/**
	 * Returns the value of the '<em><b>Pivot Y</b></em>' attribute.
	 * The default value is <code>"0.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * 0 is the bottom edge and 1 the top.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Pivot Y</em>' attribute.
	 * @see #setPivotY(double)
	 * @see org.tilewright.model.ModelPackage#getSprite_PivotY()
	 * @model default="0.5"
	 *        annotation="range min='-100' max='100' step='0.01'"
	 * @generated
	 */
	public double getPivotY() {
		return pivotY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sprite#getPivotY <em>Pivot Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPivotY the new value of the '<em>Pivot Y</em>' attribute.
	 * @see #getPivotY()
	 * @generated
	 */
	public void setPivotY(double newPivotY) {
		double oldPivotY = pivotY;
		pivotY = newPivotY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SPRITE__PIVOT_Y, oldPivotY, pivotY));
	}

	/**
	 * Returns the value of the '<em><b>Flip X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Mirrors it left and right.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Flip X</em>' attribute.
	 * @see #setFlipX(boolean)
	 * @see org.tilewright.model.ModelPackage#getSprite_FlipX()
	 * @model
	 * @generated
	 */
	public boolean isFlipX() {
		return flipX;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sprite#isFlipX <em>Flip X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFlipX the new value of the '<em>Flip X</em>' attribute.
	 * @see #isFlipX()
	 * @generated
	 */
	public void setFlipX(boolean newFlipX) {
		boolean oldFlipX = flipX;
		flipX = newFlipX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SPRITE__FLIP_X, oldFlipX, flipX));
	}

	/**
	 * Returns the value of the '<em><b>Flip Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Mirrors it top and bottom.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Flip Y</em>' attribute.
	 * @see #setFlipY(boolean)
	 * @see org.tilewright.model.ModelPackage#getSprite_FlipY()
	 * @model
	 * @generated
	 */
	public boolean isFlipY() {
		return flipY;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sprite#isFlipY <em>Flip Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFlipY the new value of the '<em>Flip Y</em>' attribute.
	 * @see #isFlipY()
	 * @generated
	 */
	public void setFlipY(boolean newFlipY) {
		boolean oldFlipY = flipY;
		flipY = newFlipY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SPRITE__FLIP_Y, oldFlipY, flipY));
	}

	/**
	 * Returns the value of the '<em><b>Playing</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The name of the animation that plays in place of the frame, if any.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Playing</em>' attribute.
	 * @see #setPlaying(String)
	 * @see org.tilewright.model.ModelPackage#getSprite_Playing()
	 * @model default=""
	 * @generated
	 */
	public String getPlaying() {
		return playing;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sprite#getPlaying <em>Playing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPlaying the new value of the '<em>Playing</em>' attribute.
	 * @see #getPlaying()
	 * @generated
	 */
	public void setPlaying(String newPlaying) {
		String oldPlaying = playing;
		playing = newPlaying;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SPRITE__PLAYING, oldPlaying, playing));
	}

	/**
	 * Returns the value of the '<em><b>Target</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Shows the picture of the camera that has this target, in place of the material's frame.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Target</em>' attribute.
	 * @see #setTarget(String)
	 * @see org.tilewright.model.ModelPackage#getSprite_Target()
	 * @model default=""
	 * @generated
	 */
	public String getTarget() {
		return target;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sprite#getTarget <em>Target</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SPRITE__TARGET, oldTarget, target));
	}

	/**
	 * Returns the value of the '<em><b>Tileset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Shows a tile of this tileset, with its animation, in place of the material's frame. Null for none.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tileset</em>' attribute.
	 * @see #setTileset(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getSprite_Tileset()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='tileset'"
	 * @generated
	 */
	public AssetPath getTileset() {
		return tileset;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sprite#getTileset <em>Tileset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTileset the new value of the '<em>Tileset</em>' attribute.
	 * @see #getTileset()
	 * @generated
	 */
	public void setTileset(AssetPath newTileset) {
		AssetPath oldTileset = tileset;
		tileset = newTileset;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SPRITE__TILESET, oldTileset, tileset));
	}

	/**
	 * Returns the value of the '<em><b>Sheet</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The id of that tile's sheet.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Sheet</em>' attribute.
	 * @see #setSheet(String)
	 * @see org.tilewright.model.ModelPackage#getSprite_Sheet()
	 * @model default=""
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public String getSheet() {
		return sheet;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sprite#getSheet <em>Sheet</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSheet the new value of the '<em>Sheet</em>' attribute.
	 * @see #getSheet()
	 * @generated
	 */
	public void setSheet(String newSheet) {
		String oldSheet = sheet;
		sheet = newSheet;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SPRITE__SHEET, oldSheet, sheet));
	}

	/**
	 * Returns the value of the '<em><b>Tile</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * That tile's address.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tile</em>' attribute.
	 * @see #setTile(int)
	 * @see org.tilewright.model.ModelPackage#getSprite_Tile()
	 * @model annotation="range min='0' max='65535'"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public int getTile() {
		return tile;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Sprite#getTile <em>Tile</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTile the new value of the '<em>Tile</em>' attribute.
	 * @see #getTile()
	 * @generated
	 */
	public void setTile(int newTile) {
		int oldTile = tile;
		tile = newTile;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.SPRITE__TILE, oldTile, tile));
	}

	/**
	 * Returns the value of the '<em><b>Animations</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Animation}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Animations</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getSprite_Animations()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Animation> getAnimations() {
		if (animations == null) {
			animations = new EObjectContainmentEList<Animation>(Animation.class, this, ModelPackage.SPRITE__ANIMATIONS);
		}
		return animations;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.SPRITE__ANIMATIONS:
				return ((InternalEList<?>)getAnimations()).basicRemove(otherEnd, msgs);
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
			case ModelPackage.SPRITE__FRAME:
				return getFrame();
			case ModelPackage.SPRITE__PIVOT_X:
				return getPivotX();
			case ModelPackage.SPRITE__PIVOT_Y:
				return getPivotY();
			case ModelPackage.SPRITE__FLIP_X:
				return isFlipX();
			case ModelPackage.SPRITE__FLIP_Y:
				return isFlipY();
			case ModelPackage.SPRITE__PLAYING:
				return getPlaying();
			case ModelPackage.SPRITE__TARGET:
				return getTarget();
			case ModelPackage.SPRITE__TILESET:
				return getTileset();
			case ModelPackage.SPRITE__SHEET:
				return getSheet();
			case ModelPackage.SPRITE__TILE:
				return getTile();
			case ModelPackage.SPRITE__ANIMATIONS:
				return getAnimations();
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
			case ModelPackage.SPRITE__FRAME:
				setFrame((Integer)newValue);
				return;
			case ModelPackage.SPRITE__PIVOT_X:
				setPivotX((Double)newValue);
				return;
			case ModelPackage.SPRITE__PIVOT_Y:
				setPivotY((Double)newValue);
				return;
			case ModelPackage.SPRITE__FLIP_X:
				setFlipX((Boolean)newValue);
				return;
			case ModelPackage.SPRITE__FLIP_Y:
				setFlipY((Boolean)newValue);
				return;
			case ModelPackage.SPRITE__PLAYING:
				setPlaying((String)newValue);
				return;
			case ModelPackage.SPRITE__TARGET:
				setTarget((String)newValue);
				return;
			case ModelPackage.SPRITE__TILESET:
				setTileset((AssetPath)newValue);
				return;
			case ModelPackage.SPRITE__SHEET:
				setSheet((String)newValue);
				return;
			case ModelPackage.SPRITE__TILE:
				setTile((Integer)newValue);
				return;
			case ModelPackage.SPRITE__ANIMATIONS:
				getAnimations().clear();
				getAnimations().addAll((Collection<? extends Animation>)newValue);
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
			case ModelPackage.SPRITE__FRAME:
				setFrame(FRAME_EDEFAULT);
				return;
			case ModelPackage.SPRITE__PIVOT_X:
				setPivotX(PIVOT_X_EDEFAULT);
				return;
			case ModelPackage.SPRITE__PIVOT_Y:
				setPivotY(PIVOT_Y_EDEFAULT);
				return;
			case ModelPackage.SPRITE__FLIP_X:
				setFlipX(FLIP_X_EDEFAULT);
				return;
			case ModelPackage.SPRITE__FLIP_Y:
				setFlipY(FLIP_Y_EDEFAULT);
				return;
			case ModelPackage.SPRITE__PLAYING:
				setPlaying(PLAYING_EDEFAULT);
				return;
			case ModelPackage.SPRITE__TARGET:
				setTarget(TARGET_EDEFAULT);
				return;
			case ModelPackage.SPRITE__TILESET:
				setTileset(TILESET_EDEFAULT);
				return;
			case ModelPackage.SPRITE__SHEET:
				setSheet(SHEET_EDEFAULT);
				return;
			case ModelPackage.SPRITE__TILE:
				setTile(TILE_EDEFAULT);
				return;
			case ModelPackage.SPRITE__ANIMATIONS:
				getAnimations().clear();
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
			case ModelPackage.SPRITE__FRAME:
				return frame != FRAME_EDEFAULT;
			case ModelPackage.SPRITE__PIVOT_X:
				return pivotX != PIVOT_X_EDEFAULT;
			case ModelPackage.SPRITE__PIVOT_Y:
				return pivotY != PIVOT_Y_EDEFAULT;
			case ModelPackage.SPRITE__FLIP_X:
				return flipX != FLIP_X_EDEFAULT;
			case ModelPackage.SPRITE__FLIP_Y:
				return flipY != FLIP_Y_EDEFAULT;
			case ModelPackage.SPRITE__PLAYING:
				return PLAYING_EDEFAULT == null ? playing != null : !PLAYING_EDEFAULT.equals(playing);
			case ModelPackage.SPRITE__TARGET:
				return TARGET_EDEFAULT == null ? target != null : !TARGET_EDEFAULT.equals(target);
			case ModelPackage.SPRITE__TILESET:
				return TILESET_EDEFAULT == null ? tileset != null : !TILESET_EDEFAULT.equals(tileset);
			case ModelPackage.SPRITE__SHEET:
				return SHEET_EDEFAULT == null ? sheet != null : !SHEET_EDEFAULT.equals(sheet);
			case ModelPackage.SPRITE__TILE:
				return tile != TILE_EDEFAULT;
			case ModelPackage.SPRITE__ANIMATIONS:
				return animations != null && !animations.isEmpty();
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
		result.append(" (frame: ");
		result.append(frame);
		result.append(", pivotX: ");
		result.append(pivotX);
		result.append(", pivotY: ");
		result.append(pivotY);
		result.append(", flipX: ");
		result.append(flipX);
		result.append(", flipY: ");
		result.append(flipY);
		result.append(", playing: ");
		result.append(playing);
		result.append(", target: ");
		result.append(target);
		result.append(", tileset: ");
		result.append(tileset);
		result.append(", sheet: ");
		result.append(sheet);
		result.append(", tile: ");
		result.append(tile);
		result.append(')');
		return result.toString();
	}

} // Sprite
