/**
 */
package org.tilewright.model;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

import org.eclipse.emf.ecore.util.EDataTypeEList;

import org.tilewright.model.cells.CellGrid;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Conflict</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Something that both sides of a merge changed. The document has our version, and this holds the other.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Conflict#getDescription <em>Description</em>}</li>
 *   <li>{@link org.tilewright.model.Conflict#getFeature <em>Feature</em>}</li>
 *   <li>{@link org.tilewright.model.Conflict#getItem <em>Item</em>}</li>
 *   <li>{@link org.tilewright.model.Conflict#getPath <em>Path</em>}</li>
 *   <li>{@link org.tilewright.model.Conflict#getTheirs <em>Theirs</em>}</li>
 *   <li>{@link org.tilewright.model.Conflict#getWhere <em>Where</em>}</li>
 *   <li>{@link org.tilewright.model.Conflict#getCells <em>Cells</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getConflict()
 * @model kind="class"
 * @generated
 */
public class Conflict extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getDescription() <em>Description</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDescription()
	 * @generated
	 * @ordered
	 */
	protected static final String DESCRIPTION_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getDescription() <em>Description</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDescription()
	 * @generated
	 * @ordered
	 */
	protected String description = DESCRIPTION_EDEFAULT;

	/**
	 * The default value of the '{@link #getFeature() <em>Feature</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFeature()
	 * @generated
	 * @ordered
	 */
	protected static final String FEATURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFeature() <em>Feature</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFeature()
	 * @generated
	 * @ordered
	 */
	protected String feature = FEATURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getItem() <em>Item</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getItem()
	 * @generated
	 * @ordered
	 */
	protected static final String ITEM_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getItem() <em>Item</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getItem()
	 * @generated
	 * @ordered
	 */
	protected String item = ITEM_EDEFAULT;

	/**
	 * The cached value of the '{@link #getPath() <em>Path</em>}' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPath()
	 * @generated
	 * @ordered
	 */
	protected EList<String> path;

	/**
	 * The cached value of the '{@link #getTheirs() <em>Theirs</em>}' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTheirs()
	 * @generated
	 * @ordered
	 */
	protected EList<String> theirs;

	/**
	 * The default value of the '{@link #getWhere() <em>Where</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWhere()
	 * @generated
	 * @ordered
	 */
	protected static final CellGrid WHERE_EDEFAULT = (CellGrid)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getCellGrid(), "");

	/**
	 * The cached value of the '{@link #getWhere() <em>Where</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWhere()
	 * @generated
	 * @ordered
	 */
	protected CellGrid where = WHERE_EDEFAULT;

	/**
	 * The default value of the '{@link #getCells() <em>Cells</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCells()
	 * @generated
	 * @ordered
	 */
	protected static final CellGrid CELLS_EDEFAULT = (CellGrid)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getCellGrid(), "");

	/**
	 * The cached value of the '{@link #getCells() <em>Cells</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCells()
	 * @generated
	 * @ordered
	 */
	protected CellGrid cells = CELLS_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Conflict() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.CONFLICT;
	}

	/**
	 * Returns the value of the '<em><b>Description</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * For people.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Description</em>' attribute.
	 * @see #setDescription(String)
	 * @see org.tilewright.model.ModelPackage#getConflict_Description()
	 * @model default=""
	 * @generated
	 */
	public String getDescription() {
		return description;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Conflict#getDescription <em>Description</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDescription the new value of the '<em>Description</em>' attribute.
	 * @see #getDescription()
	 * @generated
	 */
	public void setDescription(String newDescription) {
		String oldDescription = description;
		description = newDescription;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CONFLICT__DESCRIPTION, oldDescription, description));
	}

	/**
	 * Returns the value of the '<em><b>Feature</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The name of the attribute or the list.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Feature</em>' attribute.
	 * @see #setFeature(String)
	 * @see org.tilewright.model.ModelPackage#getConflict_Feature()
	 * @model default=""
	 * @generated
	 */
	public String getFeature() {
		return feature;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Conflict#getFeature <em>Feature</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFeature the new value of the '<em>Feature</em>' attribute.
	 * @see #getFeature()
	 * @generated
	 */
	public void setFeature(String newFeature) {
		String oldFeature = feature;
		feature = newFeature;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CONFLICT__FEATURE, oldFeature, feature));
	}

	/**
	 * Returns the value of the '<em><b>Item</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The key of the one item of that list that it is about, if it is about one.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Item</em>' attribute.
	 * @see #setItem(String)
	 * @see org.tilewright.model.ModelPackage#getConflict_Item()
	 * @model default=""
	 * @generated
	 */
	public String getItem() {
		return item;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Conflict#getItem <em>Item</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newItem the new value of the '<em>Item</em>' attribute.
	 * @see #getItem()
	 * @generated
	 */
	public void setItem(String newItem) {
		String oldItem = item;
		item = newItem;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CONFLICT__ITEM, oldItem, item));
	}

	/**
	 * Returns the value of the '<em><b>Path</b></em>' attribute list.
	 * The list contents are of type {@link java.lang.String}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The steps to the object that has the feature: a node's id if it is in one, then a list's name and a key for each part.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Path</em>' attribute list.
	 * @see org.tilewright.model.ModelPackage#getConflict_Path()
	 * @model unique="false"
	 * @generated
	 */
	public EList<String> getPath() {
		if (path == null) {
			path = new EDataTypeEList<String>(String.class, this, ModelPackage.CONFLICT__PATH);
		}
		return path;
	}

	/**
	 * Returns the value of the '<em><b>Theirs</b></em>' attribute list.
	 * The list contents are of type {@link java.lang.String}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The other side's values, as text or as XML. None stands for removal.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Theirs</em>' attribute list.
	 * @see org.tilewright.model.ModelPackage#getConflict_Theirs()
	 * @model unique="false"
	 * @generated
	 */
	public EList<String> getTheirs() {
		if (theirs == null) {
			theirs = new EDataTypeEList<String>(String.class, this, ModelPackage.CONFLICT__THEIRS);
		}
		return theirs;
	}

	/**
	 * Returns the value of the '<em><b>Where</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * 1 for each cell of a layer that it is about.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Where</em>' attribute.
	 * @see #setWhere(CellGrid)
	 * @see org.tilewright.model.ModelPackage#getConflict_Where()
	 * @model default="" dataType="org.tilewright.model.CellGrid"
	 * @generated
	 */
	public CellGrid getWhere() {
		return where;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Conflict#getWhere <em>Where</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWhere the new value of the '<em>Where</em>' attribute.
	 * @see #getWhere()
	 * @generated
	 */
	public void setWhere(CellGrid newWhere) {
		CellGrid oldWhere = where;
		where = newWhere;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CONFLICT__WHERE, oldWhere, where));
	}

	/**
	 * Returns the value of the '<em><b>Cells</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The other side's cells there, in the layer's slots.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Cells</em>' attribute.
	 * @see #setCells(CellGrid)
	 * @see org.tilewright.model.ModelPackage#getConflict_Cells()
	 * @model default="" dataType="org.tilewright.model.CellGrid"
	 * @generated
	 */
	public CellGrid getCells() {
		return cells;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Conflict#getCells <em>Cells</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCells the new value of the '<em>Cells</em>' attribute.
	 * @see #getCells()
	 * @generated
	 */
	public void setCells(CellGrid newCells) {
		CellGrid oldCells = cells;
		cells = newCells;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.CONFLICT__CELLS, oldCells, cells));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.CONFLICT__DESCRIPTION:
				return getDescription();
			case ModelPackage.CONFLICT__FEATURE:
				return getFeature();
			case ModelPackage.CONFLICT__ITEM:
				return getItem();
			case ModelPackage.CONFLICT__PATH:
				return getPath();
			case ModelPackage.CONFLICT__THEIRS:
				return getTheirs();
			case ModelPackage.CONFLICT__WHERE:
				return getWhere();
			case ModelPackage.CONFLICT__CELLS:
				return getCells();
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
			case ModelPackage.CONFLICT__DESCRIPTION:
				setDescription((String)newValue);
				return;
			case ModelPackage.CONFLICT__FEATURE:
				setFeature((String)newValue);
				return;
			case ModelPackage.CONFLICT__ITEM:
				setItem((String)newValue);
				return;
			case ModelPackage.CONFLICT__PATH:
				getPath().clear();
				getPath().addAll((Collection<? extends String>)newValue);
				return;
			case ModelPackage.CONFLICT__THEIRS:
				getTheirs().clear();
				getTheirs().addAll((Collection<? extends String>)newValue);
				return;
			case ModelPackage.CONFLICT__WHERE:
				setWhere((CellGrid)newValue);
				return;
			case ModelPackage.CONFLICT__CELLS:
				setCells((CellGrid)newValue);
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
			case ModelPackage.CONFLICT__DESCRIPTION:
				setDescription(DESCRIPTION_EDEFAULT);
				return;
			case ModelPackage.CONFLICT__FEATURE:
				setFeature(FEATURE_EDEFAULT);
				return;
			case ModelPackage.CONFLICT__ITEM:
				setItem(ITEM_EDEFAULT);
				return;
			case ModelPackage.CONFLICT__PATH:
				getPath().clear();
				return;
			case ModelPackage.CONFLICT__THEIRS:
				getTheirs().clear();
				return;
			case ModelPackage.CONFLICT__WHERE:
				setWhere(WHERE_EDEFAULT);
				return;
			case ModelPackage.CONFLICT__CELLS:
				setCells(CELLS_EDEFAULT);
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
			case ModelPackage.CONFLICT__DESCRIPTION:
				return DESCRIPTION_EDEFAULT == null ? description != null : !DESCRIPTION_EDEFAULT.equals(description);
			case ModelPackage.CONFLICT__FEATURE:
				return FEATURE_EDEFAULT == null ? feature != null : !FEATURE_EDEFAULT.equals(feature);
			case ModelPackage.CONFLICT__ITEM:
				return ITEM_EDEFAULT == null ? item != null : !ITEM_EDEFAULT.equals(item);
			case ModelPackage.CONFLICT__PATH:
				return path != null && !path.isEmpty();
			case ModelPackage.CONFLICT__THEIRS:
				return theirs != null && !theirs.isEmpty();
			case ModelPackage.CONFLICT__WHERE:
				return WHERE_EDEFAULT == null ? where != null : !WHERE_EDEFAULT.equals(where);
			case ModelPackage.CONFLICT__CELLS:
				return CELLS_EDEFAULT == null ? cells != null : !CELLS_EDEFAULT.equals(cells);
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
		result.append(" (description: ");
		result.append(description);
		result.append(", feature: ");
		result.append(feature);
		result.append(", item: ");
		result.append(item);
		result.append(", path: ");
		result.append(path);
		result.append(", theirs: ");
		result.append(theirs);
		result.append(", where: ");
		result.append(where);
		result.append(", cells: ");
		result.append(cells);
		result.append(')');
		return result.toString();
	}

} // Conflict
