/**
 */
package org.tilewright.model;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.eclipse.emf.ecore.util.EDataTypeUniqueEList;

import org.tilewright.model.values.AssetPath;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Aseprite Source</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Gives the node a child for each layer of an Aseprite file, and keeps those in step with it. The file is never written.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.AsepriteSource#getFile <em>File</em>}</li>
 *   <li>{@link org.tilewright.model.AsepriteSource#getFrame <em>Frame</em>}</li>
 *   <li>{@link org.tilewright.model.AsepriteSource#isAnimate <em>Animate</em>}</li>
 *   <li>{@link org.tilewright.model.AsepriteSource#getTag <em>Tag</em>}</li>
 *   <li>{@link org.tilewright.model.AsepriteSource#getTileset <em>Tileset</em>}</li>
 *   <li>{@link org.tilewright.model.AsepriteSource#getLayers <em>Layers</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getAsepriteSource()
 * @model kind="class"
 * @generated
 */
public class AsepriteSource extends Component {
	/**
	 * The default value of the '{@link #getFile() <em>File</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFile()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath FILE_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getFile() <em>File</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFile()
	 * @generated
	 * @ordered
	 */
	protected AssetPath file = FILE_EDEFAULT;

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
	 * The default value of the '{@link #isAnimate() <em>Animate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isAnimate()
	 * @generated
	 * @ordered
	 */
	protected static final boolean ANIMATE_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isAnimate() <em>Animate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isAnimate()
	 * @generated
	 * @ordered
	 */
	protected boolean animate = ANIMATE_EDEFAULT;

	/**
	 * The default value of the '{@link #getTag() <em>Tag</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTag()
	 * @generated
	 * @ordered
	 */
	protected static final String TAG_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getTag() <em>Tag</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTag()
	 * @generated
	 * @ordered
	 */
	protected String tag = TAG_EDEFAULT;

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
	 * The cached value of the '{@link #getLayers() <em>Layers</em>}' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLayers()
	 * @generated
	 * @ordered
	 */
	protected EList<String> layers;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected AsepriteSource() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.ASEPRITE_SOURCE;
	}

	/**
	 * Returns the value of the '<em><b>File</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The Aseprite file.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>File</em>' attribute.
	 * @see #setFile(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getAsepriteSource_File()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='aseprite ase'"
	 * @generated
	 */
	public AssetPath getFile() {
		return file;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.AsepriteSource#getFile <em>File</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFile the new value of the '<em>File</em>' attribute.
	 * @see #getFile()
	 * @generated
	 */
	public void setFile(AssetPath newFile) {
		AssetPath oldFile = file;
		file = newFile;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ASEPRITE_SOURCE__FILE, oldFile, file));
	}

	/**
	 * Returns the value of the '<em><b>Frame</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The frame that shows and collides, counting from 0.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Frame</em>' attribute.
	 * @see #setFrame(int)
	 * @see org.tilewright.model.ModelPackage#getAsepriteSource_Frame()
	 * @model annotation="range min='0' max='65535'"
	 * @generated
	 */
	public int getFrame() {
		return frame;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.AsepriteSource#getFrame <em>Frame</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ASEPRITE_SOURCE__FRAME, oldFrame, frame));
	}

	/**
	 * Returns the value of the '<em><b>Animate</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Plays the file's frames. Collision stays that of the frame.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Animate</em>' attribute.
	 * @see #setAnimate(boolean)
	 * @see org.tilewright.model.ModelPackage#getAsepriteSource_Animate()
	 * @model
	 * @generated
	 */
	public boolean isAnimate() {
		return animate;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.AsepriteSource#isAnimate <em>Animate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAnimate the new value of the '<em>Animate</em>' attribute.
	 * @see #isAnimate()
	 * @generated
	 */
	public void setAnimate(boolean newAnimate) {
		boolean oldAnimate = animate;
		animate = newAnimate;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ASEPRITE_SOURCE__ANIMATE, oldAnimate, animate));
	}

	/**
	 * Returns the value of the '<em><b>Tag</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The tag whose frames it plays. With none it plays them all.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tag</em>' attribute.
	 * @see #setTag(String)
	 * @see org.tilewright.model.ModelPackage#getAsepriteSource_Tag()
	 * @model default=""
	 *        annotation="form when='animate=true'"
	 * @generated
	 */
	public String getTag() {
		return tag;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.AsepriteSource#getTag <em>Tag</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTag the new value of the '<em>Tag</em>' attribute.
	 * @see #getTag()
	 * @generated
	 */
	public void setTag(String newTag) {
		String oldTag = tag;
		tag = newTag;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ASEPRITE_SOURCE__TAG, oldTag, tag));
	}

	/**
	 * Returns the value of the '<em><b>Tileset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The tileset that follows the file's.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Tileset</em>' attribute.
	 * @see #setTileset(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getAsepriteSource_Tileset()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='tileset'"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public AssetPath getTileset() {
		return tileset;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.AsepriteSource#getTileset <em>Tileset</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.ASEPRITE_SOURCE__TILESET, oldTileset, tileset));
	}

	/**
	 * Returns the value of the '<em><b>Layers</b></em>' attribute list.
	 * The list contents are of type {@link java.lang.String}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Those that have been given nodes, so that a node that is deleted stays so.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Layers</em>' attribute list.
	 * @see org.tilewright.model.ModelPackage#getAsepriteSource_Layers()
	 * @model annotation="form hidden='true'"
	 * @generated
	 */
	public EList<String> getLayers() {
		if (layers == null) {
			layers = new EDataTypeUniqueEList<String>(String.class, this, ModelPackage.ASEPRITE_SOURCE__LAYERS);
		}
		return layers;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.ASEPRITE_SOURCE__FILE:
				return getFile();
			case ModelPackage.ASEPRITE_SOURCE__FRAME:
				return getFrame();
			case ModelPackage.ASEPRITE_SOURCE__ANIMATE:
				return isAnimate();
			case ModelPackage.ASEPRITE_SOURCE__TAG:
				return getTag();
			case ModelPackage.ASEPRITE_SOURCE__TILESET:
				return getTileset();
			case ModelPackage.ASEPRITE_SOURCE__LAYERS:
				return getLayers();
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
			case ModelPackage.ASEPRITE_SOURCE__FILE:
				setFile((AssetPath)newValue);
				return;
			case ModelPackage.ASEPRITE_SOURCE__FRAME:
				setFrame((Integer)newValue);
				return;
			case ModelPackage.ASEPRITE_SOURCE__ANIMATE:
				setAnimate((Boolean)newValue);
				return;
			case ModelPackage.ASEPRITE_SOURCE__TAG:
				setTag((String)newValue);
				return;
			case ModelPackage.ASEPRITE_SOURCE__TILESET:
				setTileset((AssetPath)newValue);
				return;
			case ModelPackage.ASEPRITE_SOURCE__LAYERS:
				getLayers().clear();
				getLayers().addAll((Collection<? extends String>)newValue);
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
			case ModelPackage.ASEPRITE_SOURCE__FILE:
				setFile(FILE_EDEFAULT);
				return;
			case ModelPackage.ASEPRITE_SOURCE__FRAME:
				setFrame(FRAME_EDEFAULT);
				return;
			case ModelPackage.ASEPRITE_SOURCE__ANIMATE:
				setAnimate(ANIMATE_EDEFAULT);
				return;
			case ModelPackage.ASEPRITE_SOURCE__TAG:
				setTag(TAG_EDEFAULT);
				return;
			case ModelPackage.ASEPRITE_SOURCE__TILESET:
				setTileset(TILESET_EDEFAULT);
				return;
			case ModelPackage.ASEPRITE_SOURCE__LAYERS:
				getLayers().clear();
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
			case ModelPackage.ASEPRITE_SOURCE__FILE:
				return FILE_EDEFAULT == null ? file != null : !FILE_EDEFAULT.equals(file);
			case ModelPackage.ASEPRITE_SOURCE__FRAME:
				return frame != FRAME_EDEFAULT;
			case ModelPackage.ASEPRITE_SOURCE__ANIMATE:
				return animate != ANIMATE_EDEFAULT;
			case ModelPackage.ASEPRITE_SOURCE__TAG:
				return TAG_EDEFAULT == null ? tag != null : !TAG_EDEFAULT.equals(tag);
			case ModelPackage.ASEPRITE_SOURCE__TILESET:
				return TILESET_EDEFAULT == null ? tileset != null : !TILESET_EDEFAULT.equals(tileset);
			case ModelPackage.ASEPRITE_SOURCE__LAYERS:
				return layers != null && !layers.isEmpty();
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
		result.append(" (file: ");
		result.append(file);
		result.append(", frame: ");
		result.append(frame);
		result.append(", animate: ");
		result.append(animate);
		result.append(", tag: ");
		result.append(tag);
		result.append(", tileset: ");
		result.append(tileset);
		result.append(", layers: ");
		result.append(layers);
		result.append(')');
		return result.toString();
	}

} // AsepriteSource
