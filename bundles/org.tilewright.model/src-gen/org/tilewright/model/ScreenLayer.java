/**
 */
package org.tilewright.model;

import org.eclipse.emf.ecore.EClass;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Screen Layer</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Draws the node and all under it over the game's picture, whatever the camera does. The node is the picture's top-left corner.
 * <!-- end-model-doc -->
 *
 *
 * @see org.tilewright.model.ModelPackage#getScreenLayer()
 * @model kind="class"
 * @generated
 */
public class ScreenLayer extends Component {
	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected ScreenLayer() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.SCREEN_LAYER;
	}

} // ScreenLayer
