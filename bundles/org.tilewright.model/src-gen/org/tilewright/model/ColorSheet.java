/**
 */
package org.tilewright.model;

import org.eclipse.emf.ecore.EClass;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Color Sheet</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Tiles without art, which only the editor shows, in their overlay colours. Cells name them by number.
 * <!-- end-model-doc -->
 *
 *
 * @see org.tilewright.model.ModelPackage#getColorSheet()
 * @model kind="class"
 * @generated
 */
public class ColorSheet extends Sheet {
	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected ColorSheet() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.COLOR_SHEET;
	}

} // ColorSheet
