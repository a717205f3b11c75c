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
 *   <li>{@link org.tilewright.model.Project#getImages <em>Images</em>}</li>
 *   <li>{@link org.tilewright.model.Project#getStamps <em>Stamps</em>}</li>
 *   <li>{@link org.tilewright.model.Project#getPrefabs <em>Prefabs</em>}</li>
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
			case ModelPackage.PROJECT__IMAGES:
				return getImages();
			case ModelPackage.PROJECT__STAMPS:
				return getStamps();
			case ModelPackage.PROJECT__PREFABS:
				return getPrefabs();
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
			case ModelPackage.PROJECT__IMAGES:
				getImages().clear();
				return;
			case ModelPackage.PROJECT__STAMPS:
				getStamps().clear();
				return;
			case ModelPackage.PROJECT__PREFABS:
				getPrefabs().clear();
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
			case ModelPackage.PROJECT__IMAGES:
				return images != null && !images.isEmpty();
			case ModelPackage.PROJECT__STAMPS:
				return stamps != null && !stamps.isEmpty();
			case ModelPackage.PROJECT__PREFABS:
				return prefabs != null && !prefabs.isEmpty();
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
		result.append(')');
		return result.toString();
	}

} // Project
