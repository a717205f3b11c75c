/**
 */
package org.tilewright.model;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.tilewright.model.values.AssetPath;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Label</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Text in the node's tint, hanging from the node.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.tilewright.model.Label#getText <em>Text</em>}</li>
 *   <li>{@link org.tilewright.model.Label#getFont <em>Font</em>}</li>
 *   <li>{@link org.tilewright.model.Label#getSize <em>Size</em>}</li>
 *   <li>{@link org.tilewright.model.Label#getAlign <em>Align</em>}</li>
 * </ul>
 *
 * @see org.tilewright.model.ModelPackage#getLabel()
 * @model kind="class"
 * @generated
 */
public class Label extends Component {
	/**
	 * The default value of the '{@link #getText() <em>Text</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getText()
	 * @generated
	 * @ordered
	 */
	protected static final String TEXT_EDEFAULT = "Text";

	/**
	 * The cached value of the '{@link #getText() <em>Text</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getText()
	 * @generated
	 * @ordered
	 */
	protected String text = TEXT_EDEFAULT;

	/**
	 * The default value of the '{@link #getFont() <em>Font</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFont()
	 * @generated
	 * @ordered
	 */
	protected static final AssetPath FONT_EDEFAULT = null;

	/**
	 * The cached value of the '{@link #getFont() <em>Font</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFont()
	 * @generated
	 * @ordered
	 */
	protected AssetPath font = FONT_EDEFAULT;

	/**
	 * The default value of the '{@link #getSize() <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSize()
	 * @generated
	 * @ordered
	 */
	protected static final int SIZE_EDEFAULT = 16;

	/**
	 * The cached value of the '{@link #getSize() <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSize()
	 * @generated
	 * @ordered
	 */
	protected int size = SIZE_EDEFAULT;

	/**
	 * The default value of the '{@link #getAlign() <em>Align</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAlign()
	 * @generated
	 * @ordered
	 */
	protected static final Alignment ALIGN_EDEFAULT = Alignment.LEFT;

	/**
	 * The cached value of the '{@link #getAlign() <em>Align</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAlign()
	 * @generated
	 * @ordered
	 */
	protected Alignment align = ALIGN_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Label() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ModelPackage.Literals.LABEL;
	}

	/**
	 * Returns the value of the '<em><b>Text</b></em>' attribute.
	 * The default value is <code>"Text"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * What it says.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Text</em>' attribute.
	 * @see #setText(String)
	 * @see org.tilewright.model.ModelPackage#getLabel_Text()
	 * @model default="Text"
	 * @generated
	 */
	public String getText() {
		return text;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Label#getText <em>Text</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newText the new value of the '<em>Text</em>' attribute.
	 * @see #getText()
	 * @generated
	 */
	public void setText(String newText) {
		String oldText = text;
		text = newText;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LABEL__TEXT, oldText, text));
	}

	/**
	 * Returns the value of the '<em><b>Font</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * A TrueType or OpenType font, or a bitmap font in the BMFont text format. Null is the plain sans-serif.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Font</em>' attribute.
	 * @see #setFont(AssetPath)
	 * @see org.tilewright.model.ModelPackage#getLabel_Font()
	 * @model dataType="org.tilewright.model.AssetPath"
	 *        annotation="asset extensions='ttf otf fnt'"
	 * @generated
	 */
	public AssetPath getFont() {
		return font;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Label#getFont <em>Font</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFont the new value of the '<em>Font</em>' attribute.
	 * @see #getFont()
	 * @generated
	 */
	public void setFont(AssetPath newFont) {
		AssetPath oldFont = font;
		font = newFont;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LABEL__FONT, oldFont, font));
	}

	/**
	 * Returns the value of the '<em><b>Size</b></em>' attribute.
	 * The default value is <code>"16"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * In pixels of art. A bitmap font has its own.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Size</em>' attribute.
	 * @see #setSize(int)
	 * @see org.tilewright.model.ModelPackage#getLabel_Size()
	 * @model default="16"
	 *        annotation="range min='1' max='512'"
	 * @generated
	 */
	public int getSize() {
		return size;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Label#getSize <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSize the new value of the '<em>Size</em>' attribute.
	 * @see #getSize()
	 * @generated
	 */
	public void setSize(int newSize) {
		int oldSize = size;
		size = newSize;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LABEL__SIZE, oldSize, size));
	}

	/**
	 * Returns the value of the '<em><b>Align</b></em>' attribute.
	 * The literals are from the enumeration {@link org.tilewright.model.Alignment}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Which part of the text lies on the node.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Align</em>' attribute.
	 * @see org.tilewright.model.Alignment
	 * @see #setAlign(Alignment)
	 * @see org.tilewright.model.ModelPackage#getLabel_Align()
	 * @model
	 * @generated
	 */
	public Alignment getAlign() {
		return align;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Label#getAlign <em>Align</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAlign the new value of the '<em>Align</em>' attribute.
	 * @see org.tilewright.model.Alignment
	 * @see #getAlign()
	 * @generated
	 */
	public void setAlign(Alignment newAlign) {
		Alignment oldAlign = align;
		align = newAlign == null ? ALIGN_EDEFAULT : newAlign;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LABEL__ALIGN, oldAlign, align));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ModelPackage.LABEL__TEXT:
				return getText();
			case ModelPackage.LABEL__FONT:
				return getFont();
			case ModelPackage.LABEL__SIZE:
				return getSize();
			case ModelPackage.LABEL__ALIGN:
				return getAlign();
		}
		return super.eGet(featureID, resolve, coreType);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void eSet(int featureID, Object newValue) {
		switch (featureID) {
			case ModelPackage.LABEL__TEXT:
				setText((String)newValue);
				return;
			case ModelPackage.LABEL__FONT:
				setFont((AssetPath)newValue);
				return;
			case ModelPackage.LABEL__SIZE:
				setSize((Integer)newValue);
				return;
			case ModelPackage.LABEL__ALIGN:
				setAlign((Alignment)newValue);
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
			case ModelPackage.LABEL__TEXT:
				setText(TEXT_EDEFAULT);
				return;
			case ModelPackage.LABEL__FONT:
				setFont(FONT_EDEFAULT);
				return;
			case ModelPackage.LABEL__SIZE:
				setSize(SIZE_EDEFAULT);
				return;
			case ModelPackage.LABEL__ALIGN:
				setAlign(ALIGN_EDEFAULT);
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
			case ModelPackage.LABEL__TEXT:
				return TEXT_EDEFAULT == null ? text != null : !TEXT_EDEFAULT.equals(text);
			case ModelPackage.LABEL__FONT:
				return FONT_EDEFAULT == null ? font != null : !FONT_EDEFAULT.equals(font);
			case ModelPackage.LABEL__SIZE:
				return size != SIZE_EDEFAULT;
			case ModelPackage.LABEL__ALIGN:
				return align != ALIGN_EDEFAULT;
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
		result.append(" (text: ");
		result.append(text);
		result.append(", font: ");
		result.append(font);
		result.append(", size: ");
		result.append(size);
		result.append(", align: ");
		result.append(align);
		result.append(')');
		return result.toString();
	}

} // Label
