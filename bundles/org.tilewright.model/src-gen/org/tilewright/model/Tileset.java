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
 * A representation of the model object '<em><b>Tileset</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Sheets of tiles that layers share.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Tileset#getId <em>Id</em>}</li>
 *   <li>{@link org.tilewright.model.Tileset#getName <em>Name</em>}</li>
 *   <li>{@link org.tilewright.model.Tileset#getSource <em>Source</em>}</li>
 *   <li>{@link org.tilewright.model.Tileset#getScript <em>Script</em>}</li>
 *   <li>{@link org.tilewright.model.Tileset#getGrid <em>Grid</em>}</li>
 *   <li>{@link org.tilewright.model.Tileset#getSheets <em>Sheets</em>}</li>
 *   <li>{@link org.tilewright.model.Tileset#getTerrains <em>Terrains</em>}</li>
 *   <li>{@link org.tilewright.model.Tileset#getWangSets <em>Wang Sets</em>}</li>
 *   <li>{@link org.tilewright.model.Tileset#getProperties <em>Properties</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getTileset()
 * @model kind="class"
 * @generated
 */
public class Tileset extends Document {
	/**
	 * The default value of the '{@link #getId() <em>Id</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getId()
	 * @generated
	 * @ordered
	 */
	protected static final String ID_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getId() <em>Id</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getId()
	 * @generated
	 * @ordered
	 */
	protected String id = ID_EDEFAULT;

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
	 * The default value of the '{@link #getSource() <em>Source</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSource()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath SOURCE_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getSource() <em>Source</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSource()
	 * @generated
	 * @ordered
	 */
	protected AssetPath source = SOURCE_EDEFAULT;

	/**
	 * The default value of the '{@link #getScript() <em>Script</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getScript()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath SCRIPT_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getScript() <em>Script</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getScript()
	 * @generated
	 * @ordered
	 */
	protected AssetPath script = SCRIPT_EDEFAULT;

	/**
	 * The cached value of the '{@link #getGrid() <em>Grid</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGrid()
	 * @generated
	 * @ordered
	 */
	protected Grid grid;

	/**
	 * The cached value of the '{@link #getSheets() <em>Sheets</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheets()
	 * @generated
	 * @ordered
	 */
	protected EList<Sheet> sheets;

	/**
	 * The cached value of the '{@link #getTerrains() <em>Terrains</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTerrains()
	 * @generated
	 * @ordered
	 */
	protected EList<RuleTerrain> terrains;

	/**
	 * The cached value of the '{@link #getWangSets() <em>Wang Sets</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWangSets()
	 * @generated
	 * @ordered
	 */
	protected EList<WangSet> wangSets;

	/**
	 * The cached value of the '{@link #getProperties() <em>Properties</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getProperties()
	 * @generated
	 * @ordered
	 */
	protected EList<Property> properties;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Tileset() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.TILESET;
	}

	/**
	 * Returns the value of the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Id</em>' attribute.
	 * @see #setId(String)
	 * @see org.tilewright.model.ModelPackage#getTileset_Id()
	 * @model id="true" required="true"
	 * @generated
	 */
	public String getId() {
		return id;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tileset#getId <em>Id</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newId the new value of the '<em>Id</em>' attribute.
	 * @see #getId()
	 * @generated
	 */
	public void setId(String newId) {
		String oldId = id;
		id = newId;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILESET__ID, oldId, id));
	}

	/**
	 * Returns the value of the '<em><b>Name</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Name</em>' attribute.
	 * @see #setName(String)
	 * @see org.tilewright.model.ModelPackage#getTileset_Name()
	 * @model default=""
	 * @generated
	 */
	public String getName() {
		return name;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tileset#getName <em>Name</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILESET__NAME, oldName, name));
	}

	/**
	 * Returns the value of the '<em><b>Source</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The Aseprite file that it has a sheet for each tileset of, or null.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Source</em>' attribute.
	 * @see #setSource(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getTileset_Source()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='aseprite ase'"
	 * @generated
	 */
	public AssetPath getSource() {
		return source;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tileset#getSource <em>Source</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSource the new value of the '<em>Source</em>' attribute.
	 * @see #getSource()
	 * @generated
	 */
	public void setSource(AssetPath newSource) {
		AssetPath oldSource = source;
		source = newSource;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILESET__SOURCE, oldSource, source));
	}

	/**
	 * Returns the value of the '<em><b>Script</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A Lua file whose _is_tile_bound says which terrains join, each time that it is saved. Null for none.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Script</em>' attribute.
	 * @see #setScript(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getTileset_Script()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='lua'"
	 * @generated
	 */
	public AssetPath getScript() {
		return script;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tileset#getScript <em>Script</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newScript the new value of the '<em>Script</em>' attribute.
	 * @see #getScript()
	 * @generated
	 */
	public void setScript(AssetPath newScript) {
		AssetPath oldScript = script;
		script = newScript;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILESET__SCRIPT, oldScript, script));
	}

	/**
	 * Returns the value of the '<em><b>Grid</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Grid</em>' containment reference.
	 * @see #setGrid(Grid)
	 * @see org.tilewright.model.ModelPackage#getTileset_Grid()
	 * @model containment="true" required="true"
	 * @generated
	 */
	public Grid getGrid() {
		return grid;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NotificationChain basicSetGrid(Grid newGrid, NotificationChain msgs) {
		Grid oldGrid = grid;
		grid = newGrid;
		if (eNotificationRequired()) {
			ENotificationImpl notification = new ENotificationImpl(this, Notification.SET, ModelPackage.TILESET__GRID, oldGrid, newGrid);
			if (msgs == null) msgs = notification; else msgs.add(notification);
		}
		return msgs;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Tileset#getGrid <em>Grid</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGrid the new value of the '<em>Grid</em>' containment reference.
	 * @see #getGrid()
	 * @generated
	 */
	public void setGrid(Grid newGrid) {
		if (newGrid != grid) {
			NotificationChain msgs = null;
			if (grid != null)
				msgs = grid.eInverseRemove(this, EOPPOSITE_FEATURE_BASE - ModelPackage.TILESET__GRID, null, msgs);
			if (newGrid != null)
				msgs = newGrid.eInverseAdd(this, EOPPOSITE_FEATURE_BASE - ModelPackage.TILESET__GRID, null, msgs);
			msgs = basicSetGrid(newGrid, msgs);
			if (msgs != null) msgs.dispatch();
		}
		else if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.TILESET__GRID, newGrid, newGrid));
	}

	/**
	 * Returns the value of the '<em><b>Sheets</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Sheet}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sheets</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getTileset_Sheets()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Sheet> getSheets() {
		if (sheets == null) {
			sheets = new EObjectContainmentEList<Sheet>(Sheet.class, this, ModelPackage.TILESET__SHEETS);
		}
		return sheets;
	}

	/**
	 * Returns the value of the '<em><b>Terrains</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.RuleTerrain}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Those that are made of rules. Baked sheets and the members of Wang sets are terrains too.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Terrains</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getTileset_Terrains()
	 * @model containment="true"
	 * @generated
	 */
	public EList<RuleTerrain> getTerrains() {
		if (terrains == null) {
			terrains = new EObjectContainmentEList<RuleTerrain>(RuleTerrain.class, this, ModelPackage.TILESET__TERRAINS);
		}
		return terrains;
	}

	/**
	 * Returns the value of the '<em><b>Wang Sets</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.WangSet}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Sets of terrains that meet each other.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Wang Sets</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getTileset_WangSets()
	 * @model containment="true"
	 * @generated
	 */
	public EList<WangSet> getWangSets() {
		if (wangSets == null) {
			wangSets = new EObjectContainmentEList<WangSet>(WangSet.class, this, ModelPackage.TILESET__WANG_SETS);
		}
		return wangSets;
	}

	/**
	 * Returns the value of the '<em><b>Properties</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Property}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What each tile has unless it has its own of that name.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Properties</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getTileset_Properties()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Property> getProperties() {
		if (properties == null) {
			properties = new EObjectContainmentEList<Property>(Property.class, this, ModelPackage.TILESET__PROPERTIES);
		}
		return properties;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.TILESET__GRID:
				return basicSetGrid(null, msgs);
			case ModelPackage.TILESET__SHEETS:
				return ((InternalEList<?>)getSheets()).basicRemove(otherEnd, msgs);
			case ModelPackage.TILESET__TERRAINS:
				return ((InternalEList<?>)getTerrains()).basicRemove(otherEnd, msgs);
			case ModelPackage.TILESET__WANG_SETS:
				return ((InternalEList<?>)getWangSets()).basicRemove(otherEnd, msgs);
			case ModelPackage.TILESET__PROPERTIES:
				return ((InternalEList<?>)getProperties()).basicRemove(otherEnd, msgs);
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
			case ModelPackage.TILESET__ID:
				return getId();
			case ModelPackage.TILESET__NAME:
				return getName();
			case ModelPackage.TILESET__SOURCE:
				return getSource();
			case ModelPackage.TILESET__SCRIPT:
				return getScript();
			case ModelPackage.TILESET__GRID:
				return getGrid();
			case ModelPackage.TILESET__SHEETS:
				return getSheets();
			case ModelPackage.TILESET__TERRAINS:
				return getTerrains();
			case ModelPackage.TILESET__WANG_SETS:
				return getWangSets();
			case ModelPackage.TILESET__PROPERTIES:
				return getProperties();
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
			case ModelPackage.TILESET__ID:
				setId((String)newValue);
				return;
			case ModelPackage.TILESET__NAME:
				setName((String)newValue);
				return;
			case ModelPackage.TILESET__SOURCE:
				setSource((AssetPath)newValue);
				return;
			case ModelPackage.TILESET__SCRIPT:
				setScript((AssetPath)newValue);
				return;
			case ModelPackage.TILESET__GRID:
				setGrid((Grid)newValue);
				return;
			case ModelPackage.TILESET__SHEETS:
				getSheets().clear();
				getSheets().addAll((Collection<? extends Sheet>)newValue);
				return;
			case ModelPackage.TILESET__TERRAINS:
				getTerrains().clear();
				getTerrains().addAll((Collection<? extends RuleTerrain>)newValue);
				return;
			case ModelPackage.TILESET__WANG_SETS:
				getWangSets().clear();
				getWangSets().addAll((Collection<? extends WangSet>)newValue);
				return;
			case ModelPackage.TILESET__PROPERTIES:
				getProperties().clear();
				getProperties().addAll((Collection<? extends Property>)newValue);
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
			case ModelPackage.TILESET__ID:
				setId(ID_EDEFAULT);
				return;
			case ModelPackage.TILESET__NAME:
				setName(NAME_EDEFAULT);
				return;
			case ModelPackage.TILESET__SOURCE:
				setSource(SOURCE_EDEFAULT);
				return;
			case ModelPackage.TILESET__SCRIPT:
				setScript(SCRIPT_EDEFAULT);
				return;
			case ModelPackage.TILESET__GRID:
				setGrid((Grid)null);
				return;
			case ModelPackage.TILESET__SHEETS:
				getSheets().clear();
				return;
			case ModelPackage.TILESET__TERRAINS:
				getTerrains().clear();
				return;
			case ModelPackage.TILESET__WANG_SETS:
				getWangSets().clear();
				return;
			case ModelPackage.TILESET__PROPERTIES:
				getProperties().clear();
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
			case ModelPackage.TILESET__ID:
				return ID_EDEFAULT == null ? id != null : !ID_EDEFAULT.equals(id);
			case ModelPackage.TILESET__NAME:
				return NAME_EDEFAULT == null ? name != null : !NAME_EDEFAULT.equals(name);
			case ModelPackage.TILESET__SOURCE:
				return SOURCE_EDEFAULT == null ? source != null : !SOURCE_EDEFAULT.equals(source);
			case ModelPackage.TILESET__SCRIPT:
				return SCRIPT_EDEFAULT == null ? script != null : !SCRIPT_EDEFAULT.equals(script);
			case ModelPackage.TILESET__GRID:
				return grid != null;
			case ModelPackage.TILESET__SHEETS:
				return sheets != null && !sheets.isEmpty();
			case ModelPackage.TILESET__TERRAINS:
				return terrains != null && !terrains.isEmpty();
			case ModelPackage.TILESET__WANG_SETS:
				return wangSets != null && !wangSets.isEmpty();
			case ModelPackage.TILESET__PROPERTIES:
				return properties != null && !properties.isEmpty();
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
		result.append(" (id: ");
		result.append(id);
		result.append(", name: ");
		result.append(name);
		result.append(", source: ");
		result.append(source);
		result.append(", script: ");
		result.append(script);
		result.append(')');
		return result.toString();
	}

} // Tileset
