/**
 */
package org.tilewright.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import org.eclipse.emf.common.util.Enumerator;

/**
 * <!-- begin-user-doc -->
 * A representation of the literals of the enumeration '<em><b>Blend Mode</b></em>',
 * and utility methods for working with them.
 * <!-- end-user-doc -->
 * <!-- begin-model-doc -->
 * The ways that art mixes with what is behind it.
 * <!-- end-model-doc -->
 * @see org.tilewright.model.ModelPackage#getBlendMode()
 * @model
 * @generated
 */
public enum BlendMode implements Enumerator {
	/**
	 * The '<em><b>NORMAL</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #NORMAL_VALUE
	 * @generated
	 * @ordered
	 */
	NORMAL(0, "NORMAL", "normal"),

	/**
	 * The '<em><b>ADD</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ADD_VALUE
	 * @generated
	 * @ordered
	 */
	ADD(1, "ADD", "add"),

	/**
	 * The '<em><b>MULTIPLY</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #MULTIPLY_VALUE
	 * @generated
	 * @ordered
	 */
	MULTIPLY(2, "MULTIPLY", "multiply"),

	/**
	 * The '<em><b>SCREEN</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SCREEN_VALUE
	 * @generated
	 * @ordered
	 */
	SCREEN(3, "SCREEN", "screen"),

	/**
	 * The '<em><b>OVERLAY</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #OVERLAY_VALUE
	 * @generated
	 * @ordered
	 */
	OVERLAY(4, "OVERLAY", "overlay"),

	/**
	 * The '<em><b>DARKEN</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #DARKEN_VALUE
	 * @generated
	 * @ordered
	 */
	DARKEN(5, "DARKEN", "darken"),

	/**
	 * The '<em><b>LIGHTEN</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LIGHTEN_VALUE
	 * @generated
	 * @ordered
	 */
	LIGHTEN(6, "LIGHTEN", "lighten"),

	/**
	 * The '<em><b>COLOR DODGE</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #COLOR_DODGE_VALUE
	 * @generated
	 * @ordered
	 */
	COLOR_DODGE(7, "COLOR_DODGE", "color-dodge"),

	/**
	 * The '<em><b>COLOR BURN</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #COLOR_BURN_VALUE
	 * @generated
	 * @ordered
	 */
	COLOR_BURN(8, "COLOR_BURN", "color-burn"),

	/**
	 * The '<em><b>HARD LIGHT</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HARD_LIGHT_VALUE
	 * @generated
	 * @ordered
	 */
	HARD_LIGHT(9, "HARD_LIGHT", "hard-light"),

	/**
	 * The '<em><b>SOFT LIGHT</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SOFT_LIGHT_VALUE
	 * @generated
	 * @ordered
	 */
	SOFT_LIGHT(10, "SOFT_LIGHT", "soft-light"),

	/**
	 * The '<em><b>DIFFERENCE</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #DIFFERENCE_VALUE
	 * @generated
	 * @ordered
	 */
	DIFFERENCE(11, "DIFFERENCE", "difference"),

	/**
	 * The '<em><b>EXCLUSION</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #EXCLUSION_VALUE
	 * @generated
	 * @ordered
	 */
	EXCLUSION(12, "EXCLUSION", "exclusion"),

	/**
	 * The '<em><b>SUBTRACT</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SUBTRACT_VALUE
	 * @generated
	 * @ordered
	 */
	SUBTRACT(13, "SUBTRACT", "subtract"),

	/**
	 * The '<em><b>DIVIDE</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #DIVIDE_VALUE
	 * @generated
	 * @ordered
	 */
	DIVIDE(14, "DIVIDE", "divide"),

	/**
	 * The '<em><b>HUE</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HUE_VALUE
	 * @generated
	 * @ordered
	 */
	HUE(15, "HUE", "hue"),

	/**
	 * The '<em><b>SATURATION</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SATURATION_VALUE
	 * @generated
	 * @ordered
	 */
	SATURATION(16, "SATURATION", "saturation"),

	/**
	 * The '<em><b>COLOR</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #COLOR_VALUE
	 * @generated
	 * @ordered
	 */
	COLOR(17, "COLOR", "color"),

	/**
	 * The '<em><b>LUMINOSITY</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LUMINOSITY_VALUE
	 * @generated
	 * @ordered
	 */
	LUMINOSITY(18, "LUMINOSITY", "luminosity");

	/**
	 * The '<em><b>NORMAL</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #NORMAL
	 * @model literal="normal"
	 * @generated
	 * @ordered
	 */
	public static final int NORMAL_VALUE = 0;

	/**
	 * The '<em><b>ADD</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ADD
	 * @model literal="add"
	 * @generated
	 * @ordered
	 */
	public static final int ADD_VALUE = 1;

	/**
	 * The '<em><b>MULTIPLY</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #MULTIPLY
	 * @model literal="multiply"
	 * @generated
	 * @ordered
	 */
	public static final int MULTIPLY_VALUE = 2;

	/**
	 * The '<em><b>SCREEN</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SCREEN
	 * @model literal="screen"
	 * @generated
	 * @ordered
	 */
	public static final int SCREEN_VALUE = 3;

	/**
	 * The '<em><b>OVERLAY</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #OVERLAY
	 * @model literal="overlay"
	 * @generated
	 * @ordered
	 */
	public static final int OVERLAY_VALUE = 4;

	/**
	 * The '<em><b>DARKEN</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #DARKEN
	 * @model literal="darken"
	 * @generated
	 * @ordered
	 */
	public static final int DARKEN_VALUE = 5;

