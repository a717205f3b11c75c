/**
 */
package org.tilewright.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import org.eclipse.emf.common.util.Enumerator;

/**
 * <!-- begin-user-doc -->
 * A representation of the literals of the enumeration '<em><b>Grid Shape</b></em>',
 * and utility methods for working with them.
 * <!-- end-user-doc -->
 * <!-- begin-model-doc -->
 * The shape of a cell.
 * <!-- end-model-doc -->
 * @see org.tilewright.model.ModelPackage#getGridShape()
 * @model
 * @generated
 */
public enum GridShape implements Enumerator {
	/**
	 * The '<em><b>SQUARE</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SQUARE_VALUE
	 * @generated
	 * @ordered
	 */
	SQUARE(0, "SQUARE", "square"),

	/**
	 * The '<em><b>ISOMETRIC</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ISOMETRIC_VALUE
	 * @generated
	 * @ordered
	 */
	ISOMETRIC(1, "ISOMETRIC", "isometric"),

	/**
	 * The '<em><b>STAGGERED ROWS</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #STAGGERED_ROWS_VALUE
	 * @generated
	 * @ordered
	 */
	STAGGERED_ROWS(2, "STAGGERED_ROWS", "staggered-rows"),

	/**
	 * The '<em><b>STAGGERED COLUMNS</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #STAGGERED_COLUMNS_VALUE
	 * @generated
	 * @ordered
	 */
	STAGGERED_COLUMNS(3, "STAGGERED_COLUMNS", "staggered-columns"),

	/**
	 * The '<em><b>HEX POINTY</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HEX_POINTY_VALUE
	 * @generated
	 * @ordered
	 */
	HEX_POINTY(4, "HEX_POINTY", "hex-pointy"),

	/**
	 * The '<em><b>HEX FLAT</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HEX_FLAT_VALUE
	 * @generated
	 * @ordered
	 */
	HEX_FLAT(5, "HEX_FLAT", "hex-flat"),

	/**
	 * The '<em><b>CUSTOM</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CUSTOM_VALUE
	 * @generated
	 * @ordered
	 */
	CUSTOM(6, "CUSTOM", "custom");

	/**
	 * The '<em><b>SQUARE</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SQUARE
	 * @model literal="square"
	 * @generated
	 * @ordered
	 */
	public static final int SQUARE_VALUE = 0;

	/**
	 * The '<em><b>ISOMETRIC</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ISOMETRIC
	 * @model literal="isometric"
	 * @generated
	 * @ordered
	 */
	public static final int ISOMETRIC_VALUE = 1;

	/**
	 * The '<em><b>STAGGERED ROWS</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #STAGGERED_ROWS
	 * @model literal="staggered-rows"
	 * @generated
	 * @ordered
	 */
	public static final int STAGGERED_ROWS_VALUE = 2;

	/**
	 * The '<em><b>STAGGERED COLUMNS</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #STAGGERED_COLUMNS
	 * @model literal="staggered-columns"
	 * @generated
	 * @ordered
	 */
	public static final int STAGGERED_COLUMNS_VALUE = 3;

	/**
	 * The '<em><b>HEX POINTY</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HEX_POINTY
	 * @model literal="hex-pointy"
	 * @generated
	 * @ordered
	 */
	public static final int HEX_POINTY_VALUE = 4;

	/**
	 * The '<em><b>HEX FLAT</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HEX_FLAT
	 * @model literal="hex-flat"
	 * @generated
	 * @ordered
	 */
	public static final int HEX_FLAT_VALUE = 5;

	/**
	 * The '<em><b>CUSTOM</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CUSTOM
	 * @model literal="custom"
	 * @generated
	 * @ordered
	 */
	public static final int CUSTOM_VALUE = 6;

	/**
	 * An array of all the '<em><b>Grid Shape</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static final GridShape[] VALUES_ARRAY =
		new GridShape[] {
			SQUARE,
			ISOMETRIC,
			STAGGERED_ROWS,
			STAGGERED_COLUMNS,
			HEX_POINTY,
			HEX_FLAT,
			CUSTOM,
		};

	/**
	 * A public read-only list of all the '<em><b>Grid Shape</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final List<GridShape> VALUES = Collections.unmodifiableList(Arrays.asList(VALUES_ARRAY));

	/**
	 * Returns the '<em><b>Grid Shape</b></em>' literal with the specified literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param literal the literal.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static GridShape get(String literal) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			GridShape result = VALUES_ARRAY[i];
			if (result.toString().equals(literal)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Grid Shape</b></em>' literal with the specified name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param name the name.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static GridShape getByName(String name) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			GridShape result = VALUES_ARRAY[i];
			if (result.getName().equals(name)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Grid Shape</b></em>' literal with the specified integer value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the integer value.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static GridShape get(int value) {
		switch (value) {
			case SQUARE_VALUE: return SQUARE;
			case ISOMETRIC_VALUE: return ISOMETRIC;
			case STAGGERED_ROWS_VALUE: return STAGGERED_ROWS;
			case STAGGERED_COLUMNS_VALUE: return STAGGERED_COLUMNS;
			case HEX_POINTY_VALUE: return HEX_POINTY;
			case HEX_FLAT_VALUE: return HEX_FLAT;
			case CUSTOM_VALUE: return CUSTOM;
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
	private GridShape(int value, String name, String literal) {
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
	
} //GridShape
