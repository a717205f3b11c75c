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
 * A representation of the model object '<em><b>Project</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * The settings of a game. Its file marks the folder that asset paths start from.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Project#getName <em>Name</em>}</li>
 *   <li>{@link org.tilewright.model.Project#getStartScene <em>Start Scene</em>}</li>
 *   <li>{@link org.tilewright.model.Project#getTitle <em>Title</em>}</li>
 *   <li>{@link org.tilewright.model.Project#getIcon <em>Icon</em>}</li>
 *   <li>{@link org.tilewright.model.Project#getWidth <em>Width</em>}</li>
 *   <li>{@link org.tilewright.model.Project#getHeight <em>Height</em>}</li>
 *   <li>{@link org.tilewright.model.Project#isIntegerScale <em>Integer Scale</em>}</li>
 *   <li>{@link org.tilewright.model.Project#isFullscreen <em>Fullscreen</em>}</li>
 *   <li>{@link org.tilewright.model.Project#getImages <em>Images</em>}</li>
 *   <li>{@link org.tilewright.model.Project#getStamps <em>Stamps</em>}</li>
 *   <li>{@link org.tilewright.model.Project#getPrefabs <em>Prefabs</em>}</li>
 *   <li>{@link org.tilewright.model.Project#getActions <em>Actions</em>}</li>
 *   <li>{@link org.tilewright.model.Project#getIgnoredPairs <em>Ignored Pairs</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getProject()
 * @model kind="class"
 * @generated
 */
public class Project extends Document {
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
	 * The default value of the '{@link #getStartScene() <em>Start Scene</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStartScene()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath START_SCENE_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getStartScene() <em>Start Scene</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStartScene()
	 * @generated
	 * @ordered
	 */
	protected AssetPath startScene = START_SCENE_EDEFAULT;

	/**
	 * The default value of the '{@link #getTitle() <em>Title</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTitle()
	 * @generated
	 * @ordered
	 */
	protected static final String TITLE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getTitle() <em>Title</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTitle()
	 * @generated
	 * @ordered
	 */
	protected String title = TITLE_EDEFAULT;

	/**
	 * The default value of the '{@link #getIcon() <em>Icon</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIcon()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath ICON_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getIcon() <em>Icon</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIcon()
	 * @generated
	 * @ordered
	 */
	protected AssetPath icon = ICON_EDEFAULT;

	/**
	 * The default value of the '{@link #getWidth() <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWidth()
	 * @generated
	 * @ordered
	 */
	protected static final int WIDTH_EDEFAULT = 640;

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
	protected static final int HEIGHT_EDEFAULT = 360;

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
	 * The default value of the '{@link #isIntegerScale() <em>Integer Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isIntegerScale()
	 * @generated
	 * @ordered
	 */
	protected static final boolean INTEGER_SCALE_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isIntegerScale() <em>Integer Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isIntegerScale()
	 * @generated
	 * @ordered
	 */
	protected boolean integerScale = INTEGER_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #isFullscreen() <em>Fullscreen</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFullscreen()
	 * @generated
	 * @ordered
	 */
	protected static final boolean FULLSCREEN_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isFullscreen() <em>Fullscreen</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFullscreen()
	 * @generated
	 * @ordered
	 */
	protected boolean fullscreen = FULLSCREEN_EDEFAULT;

	/**
	 * The cached value of the '{@link #getImages() <em>Images</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getImages()
	 * @generated
	 * @ordered
	 */
	protected EList<ImageCut> images;

	/**
	 * The cached value of the '{@link #getStamps() <em>Stamps</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStamps()
	 * @generated
	 * @ordered
	 */
	protected EList<SavedStamp> stamps;

	/**
	 * The cached value of the '{@link #getPrefabs() <em>Prefabs</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPrefabs()
	 * @generated
	 * @ordered
	 */
	protected EList<ClassPrefab> prefabs;

	/**
	 * The cached value of the '{@link #getActions() <em>Actions</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getActions()
	 * @generated
	 * @ordered
	 */
	protected EList<InputAction> actions;

	/**
	 * The cached value of the '{@link #getIgnoredPairs() <em>Ignored Pairs</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIgnoredPairs()
	 * @generated
	 * @ordered
	 */
	protected EList<IgnoredPair> ignoredPairs;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Project() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.PROJECT;
	}

	/**
	 * Returns the value of the '<em><b>Name</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Name</em>' attribute.
	 * @see #setName(String)
	 * @see org.tilewright.model.ModelPackage#getProject_Name()
	 * @model default=""
	 * @generated
	 */
	public String getName() {
		return name;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Project#getName <em>Name</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.PROJECT__NAME, oldName, name));
	}

	/**
	 * Returns the value of the '<em><b>Start Scene</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The scene that opens first, or null.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Start Scene</em>' attribute.
	 * @see #setStartScene(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getProject_StartScene()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='scene'"
	 * @generated
	 */
	public AssetPath getStartScene() {
		return startScene;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Project#getStartScene <em>Start Scene</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newStartScene the new value of the '<em>Start Scene</em>' attribute.
	 * @see #getStartScene()
	 * @generated
	 */
	public void setStartScene(AssetPath newStartScene) {
		AssetPath oldStartScene = startScene;
		startScene = newStartScene;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.PROJECT__START_SCENE, oldStartScene, startScene));
	}

	/**
	 * Returns the value of the '<em><b>Title</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of the game's window. Empty uses the name.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Title</em>' attribute.
	 * @see #setTitle(String)
	 * @see org.tilewright.model.ModelPackage#getProject_Title()
	 * @model default=""
	 * @generated
	 */
	public String getTitle() {
		return title;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Project#getTitle <em>Title</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTitle the new value of the '<em>Title</em>' attribute.
	 * @see #getTitle()
	 * @generated
	 */
	public void setTitle(String newTitle) {
		String oldTitle = title;
		title = newTitle;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.PROJECT__TITLE, oldTitle, title));
	}

	/**
	 * Returns the value of the '<em><b>Icon</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of the game's window, or null.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Icon</em>' attribute.
	 * @see #setIcon(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getProject_Icon()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='png jpg jpeg gif bmp svg aseprite ase'"
	 * @generated
	 */
	public AssetPath getIcon() {
		return icon;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Project#getIcon <em>Icon</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newIcon the new value of the '<em>Icon</em>' attribute.
	 * @see #getIcon()
	 * @generated
	 */
	public void setIcon(AssetPath newIcon) {
		AssetPath oldIcon = icon;
		icon = newIcon;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.PROJECT__ICON, oldIcon, icon));
	}

	/**
	 * Returns the value of the '<em><b>Width</b></em>' attribute.
	 * The default value is <code>"640"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of the picture that the game draws, in pixels.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Width</em>' attribute.
	 * @see #setWidth(int)
	 * @see org.tilewright.model.ModelPackage#getProject_Width()
	 * @model default="640"
	 *        annotation="range min='16' max='8192'"
	 * @generated
	 */
	public int getWidth() {
		return width;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Project#getWidth <em>Width</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.PROJECT__WIDTH, oldWidth, width));
	}

	/**
	 * Returns the value of the '<em><b>Height</b></em>' attribute.
	 * The default value is <code>"360"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Of the picture that the game draws, in pixels.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Height</em>' attribute.
	 * @see #setHeight(int)
	 * @see org.tilewright.model.ModelPackage#getProject_Height()
	 * @model default="360"
	 *        annotation="range min='16' max='8192'"
	 * @generated
	 */
	public int getHeight() {
		return height;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Project#getHeight <em>Height</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.PROJECT__HEIGHT, oldHeight, height));
	}

	/**
	 * Returns the value of the '<em><b>Integer Scale</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Enlarges the picture only by whole numbers, so that its pixels are all one size.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Integer Scale</em>' attribute.
	 * @see #setIntegerScale(boolean)
	 * @see org.tilewright.model.ModelPackage#getProject_IntegerScale()
	 * @model default="true"
	 * @generated
	 */
	public boolean isIntegerScale() {
		return integerScale;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Project#isIntegerScale <em>Integer Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newIntegerScale the new value of the '<em>Integer Scale</em>' attribute.
	 * @see #isIntegerScale()
	 * @generated
	 */
	public void setIntegerScale(boolean newIntegerScale) {
		boolean oldIntegerScale = integerScale;
		integerScale = newIntegerScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.PROJECT__INTEGER_SCALE, oldIntegerScale, integerScale));
	}

	/**
	 * Returns the value of the '<em><b>Fullscreen</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Whether the game fills the screen.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Fullscreen</em>' attribute.
	 * @see #setFullscreen(boolean)
	 * @see org.tilewright.model.ModelPackage#getProject_Fullscreen()
	 * @model
	 * @generated
	 */
	public boolean isFullscreen() {
		return fullscreen;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Project#isFullscreen <em>Fullscreen</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFullscreen the new value of the '<em>Fullscreen</em>' attribute.
	 * @see #isFullscreen()
	 * @generated
	 */
	public void setFullscreen(boolean newFullscreen) {
		boolean oldFullscreen = fullscreen;
		fullscreen = newFullscreen;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.PROJECT__FULLSCREEN, oldFullscreen, fullscreen));
	}

	/**
	 * Returns the value of the '<em><b>Images</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.ImageCut}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Images</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getProject_Images()
	 * @model containment="true"
	 * @generated
	 */
	public EList<ImageCut> getImages() {
		if (images == null) {
			images = new EObjectContainmentEList<ImageCut>(ImageCut.class, this, ModelPackage.PROJECT__IMAGES);
		}
		return images;
	}

	/**
	 * Returns the value of the '<em><b>Stamps</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.SavedStamp}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Stamps</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getProject_Stamps()
	 * @model containment="true"
	 * @generated
	 */
	public EList<SavedStamp> getStamps() {
		if (stamps == null) {
			stamps = new EObjectContainmentEList<SavedStamp>(SavedStamp.class, this, ModelPackage.PROJECT__STAMPS);
		}
		return stamps;
	}

	/**
	 * Returns the value of the '<em><b>Prefabs</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.ClassPrefab}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What imported objects of each class become.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Prefabs</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getProject_Prefabs()
	 * @model containment="true"
	 * @generated
	 */
	public EList<ClassPrefab> getPrefabs() {
		if (prefabs == null) {
			prefabs = new EObjectContainmentEList<ClassPrefab>(ClassPrefab.class, this, ModelPackage.PROJECT__PREFABS);
		}
		return prefabs;
	}

	/**
	 * Returns the value of the '<em><b>Actions</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.InputAction}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What scripts ask for by name. Move and Jump are there unless one of these replaces them.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Actions</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getProject_Actions()
	 * @model containment="true"
	 * @generated
	 */
	public EList<InputAction> getActions() {
		if (actions == null) {
			actions = new EObjectContainmentEList<InputAction>(InputAction.class, this, ModelPackage.PROJECT__ACTIONS);
		}
		return actions;
	}

	/**
	 * Returns the value of the '<em><b>Ignored Pairs</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.IgnoredPair}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The collision matrix: every two physics layers meet but these.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Ignored Pairs</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getProject_IgnoredPairs()
	 * @model containment="true"
	 * @generated
	 */
	public EList<IgnoredPair> getIgnoredPairs() {
		if (ignoredPairs == null) {
			ignoredPairs = new EObjectContainmentEList<IgnoredPair>(IgnoredPair.class, this, ModelPackage.PROJECT__IGNORED_PAIRS);
		}
		return ignoredPairs;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.PROJECT__IMAGES:
				return ((InternalEList<?>)getImages()).basicRemove(otherEnd, msgs);
			case ModelPackage.PROJECT__STAMPS:
				return ((InternalEList<?>)getStamps()).basicRemove(otherEnd, msgs);
			case ModelPackage.PROJECT__PREFABS:
				return ((InternalEList<?>)getPrefabs()).basicRemove(otherEnd, msgs);
			case ModelPackage.PROJECT__ACTIONS:
				return ((InternalEList<?>)getActions()).basicRemove(otherEnd, msgs);
			case ModelPackage.PROJECT__IGNORED_PAIRS:
				return ((InternalEList<?>)getIgnoredPairs()).basicRemove(otherEnd, msgs);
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
			case ModelPackage.PROJECT__NAME:
				return getName();
			case ModelPackage.PROJECT__START_SCENE:
				return getStartScene();
			case ModelPackage.PROJECT__TITLE:
				return getTitle();
			case ModelPackage.PROJECT__ICON:
				return getIcon();
			case ModelPackage.PROJECT__WIDTH:
				return getWidth();
			case ModelPackage.PROJECT__HEIGHT:
				return getHeight();
			case ModelPackage.PROJECT__INTEGER_SCALE:
				return isIntegerScale();
			case ModelPackage.PROJECT__FULLSCREEN:
				return isFullscreen();
			case ModelPackage.PROJECT__IMAGES:
				return getImages();
			case ModelPackage.PROJECT__STAMPS:
				return getStamps();
			case ModelPackage.PROJECT__PREFABS:
				return getPrefabs();
			case ModelPackage.PROJECT__ACTIONS:
				return getActions();
			case ModelPackage.PROJECT__IGNORED_PAIRS:
				return getIgnoredPairs();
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
			case ModelPackage.PROJECT__NAME:
				setName((String)newValue);
				return;
			case ModelPackage.PROJECT__START_SCENE:
				setStartScene((AssetPath)newValue);
				return;
			case ModelPackage.PROJECT__TITLE:
				setTitle((String)newValue);
				return;
			case ModelPackage.PROJECT__ICON:
				setIcon((AssetPath)newValue);
				return;
			case ModelPackage.PROJECT__WIDTH:
				setWidth((Integer)newValue);
				return;
			case ModelPackage.PROJECT__HEIGHT:
				setHeight((Integer)newValue);
				return;
			case ModelPackage.PROJECT__INTEGER_SCALE:
				setIntegerScale((Boolean)newValue);
				return;
			case ModelPackage.PROJECT__FULLSCREEN:
				setFullscreen((Boolean)newValue);
				return;
			case ModelPackage.PROJECT__IMAGES:
				getImages().clear();
				getImages().addAll((Collection<? extends ImageCut>)newValue);
				return;
			case ModelPackage.PROJECT__STAMPS:
				getStamps().clear();
				getStamps().addAll((Collection<? extends SavedStamp>)newValue);
				return;
			case ModelPackage.PROJECT__PREFABS:
				getPrefabs().clear();
				getPrefabs().addAll((Collection<? extends ClassPrefab>)newValue);
				return;
			case ModelPackage.PROJECT__ACTIONS:
				getActions().clear();
				getActions().addAll((Collection<? extends InputAction>)newValue);
				return;
			case ModelPackage.PROJECT__IGNORED_PAIRS:
				getIgnoredPairs().clear();
				getIgnoredPairs().addAll((Collection<? extends IgnoredPair>)newValue);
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
			case ModelPackage.PROJECT__NAME:
				setName(NAME_EDEFAULT);
				return;
			case ModelPackage.PROJECT__START_SCENE:
				setStartScene(START_SCENE_EDEFAULT);
				return;
			case ModelPackage.PROJECT__TITLE:
				setTitle(TITLE_EDEFAULT);
				return;
			case ModelPackage.PROJECT__ICON:
				setIcon(ICON_EDEFAULT);
				return;
			case ModelPackage.PROJECT__WIDTH:
				setWidth(WIDTH_EDEFAULT);
				return;
			case ModelPackage.PROJECT__HEIGHT:
				setHeight(HEIGHT_EDEFAULT);
				return;
			case ModelPackage.PROJECT__INTEGER_SCALE:
				setIntegerScale(INTEGER_SCALE_EDEFAULT);
				return;
			case ModelPackage.PROJECT__FULLSCREEN:
				setFullscreen(FULLSCREEN_EDEFAULT);
				return;
			case ModelPackage.PROJECT__IMAGES:
				getImages().clear();
				return;
			case ModelPackage.PROJECT__STAMPS:
				getStamps().clear();
				return;
			case ModelPackage.PROJECT__PREFABS:
				getPrefabs().clear();
				return;
			case ModelPackage.PROJECT__ACTIONS:
				getActions().clear();
				return;
			case ModelPackage.PROJECT__IGNORED_PAIRS:
				getIgnoredPairs().clear();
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
			case ModelPackage.PROJECT__NAME:
				return NAME_EDEFAULT == null ? name != null : !NAME_EDEFAULT.equals(name);
			case ModelPackage.PROJECT__START_SCENE:
				return START_SCENE_EDEFAULT == null ? startScene != null : !START_SCENE_EDEFAULT.equals(startScene);
			case ModelPackage.PROJECT__TITLE:
				return TITLE_EDEFAULT == null ? title != null : !TITLE_EDEFAULT.equals(title);
			case ModelPackage.PROJECT__ICON:
				return ICON_EDEFAULT == null ? icon != null : !ICON_EDEFAULT.equals(icon);
			case ModelPackage.PROJECT__WIDTH:
				return width != WIDTH_EDEFAULT;
			case ModelPackage.PROJECT__HEIGHT:
				return height != HEIGHT_EDEFAULT;
			case ModelPackage.PROJECT__INTEGER_SCALE:
				return integerScale != INTEGER_SCALE_EDEFAULT;
			case ModelPackage.PROJECT__FULLSCREEN:
				return fullscreen != FULLSCREEN_EDEFAULT;
			case ModelPackage.PROJECT__IMAGES:
				return images != null && !images.isEmpty();
			case ModelPackage.PROJECT__STAMPS:
				return stamps != null && !stamps.isEmpty();
			case ModelPackage.PROJECT__PREFABS:
				return prefabs != null && !prefabs.isEmpty();
			case ModelPackage.PROJECT__ACTIONS:
				return actions != null && !actions.isEmpty();
			case ModelPackage.PROJECT__IGNORED_PAIRS:
				return ignoredPairs != null && !ignoredPairs.isEmpty();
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
		result.append(" (name: ");
		result.append(name);
		result.append(", startScene: ");
		result.append(startScene);
		result.append(", title: ");
		result.append(title);
		result.append(", icon: ");
		result.append(icon);
		result.append(", width: ");
		result.append(width);
		result.append(", height: ");
		result.append(height);
		result.append(", integerScale: ");
		result.append(integerScale);
		result.append(", fullscreen: ");
		result.append(fullscreen);
		result.append(')');
		return result.toString();
	}

} // Project
