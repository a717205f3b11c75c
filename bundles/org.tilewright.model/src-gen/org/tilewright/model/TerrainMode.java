/**
 */
package org.tilewright.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import org.eclipse.emf.common.util.Enumerator;

/**
 * <!-- begin-user-doc -->
 * A representation of the literals of the enumeration '<em><b>Terrain Mode</b></em>',
 * and utility methods for working with them.
 * <!-- end-user-doc -->
 * <!-- begin-model-doc -->
 * Edges has 16 shapes, blob (3x3 minimal) 47, corners (2x2) 15, full (3x3) 256, dual 15 and hex 64. Dual is painted at the corners of cells.
 * <!-- end-model-doc -->
 * @see org.tilewright.model.ModelPackage#getTerrainMode()
 * @model
 * @generated
 */
public enum TerrainMode implements Enumerator {
	/**
	 * The '<em><b>EDGES</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #EDGES_VALUE
	 * @generated
	 * @ordered
	 */
	EDGES(0, "EDGES", "edges"),

	/**
	 * The '<em><b>BLOB</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BLOB_VALUE
	 * @generated
	 * @ordered
	 */
	BLOB(1, "BLOB", "blob"),

	/**
	 * The '<em><b>CORNERS</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CORNERS_VALUE
	 * @generated
	 * @ordered
	 */
	CORNERS(2, "CORNERS", "corners"),

	/**
	 * The '<em><b>FULL</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #FULL_VALUE
	 * @generated
	 * @ordered
	 */
	FULL(3, "FULL", "full"),

	/**
	 * The '<em><b>DUAL</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #DUAL_VALUE
	 * @generated
	 * @ordered
	 */
	DUAL(4, "DUAL", "dual"),

	/**
	 * The '<em><b>HEX</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HEX_VALUE
	 * @generated
	 * @ordered
	 */
	HEX(5, "HEX", "hex");

	/**
	 * The '<em><b>EDGES</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #EDGES
	 * @model literal="edges"
	 * @generated
	 * @ordered
	 */
	public static final int EDGES_VALUE = 0;

	/**
	 * The '<em><b>BLOB</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BLOB
	 * @model literal="blob"
	 * @generated
	 * @ordered
	 */
	public static final int BLOB_VALUE = 1;

	/**
	 * The '<em><b>CORNERS</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CORNERS
	 * @model literal="corners"
	 * @generated
	 * @ordered
	 */
	public static final int CORNERS_VALUE = 2;

	/**
	 * The '<em><b>FULL</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #FULL
	 * @model literal="full"
	 * @generated
	 * @ordered
	 */
	public static final int FULL_VALUE = 3;

	/**
	 * The '<em><b>DUAL</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #DUAL
	 * @model literal="dual"
	 * @generated
	 * @ordered
	 */
	public static final int DUAL_VALUE = 4;

	/**
	 * The '<em><b>HEX</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HEX
	 * @model literal="hex"
	 * @generated
	 * @ordered
	 */
	public static final int HEX_VALUE = 5;

	/**
	 * An array of all the '<em><b>Terrain Mode</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static final TerrainMode[] VALUES_ARRAY =
		new TerrainMode[] {
			EDGES,
			BLOB,
			CORNERS,
			FULL,
			DUAL,
			HEX,
		};

	/**
	 * A public read-only list of all the '<em><b>Terrain Mode</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final List<TerrainMode> VALUES = Collections.unmodifiableList(Arrays.asList(VALUES_ARRAY));

	/**
	 * Returns the '<em><b>Terrain Mode</b></em>' literal with the specified literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param literal the literal.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static TerrainMode get(String literal) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			TerrainMode result = VALUES_ARRAY[i];
			if (result.toString().equals(literal)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Terrain Mode</b></em>' literal with the specified name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param name the name.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static TerrainMode getByName(String name) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			TerrainMode result = VALUES_ARRAY[i];
			if (result.getName().equals(name)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Terrain Mode</b></em>' literal with the specified integer value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the integer value.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static TerrainMode get(int value) {
		switch (value) {
			case EDGES_VALUE: return EDGES;
			case BLOB_VALUE: return BLOB;
			case CORNERS_VALUE: return CORNERS;
			case FULL_VALUE: return FULL;
			case DUAL_VALUE: return DUAL;
			case HEX_VALUE: return HEX;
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
	private TerrainMode(int value, String name, String literal) {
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
	
} //TerrainMode
