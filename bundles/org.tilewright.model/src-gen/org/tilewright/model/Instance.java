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
 * A representation of the model object '<em><b>Instance</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Another scene, placed under the node.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Instance#getScene <em>Scene</em>}</li>
 *   <li>{@link org.tilewright.model.Instance#getOverrides <em>Overrides</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getInstance()
 * @model kind="class"
 * @generated
 */
public class Instance extends Component {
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
	 * The cached value of the '{@link #getOverrides() <em>Overrides</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOverrides()
	 * @generated
	 * @ordered
	 */
	protected EList<ValueOverride> overrides;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Instance() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.INSTANCE;
	}

	/**
	 * Returns the value of the '<em><b>Scene</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Scene</em>' attribute.
	 * @see #setScene(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getInstance_Scene()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='scene'"
	 * @generated
	 */
	public AssetPath getScene() {
		return scene;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Instance#getScene <em>Scene</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.INSTANCE__SCENE, oldScene, scene));
	}

	/**
	 * Returns the value of the '<em><b>Overrides</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.ValueOverride}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Overrides</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getInstance_Overrides()
	 * @model containment="true"
	 * @generated
	 */
	public EList<ValueOverride> getOverrides() {
		if (overrides == null) {
			overrides = new EObjectContainmentEList<ValueOverride>(ValueOverride.class, this, ModelPackage.INSTANCE__OVERRIDES);
		}
		return overrides;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.INSTANCE__OVERRIDES:
				return ((InternalEList<?>)getOverrides()).basicRemove(otherEnd, msgs);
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
			case ModelPackage.INSTANCE__SCENE:
				return getScene();
			case ModelPackage.INSTANCE__OVERRIDES:
				return getOverrides();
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
			case ModelPackage.INSTANCE__SCENE:
				setScene((AssetPath)newValue);
				return;
			case ModelPackage.INSTANCE__OVERRIDES:
				getOverrides().clear();
				getOverrides().addAll((Collection<? extends ValueOverride>)newValue);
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
			case ModelPackage.INSTANCE__SCENE:
				setScene(SCENE_EDEFAULT);
				return;
			case ModelPackage.INSTANCE__OVERRIDES:
				getOverrides().clear();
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
			case ModelPackage.INSTANCE__SCENE:
				return SCENE_EDEFAULT == null ? scene != null : !SCENE_EDEFAULT.equals(scene);
			case ModelPackage.INSTANCE__OVERRIDES:
				return overrides != null && !overrides.isEmpty();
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
		result.append(" (scene: ");
		result.append(scene);
		result.append(')');
		return result.toString();
	}

} // Instance
