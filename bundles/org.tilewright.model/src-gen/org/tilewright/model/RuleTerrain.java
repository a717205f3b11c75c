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

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Rule Terrain</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A terrain whose tiles are listed with the neighbourhoods that they fit.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.RuleTerrain#getMode <em>Mode</em>}</li>
 *   <li>{@link org.tilewright.model.RuleTerrain#getFallback <em>Fallback</em>}</li>
 *   <li>{@link org.tilewright.model.RuleTerrain#getIconSheet <em>Icon Sheet</em>}</li>
 *   <li>{@link org.tilewright.model.RuleTerrain#getIconAddress <em>Icon Address</em>}</li>
 *   <li>{@link org.tilewright.model.RuleTerrain#getRules <em>Rules</em>}</li>
 *   <li>{@link org.tilewright.model.RuleTerrain#getFlipsAndTurns <em>Flips And Turns</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getRuleTerrain()
 * @model kind="class"
 * @generated
 */
public class RuleTerrain extends Terrain {
	/**
	 * The default value of the '{@link #getMode() <em>Mode</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMode()
	 * @generated
	 * @ordered
	 */
	protected static final TerrainMode MODE_EDEFAULT = TerrainMode.EDGES;

	/**
	 * The cached value of the '{@link #getMode() <em>Mode</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMode()
	 * @generated
	 * @ordered
	 */
	protected TerrainMode mode = MODE_EDEFAULT;

	/**
	 * The default value of the '{@link #getFallback() <em>Fallback</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFallback()
	 * @generated
	 * @ordered
	 */
	protected static final Fallback FALLBACK_EDEFAULT = Fallback.KEEP;

	/**
	 * The cached value of the '{@link #getFallback() <em>Fallback</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFallback()
	 * @generated
	 * @ordered
	 */
	protected Fallback fallback = FALLBACK_EDEFAULT;

	/**
	 * The default value of the '{@link #getIconSheet() <em>Icon Sheet</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIconSheet()
	 * @generated
	 * @ordered
	 */
	protected static final String ICON_SHEET_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getIconSheet() <em>Icon Sheet</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIconSheet()
	 * @generated
	 * @ordered
	 */
	protected String iconSheet = ICON_SHEET_EDEFAULT;

	/**
	 * The default value of the '{@link #getIconAddress() <em>Icon Address</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIconAddress()
	 * @generated
	 * @ordered
	 */
	protected static final int ICON_ADDRESS_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getIconAddress() <em>Icon Address</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIconAddress()
	 * @generated
	 * @ordered
	 */
	protected int iconAddress = ICON_ADDRESS_EDEFAULT;

	/**
	 * The cached value of the '{@link #getRules() <em>Rules</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRules()
	 * @generated
	 * @ordered
	 */
	protected EList<Rule> rules;

	/**
	 * The cached value of the '{@link #getFlipsAndTurns() <em>Flips And Turns</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFlipsAndTurns()
	 * @generated
	 * @ordered
	 */
	protected TileTurning flipsAndTurns;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected RuleTerrain() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.RULE_TERRAIN;
	}

	/**
	 * Returns the value of the '<em><b>Mode</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.TerrainMode}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Which neighbours it looks at.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Mode</em>' attribute.
	 * @see org.tilewright.model.TerrainMode
	 * @see #setMode(TerrainMode)
	 * @see org.tilewright.model.ModelPackage#getRuleTerrain_Mode()
	 * @model
	 * @generated
	 */
	public TerrainMode getMode() {
		return mode;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RuleTerrain#getMode <em>Mode</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMode the new value of the '<em>Mode</em>' attribute.
	 * @see org.tilewright.model.TerrainMode
	 * @see #getMode()
	 * @generated
	 */
	public void setMode(TerrainMode newMode) {
		TerrainMode oldMode = mode;
		mode = newMode == null ? MODE_EDEFAULT : newMode;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RULE_TERRAIN__MODE, oldMode, mode));
	}

	/**
	 * Returns the value of the '<em><b>Fallback</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.Fallback}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What a cell gets when no rule fits: what it has, the closest rule, or the icon tile.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Fallback</em>' attribute.
	 * @see org.tilewright.model.Fallback
	 * @see #setFallback(Fallback)
	 * @see org.tilewright.model.ModelPackage#getRuleTerrain_Fallback()
	 * @model
	 * @generated
	 */
	public Fallback getFallback() {
		return fallback;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RuleTerrain#getFallback <em>Fallback</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFallback the new value of the '<em>Fallback</em>' attribute.
	 * @see org.tilewright.model.Fallback
	 * @see #getFallback()
	 * @generated
	 */
	public void setFallback(Fallback newFallback) {
		Fallback oldFallback = fallback;
		fallback = newFallback == null ? FALLBACK_EDEFAULT : newFallback;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RULE_TERRAIN__FALLBACK, oldFallback, fallback));
	}

	/**
	 * Returns the value of the '<em><b>Icon Sheet</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The id of the icon tile's sheet. Without one the fullest rule's tile is the icon.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Icon Sheet</em>' attribute.
	 * @see #setIconSheet(String)
	 * @see org.tilewright.model.ModelPackage#getRuleTerrain_IconSheet()
	 * @model default=""
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public String getIconSheet() {
		return iconSheet;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RuleTerrain#getIconSheet <em>Icon Sheet</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newIconSheet the new value of the '<em>Icon Sheet</em>' attribute.
	 * @see #getIconSheet()
	 * @generated
	 */
	public void setIconSheet(String newIconSheet) {
		String oldIconSheet = iconSheet;
		iconSheet = newIconSheet;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RULE_TERRAIN__ICON_SHEET, oldIconSheet, iconSheet));
	}

	/**
	 * Returns the value of the '<em><b>Icon Address</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The icon tile's address.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Icon Address</em>' attribute.
	 * @see #setIconAddress(int)
	 * @see org.tilewright.model.ModelPackage#getRuleTerrain_IconAddress()
	 * @model annotation="range min='0' max='65535'"
	 *        annotation="form hidden='true'"
	 * @generated
	 */
	public int getIconAddress() {
		return iconAddress;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RuleTerrain#getIconAddress <em>Icon Address</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newIconAddress the new value of the '<em>Icon Address</em>' attribute.
	 * @see #getIconAddress()
	 * @generated
	 */
	public void setIconAddress(int newIconAddress) {
		int oldIconAddress = iconAddress;
		iconAddress = newIconAddress;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RULE_TERRAIN__ICON_ADDRESS, oldIconAddress, iconAddress));
	}

	/**
	 * Returns the value of the '<em><b>Rules</b></em>' containment reference list.
	 * The list contents are of type {@link org.tilewright.model.Rule}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A cell gets one of those that fit it, by their tiles' priorities. One that is listed twice is twice as likely.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Rules</em>' containment reference list.
	 * @see org.tilewright.model.ModelPackage#getRuleTerrain_Rules()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Rule> getRules() {
		if (rules == null) {
			rules = new EObjectContainmentEList<Rule>(Rule.class, this, ModelPackage.RULE_TERRAIN__RULES);
		}
		return rules;
	}

	/**
	 * Returns the value of the '<em><b>Flips And Turns</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Null if its tiles are only placed upright.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Flips And Turns</em>' containment reference.
	 * @see #setFlipsAndTurns(TileTurning)
	 * @see org.tilewright.model.ModelPackage#getRuleTerrain_FlipsAndTurns()
	 * @model containment="true"
	 * @generated
	 */
	public TileTurning getFlipsAndTurns() {
		return flipsAndTurns;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NotificationChain basicSetFlipsAndTurns(TileTurning newFlipsAndTurns, NotificationChain msgs) {
		TileTurning oldFlipsAndTurns = flipsAndTurns;
		flipsAndTurns = newFlipsAndTurns;
		if (eNotificationRequired()) {
			ENotificationImpl notification = new ENotificationImpl(this, Notification.SET, ModelPackage.RULE_TERRAIN__FLIPS_AND_TURNS, oldFlipsAndTurns, newFlipsAndTurns);
			if (msgs == null) msgs = notification; else msgs.add(notification);
		}
		return msgs;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.RuleTerrain#getFlipsAndTurns <em>Flips And Turns</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFlipsAndTurns the new value of the '<em>Flips And Turns</em>' containment reference.
	 * @see #getFlipsAndTurns()
	 * @generated
	 */
	public void setFlipsAndTurns(TileTurning newFlipsAndTurns) {
		if (newFlipsAndTurns != flipsAndTurns) {
			NotificationChain msgs = null;
			if (flipsAndTurns != null)
				msgs = flipsAndTurns.eInverseRemove(this, EOPPOSITE_FEATURE_BASE - ModelPackage.RULE_TERRAIN__FLIPS_AND_TURNS, null, msgs);
			if (newFlipsAndTurns != null)
				msgs = newFlipsAndTurns.eInverseAdd(this, EOPPOSITE_FEATURE_BASE - ModelPackage.RULE_TERRAIN__FLIPS_AND_TURNS, null, msgs);
			msgs = basicSetFlipsAndTurns(newFlipsAndTurns, msgs);
			if (msgs != null) msgs.dispatch();
		}
		else if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.RULE_TERRAIN__FLIPS_AND_TURNS, newFlipsAndTurns, newFlipsAndTurns));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ModelPackage.RULE_TERRAIN__RULES:
				return ((InternalEList<?>)getRules()).basicRemove(otherEnd, msgs);
			case ModelPackage.RULE_TERRAIN__FLIPS_AND_TURNS:
				return basicSetFlipsAndTurns(null, msgs);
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
			case ModelPackage.RULE_TERRAIN__MODE:
				return getMode();
			case ModelPackage.RULE_TERRAIN__FALLBACK:
				return getFallback();
			case ModelPackage.RULE_TERRAIN__ICON_SHEET:
				return getIconSheet();
			case ModelPackage.RULE_TERRAIN__ICON_ADDRESS:
				return getIconAddress();
			case ModelPackage.RULE_TERRAIN__RULES:
				return getRules();
			case ModelPackage.RULE_TERRAIN__FLIPS_AND_TURNS:
				return getFlipsAndTurns();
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
			case ModelPackage.RULE_TERRAIN__MODE:
				setMode((TerrainMode)newValue);
				return;
			case ModelPackage.RULE_TERRAIN__FALLBACK:
				setFallback((Fallback)newValue);
				return;
			case ModelPackage.RULE_TERRAIN__ICON_SHEET:
				setIconSheet((String)newValue);
				return;
			case ModelPackage.RULE_TERRAIN__ICON_ADDRESS:
				setIconAddress((Integer)newValue);
				return;
			case ModelPackage.RULE_TERRAIN__RULES:
				getRules().clear();
				getRules().addAll((Collection<? extends Rule>)newValue);
				return;
			case ModelPackage.RULE_TERRAIN__FLIPS_AND_TURNS:
				setFlipsAndTurns((TileTurning)newValue);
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
			case ModelPackage.RULE_TERRAIN__MODE:
				setMode(MODE_EDEFAULT);
				return;
			case ModelPackage.RULE_TERRAIN__FALLBACK:
				setFallback(FALLBACK_EDEFAULT);
				return;
			case ModelPackage.RULE_TERRAIN__ICON_SHEET:
				setIconSheet(ICON_SHEET_EDEFAULT);
				return;
			case ModelPackage.RULE_TERRAIN__ICON_ADDRESS:
				setIconAddress(ICON_ADDRESS_EDEFAULT);
				return;
			case ModelPackage.RULE_TERRAIN__RULES:
				getRules().clear();
				return;
			case ModelPackage.RULE_TERRAIN__FLIPS_AND_TURNS:
				setFlipsAndTurns((TileTurning)null);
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
			case ModelPackage.RULE_TERRAIN__MODE:
				return mode != MODE_EDEFAULT;
			case ModelPackage.RULE_TERRAIN__FALLBACK:
				return fallback != FALLBACK_EDEFAULT;
			case ModelPackage.RULE_TERRAIN__ICON_SHEET:
				return ICON_SHEET_EDEFAULT == null ? iconSheet != null : !ICON_SHEET_EDEFAULT.equals(iconSheet);
			case ModelPackage.RULE_TERRAIN__ICON_ADDRESS:
				return iconAddress != ICON_ADDRESS_EDEFAULT;
			case ModelPackage.RULE_TERRAIN__RULES:
				return rules != null && !rules.isEmpty();
			case ModelPackage.RULE_TERRAIN__FLIPS_AND_TURNS:
				return flipsAndTurns != null;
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
		result.append(" (mode: ");
		result.append(mode);
		result.append(", fallback: ");
		result.append(fallback);
		result.append(", iconSheet: ");
		result.append(iconSheet);
		result.append(", iconAddress: ");
		result.append(iconAddress);
		result.append(')');
		return result.toString();
	}

} // RuleTerrain
