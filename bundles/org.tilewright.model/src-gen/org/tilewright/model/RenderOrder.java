/**
 */
package org.tilewright.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import org.eclipse.emf.common.util.Enumerator;

/**
 * <!-- begin-user-doc -->
 * A representation of the literals of the enumeration '<em><b>Render Order</b></em>',
 * and utility methods for working with them.
 * <!-- end-user-doc -->
 * <!-- begin-model-doc -->
 * The directions in which cells are drawn, which decides what overlapping art covers.
 * <!-- end-model-doc -->
 * @see org.tilewright.model.ModelPackage#getRenderOrder()
 * @model
 * @generated
 */
public enum RenderOrder implements Enumerator {
	/**
	 * The '<em><b>RIGHT DOWN</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #RIGHT_DOWN_VALUE
	 * @generated
	 * @ordered
	 */
	RIGHT_DOWN(0, "RIGHT_DOWN", "right-down"),

	/**
	 * The '<em><b>RIGHT UP</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #RIGHT_UP_VALUE
	 * @generated
	 * @ordered
	 */
	RIGHT_UP(1, "RIGHT_UP", "right-up"),

	/**
	 * The '<em><b>LEFT DOWN</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LEFT_DOWN_VALUE
	 * @generated
	 * @ordered
	 */
	LEFT_DOWN(2, "LEFT_DOWN", "left-down"),

	/**
	 * The '<em><b>LEFT UP</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LEFT_UP_VALUE
	 * @generated
	 * @ordered
	 */
	LEFT_UP(3, "LEFT_UP", "left-up");

	/**
	 * The '<em><b>RIGHT DOWN</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #RIGHT_DOWN
	 * @model literal="right-down"
	 * @generated
	 * @ordered
	 */
	public static final int RIGHT_DOWN_VALUE = 0;

	/**
	 * The '<em><b>RIGHT UP</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #RIGHT_UP
	 * @model literal="right-up"
	 * @generated
	 * @ordered
	 */
	public static final int RIGHT_UP_VALUE = 1;

	/**
	 * The '<em><b>LEFT DOWN</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LEFT_DOWN
	 * @model literal="left-down"
	 * @generated
	 * @ordered
	 */
	public static final int LEFT_DOWN_VALUE = 2;

	/**
	 * The '<em><b>LEFT UP</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LEFT_UP
	 * @model literal="left-up"
	 * @generated
	 * @ordered
	 */
	public static final int LEFT_UP_VALUE = 3;

	/**
	 * An array of all the '<em><b>Render Order</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static final RenderOrder[] VALUES_ARRAY =
		new RenderOrder[] {
			RIGHT_DOWN,
			RIGHT_UP,
			LEFT_DOWN,
			LEFT_UP,
		};

	/**
	 * A public read-only list of all the '<em><b>Render Order</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final List<RenderOrder> VALUES = Collections.unmodifiableList(Arrays.asList(VALUES_ARRAY));

	/**
	 * Returns the '<em><b>Render Order</b></em>' literal with the specified literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param literal the literal.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static RenderOrder get(String literal) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			RenderOrder result = VALUES_ARRAY[i];
			if (result.toString().equals(literal)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Render Order</b></em>' literal with the specified name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param name the name.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static RenderOrder getByName(String name) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			RenderOrder result = VALUES_ARRAY[i];
			if (result.getName().equals(name)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Render Order</b></em>' literal with the specified integer value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the integer value.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static RenderOrder get(int value) {
		switch (value) {
			case RIGHT_DOWN_VALUE: return RIGHT_DOWN;
			case RIGHT_UP_VALUE: return RIGHT_UP;
			case LEFT_DOWN_VALUE: return LEFT_DOWN;
			case LEFT_UP_VALUE: return LEFT_UP;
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
	private RenderOrder(int value, String name, String literal) {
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
	
} //RenderOrder
