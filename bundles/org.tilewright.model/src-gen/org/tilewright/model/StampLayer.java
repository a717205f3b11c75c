/**
 */
package org.tilewright.model;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

import org.tilewright.model.cells.CellGrid;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Stamp Layer</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * One layer of a stamp, in the grid's lattice coordinates.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.StampLayer#getName <em>Name</em>}</li>
 *   <li>{@link org.tilewright.model.StampLayer#getSlots <em>Slots</em>}</li>
 *   <li>{@link org.tilewright.model.StampLayer#getCells <em>Cells</em>}</li>
 *   <li>{@link org.tilewright.model.StampLayer#getPins <em>Pins</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getStampLayer()
 * @model kind="class"
 * @generated
 */
public class StampLayer extends MinimalEObjectImpl.Container implements EObject {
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
	 * The cached value of the '{@link #getSlots() <em>Slots</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSlots()
	 * @generated
	 * @ordered
	 */
	protected EList<Slot> slots;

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
	 * The default value of the '{@link #getPins() <em>Pins</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPins()
	 * @generated
	 * @ordered
	 */
	protected static final CellGrid PINS_EDEFAULT = (CellGrid)ModelFactory.eINSTANCE.createFromString(ModelPackage.eINSTANCE.getCellGrid(), "");

	/**
	 * The cached value of the '{@link #getPins() <em>Pins</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPins()
	 * @generated
	 * @ordered
	 */
	protected CellGrid pins = PINS_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected StampLayer() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.STAMP_LAYER;
	}

	/**
	 * Returns the value of the '<em><b>Name</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Name</em>' attribute.
	 * @see #setName(String)
	 * @see org.tilewright.model.ModelPackage#getStampLayer_Name()
	 * @model default=""
	 * @generated
	 */
	public String getName() {
		return name;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.StampLayer#getName <em>Name</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.STAMP_LAYER__NAME, oldName, name));
	}

	/**
	 * Returns the value of the '<em><b>Slots</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Slot}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Slots</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getStampLayer_Slots()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Slot> getSlots() {
		if (slots == null) {
			slots = new EObjectContainmentEList<Slot>(Slot.class, this, ModelPackage.STAMP_LAYER__SLOTS);
		}
		return slots;
	}

	/**
	 * Returns the value of the '<em><b>Cells</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cells</em>' attribute.
	 * @see #setCells(CellGrid)
	 * @see org.tilewright.model.ModelPackage#getStampLayer_Cells()
	 * @model default="" dataType="org.tilewright.model.CellGrid"
	 * @generated
	 */
	public CellGrid getCells() {
		return cells;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.StampLayer#getCells <em>Cells</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.STAMP_LAYER__CELLS, oldCells, cells));
	}

	/**
	 * Returns the value of the '<em><b>Pins</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * 1 for each cell that terrains leave as it is.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Pins</em>' attribute.
	 * @see #setPins(CellGrid)
	 * @see org.tilewright.model.ModelPackage#getStampLayer_Pins()
	 * @model default="" dataType="org.tilewright.model.CellGrid"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public CellGrid getPins() {
		return pins;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.StampLayer#getPins <em>Pins</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPins the new value of the '<em>Pins</em>' attribute.
	 * @see #getPins()
	 * @generated
	 */
	public void setPins(CellGrid newPins) {
		CellGrid oldPins = pins;
		pins = newPins;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.STAMP_LAYER__PINS, oldPins, pins));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.STAMP_LAYER__SLOTS:
				return ((InternalEList<?>)getSlots()).basicRemove(otherEnd, msgs);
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
			case ModelPackage.STAMP_LAYER__NAME:
				return getName();
			case ModelPackage.STAMP_LAYER__SLOTS:
				return getSlots();
			case ModelPackage.STAMP_LAYER__CELLS:
				return getCells();
			case ModelPackage.STAMP_LAYER__PINS:
				return getPins();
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
			case ModelPackage.STAMP_LAYER__NAME:
				setName((String)newValue);
				return;
			case ModelPackage.STAMP_LAYER__SLOTS:
				getSlots().clear();
				getSlots().addAll((Collection<? extends Slot>)newValue);
				return;
			case ModelPackage.STAMP_LAYER__CELLS:
				setCells((CellGrid)newValue);
				return;
			case ModelPackage.STAMP_LAYER__PINS:
				setPins((CellGrid)newValue);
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
			case ModelPackage.STAMP_LAYER__NAME:
				setName(NAME_EDEFAULT);
				return;
			case ModelPackage.STAMP_LAYER__SLOTS:
				getSlots().clear();
				return;
			case ModelPackage.STAMP_LAYER__CELLS:
				setCells(CELLS_EDEFAULT);
				return;
			case ModelPackage.STAMP_LAYER__PINS:
				setPins(PINS_EDEFAULT);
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
			case ModelPackage.STAMP_LAYER__NAME:
				return NAME_EDEFAULT == null ? name != null : !NAME_EDEFAULT.equals(name);
			case ModelPackage.STAMP_LAYER__SLOTS:
				return slots != null && !slots.isEmpty();
			case ModelPackage.STAMP_LAYER__CELLS:
				return CELLS_EDEFAULT == null ? cells != null : !CELLS_EDEFAULT.equals(cells);
			case ModelPackage.STAMP_LAYER__PINS:
				return PINS_EDEFAULT == null ? pins != null : !PINS_EDEFAULT.equals(pins);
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
		result.append(", cells: ");
		result.append(cells);
		result.append(", pins: ");
		result.append(pins);
		result.append(')');
		return result.toString();
	}

} // StampLayer