	/**
	 * The '<em><b>LIGHTEN</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LIGHTEN
	 * @model literal="lighten"
	 * @generated
	 * @ordered
	 */
	public static final int LIGHTEN_VALUE = 6;

	/**
	 * The '<em><b>COLOR DODGE</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #COLOR_DODGE
	 * @model literal="color-dodge"
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_DODGE_VALUE = 7;

	/**
	 * The '<em><b>COLOR BURN</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #COLOR_BURN
	 * @model literal="color-burn"
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_BURN_VALUE = 8;

	/**
	 * The '<em><b>HARD LIGHT</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HARD_LIGHT
	 * @model literal="hard-light"
	 * @generated
	 * @ordered
	 */
	public static final int HARD_LIGHT_VALUE = 9;

	/**
	 * The '<em><b>SOFT LIGHT</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SOFT_LIGHT
	 * @model literal="soft-light"
	 * @generated
	 * @ordered
	 */
	public static final int SOFT_LIGHT_VALUE = 10;

	/**
	 * The '<em><b>DIFFERENCE</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #DIFFERENCE
	 * @model literal="difference"
	 * @generated
	 * @ordered
	 */
	public static final int DIFFERENCE_VALUE = 11;

	/**
	 * The '<em><b>EXCLUSION</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #EXCLUSION
	 * @model literal="exclusion"
	 * @generated
	 * @ordered
	 */
	public static final int EXCLUSION_VALUE = 12;

	/**
	 * The '<em><b>SUBTRACT</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SUBTRACT
	 * @model literal="subtract"
	 * @generated
	 * @ordered
	 */
	public static final int SUBTRACT_VALUE = 13;

	/**
	 * The '<em><b>DIVIDE</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #DIVIDE
	 * @model literal="divide"
	 * @generated
	 * @ordered
	 */
	public static final int DIVIDE_VALUE = 14;

	/**
	 * The '<em><b>HUE</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HUE
	 * @model literal="hue"
	 * @generated
	 * @ordered
	 */
	public static final int HUE_VALUE = 15;

	/**
	 * The '<em><b>SATURATION</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SATURATION
	 * @model literal="saturation"
	 * @generated
	 * @ordered
	 */
	public static final int SATURATION_VALUE = 16;

	/**
	 * The '<em><b>COLOR</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #COLOR
	 * @model literal="color"
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_VALUE = 17;

	/**
	 * The '<em><b>LUMINOSITY</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LUMINOSITY
	 * @model literal="luminosity"
	 * @generated
	 * @ordered
	 */
	public static final int LUMINOSITY_VALUE = 18;

	/**
	 * An array of all the '<em><b>Blend Mode</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static final BlendMode[] VALUES_ARRAY =
		new BlendMode[] {
			NORMAL,
			ADD,
			MULTIPLY,
			SCREEN,
			OVERLAY,
			DARKEN,
			LIGHTEN,
			COLOR_DODGE,
			COLOR_BURN,
			HARD_LIGHT,
			SOFT_LIGHT,
			DIFFERENCE,
			EXCLUSION,
			SUBTRACT,
			DIVIDE,
			HUE,
			SATURATION,
			COLOR,
			LUMINOSITY,
		};

	/**
	 * A public read-only list of all the '<em><b>Blend Mode</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final List<BlendMode> VALUES = Collections.unmodifiableList(Arrays.asList(VALUES_ARRAY));

	/**
	 * Returns the '<em><b>Blend Mode</b></em>' literal with the specified literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param literal the literal.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static BlendMode get(String literal) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			BlendMode result = VALUES_ARRAY[i];
			if (result.toString().equals(literal)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Blend Mode</b></em>' literal with the specified name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param name the name.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static BlendMode getByName(String name) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			BlendMode result = VALUES_ARRAY[i];
			if (result.getName().equals(name)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Blend Mode</b></em>' literal with the specified integer value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the integer value.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static BlendMode get(int value) {
		switch (value) {
			case NORMAL_VALUE: return NORMAL;
			case ADD_VALUE: return ADD;
			case MULTIPLY_VALUE: return MULTIPLY;
			case SCREEN_VALUE: return SCREEN;
			case OVERLAY_VALUE: return OVERLAY;
			case DARKEN_VALUE: return DARKEN;
			case LIGHTEN_VALUE: return LIGHTEN;
			case COLOR_DODGE_VALUE: return COLOR_DODGE;
			case COLOR_BURN_VALUE: return COLOR_BURN;
			case HARD_LIGHT_VALUE: return HARD_LIGHT;
			case SOFT_LIGHT_VALUE: return SOFT_LIGHT;
			case DIFFERENCE_VALUE: return DIFFERENCE;
			case EXCLUSION_VALUE: return EXCLUSION;
			case SUBTRACT_VALUE: return SUBTRACT;
			case DIVIDE_VALUE: return DIVIDE;
			case HUE_VALUE: return HUE;
			case SATURATION_VALUE: return SATURATION;
			case COLOR_VALUE: return COLOR;
			case LUMINOSITY_VALUE: return LUMINOSITY;
		}
		return null;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private final int value;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private final String name;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private final String literal;

	/**
	 * Only this class can construct instances.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private BlendMode(int value, String name, String literal) {
		this.value = value;
		this.name = name;
		this.literal = literal;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public int getValue() {
	  return value;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getName() {
	  return name;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getLiteral() {
	  return literal;
	}

	/**
	 * Returns the literal value of the enumerator, which is its string representation.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String toString() {
		return literal;
	}
	
} //BlendMode
