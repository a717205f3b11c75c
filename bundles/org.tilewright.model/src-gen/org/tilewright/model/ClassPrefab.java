/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

import org.tilewright.model.values.AssetPath;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Class Prefab</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Makes each imported object of one class an instance of a scene.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.ClassPrefab#getClassName <em>Class Name</em>}</li>
 *   <li>{@link org.tilewright.model.ClassPrefab#getScene <em>Scene</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getClassPrefab()
 * @model kind="class"
 * @generated
 */
public class ClassPrefab extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getClassName() <em>Class Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClassName()
	 * @generated
	 * @ordered
	 */
	protected static final String CLASS_NAME_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getClassName() <em>Class Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClassName()
	 * @generated
	 * @ordered
	 */
	protected String className = CLASS_NAME_EDEFAULT;

	/**
	 * The default value of the '{@link #getScene() <em>Scene</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getScene()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath SCENE_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getScene() <em>Scene</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getScene()
	 * @generated
	 * @ordered
	 */
	protected AssetPath scene = SCENE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected ClassPrefab() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.CLASS_PREFAB;
	}

	/**
	 * Returns the value of the '<em><b>Class Name</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The class of an object, or the name of an entity, in the file that is imported.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Class Name</em>' attribute.
	 * @see #setClassName(String)
	 * @see org.tilewright.model.ModelPackage#getClassPrefab_ClassName()
	 * @model default=""
	 * @generated
	 */
	public String getClassName() {
		return className;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.ClassPrefab#getClassName <em>Class Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newClassName the new value of the '<em>Class Name</em>' attribute.
	 * @see #getClassName()
	 * @generated
	 */
	public void setClassName(String newClassName) {
		String oldClassName = className;
		className = newClassName;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CLASS_PREFAB__CLASS_NAME, oldClassName, className));
	}

	/**
	 * Returns the value of the '<em><b>Scene</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The scene to place, or null.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Scene</em>' attribute.
	 * @see #setScene(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getClassPrefab_Scene()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='scene'"
	 * @generated
	 */
	public AssetPath getScene() {
		return scene;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.ClassPrefab#getScene <em>Scene</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newScene the new value of the '<em>Scene</em>' attribute.
	 * @see #getScene()
	 * @generated
	 */
	public void setScene(AssetPath newScene) {
		AssetPath oldScene = scene;
		scene = newScene;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CLASS_PREFAB__SCENE, oldScene, scene));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.CLASS_PREFAB__CLASS_NAME:
				return getClassName();
			case ModelPackage.CLASS_PREFAB__SCENE:
				return getScene();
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
			case ModelPackage.CLASS_PREFAB__CLASS_NAME:
				setClassName((String)newValue);
				return;
			case ModelPackage.CLASS_PREFAB__SCENE:
				setScene((AssetPath)newValue);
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
			case ModelPackage.CLASS_PREFAB__CLASS_NAME:
				setClassName(CLASS_NAME_EDEFAULT);
				return;
			case ModelPackage.CLASS_PREFAB__SCENE:
				setScene(SCENE_EDEFAULT);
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
			case ModelPackage.CLASS_PREFAB__CLASS_NAME:
				return CLASS_NAME_EDEFAULT == null ? className != null : !CLASS_NAME_EDEFAULT.equals(className);
			case ModelPackage.CLASS_PREFAB__SCENE:
				return SCENE_EDEFAULT == null ? scene != null : !SCENE_EDEFAULT.equals(scene);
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
		result.append(" (className: ");
		result.append(className);
		result.append(", scene: ");
		result.append(scene);
		result.append(')');
		return result.toString();
	}

} // ClassPrefab
