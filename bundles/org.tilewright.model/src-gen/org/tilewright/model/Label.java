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
 *   <li>{@link org.tilewright.model.Label#getFamily <em>Family</em>}</li>
 *   <li>{@link org.tilewright.model.Label#getWrapWidth <em>Wrap Width</em>}</li>
 *   <li>{@link org.tilewright.model.Label#isJustify <em>Justify</em>}</li>
 *   <li>{@link org.tilewright.model.Label#isBold <em>Bold</em>}</li>
 *   <li>{@link org.tilewright.model.Label#isItalic <em>Italic</em>}</li>
 *   <li>{@link org.tilewright.model.Label#isUnderline <em>Underline</em>}</li>
 *   <li>{@link org.tilewright.model.Label#isStrikeout <em>Strikeout</em>}</li>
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
	 * The default value of the '{@link #getFamily() <em>Family</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFamily()
	 * @generated
	 * @ordered
	 */
	protected static final String FAMILY_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFamily() <em>Family</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFamily()
	 * @generated
	 * @ordered
	 */
	protected String family = FAMILY_EDEFAULT;

	/**
	 * The default value of the '{@link #getWrapWidth() <em>Wrap Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWrapWidth()
	 * @generated
	 * @ordered
	 */
	protected static final int WRAP_WIDTH_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getWrapWidth() <em>Wrap Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWrapWidth()
	 * @generated
	 * @ordered
	 */
	protected int wrapWidth = WRAP_WIDTH_EDEFAULT;

	/**
	 * The default value of the '{@link #isJustify() <em>Justify</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isJustify()
	 * @generated
	 * @ordered
	 */
	protected static final boolean JUSTIFY_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isJustify() <em>Justify</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isJustify()
	 * @generated
	 * @ordered
	 */
	protected boolean justify = JUSTIFY_EDEFAULT;

	/**
	 * The default value of the '{@link #isBold() <em>Bold</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isBold()
	 * @generated
	 * @ordered
	 */
	protected static final boolean BOLD_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isBold() <em>Bold</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isBold()
	 * @generated
	 * @ordered
	 */
	protected boolean bold = BOLD_EDEFAULT;

	/**
	 * The default value of the '{@link #isItalic() <em>Italic</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isItalic()
	 * @generated
	 * @ordered
	 */
	protected static final boolean ITALIC_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isItalic() <em>Italic</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isItalic()
	 * @generated
	 * @ordered
	 */
	protected boolean italic = ITALIC_EDEFAULT;

	/**
	 * The default value of the '{@link #isUnderline() <em>Underline</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isUnderline()
	 * @generated
	 * @ordered
	 */
	protected static final boolean UNDERLINE_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isUnderline() <em>Underline</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isUnderline()
	 * @generated
	 * @ordered
	 */
	protected boolean underline = UNDERLINE_EDEFAULT;

	/**
	 * The default value of the '{@link #isStrikeout() <em>Strikeout</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isStrikeout()
	 * @generated
	 * @ordered
	 */
	protected static final boolean STRIKEOUT_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isStrikeout() <em>Strikeout</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isStrikeout()
	 * @generated
	 * @ordered
	 */
	protected boolean strikeout = STRIKEOUT_EDEFAULT;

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
	 * Returns the value of the '<em><b>Family</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * The name of an installed font to use where there is no font file. One that is not installed gives the plain sans-serif.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Family</em>' attribute.
	 * @see #setFamily(String)
	 * @see org.tilewright.model.ModelPackage#getLabel_Family()
	 * @model default=""
	 * @generated
	 */
	public String getFamily() {
		return family;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Label#getFamily <em>Family</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFamily the new value of the '<em>Family</em>' attribute.
	 * @see #getFamily()
	 * @generated
	 */
	public void setFamily(String newFamily) {
		String oldFamily = family;
		family = newFamily;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LABEL__FAMILY, oldFamily, family));
	}

	/**
	 * Returns the value of the '<em><b>Wrap Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * In pixels of art. Longer lines are broken between words. With 0 none is.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Wrap Width</em>' attribute.
	 * @see #setWrapWidth(int)
	 * @see org.tilewright.model.ModelPackage#getLabel_WrapWidth()
	 * @model annotation="range min='0' max='4096'"
	 * @generated
	 */
	public int getWrapWidth() {
		return wrapWidth;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Label#getWrapWidth <em>Wrap Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWrapWidth the new value of the '<em>Wrap Width</em>' attribute.
	 * @see #getWrapWidth()
	 * @generated
	 */
	public void setWrapWidth(int newWrapWidth) {
		int oldWrapWidth = wrapWidth;
		wrapWidth = newWrapWidth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LABEL__WRAP_WIDTH, oldWrapWidth, wrapWidth));
	}

	/**
	 * Returns the value of the '<em><b>Justify</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Widens the spaces of each broken line until it fills the wrap width.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Justify</em>' attribute.
	 * @see #setJustify(boolean)
	 * @see org.tilewright.model.ModelPackage#getLabel_Justify()
	 * @model
	 * @generated
	 */
	public boolean isJustify() {
		return justify;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Label#isJustify <em>Justify</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newJustify the new value of the '<em>Justify</em>' attribute.
	 * @see #isJustify()
	 * @generated
	 */
	public void setJustify(boolean newJustify) {
		boolean oldJustify = justify;
		justify = newJustify;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LABEL__JUSTIFY, oldJustify, justify));
	}

	/**
	 * Returns the value of the '<em><b>Bold</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Makes the text heavier, unless the font is a bitmap.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Bold</em>' attribute.
	 * @see #setBold(boolean)
	 * @see org.tilewright.model.ModelPackage#getLabel_Bold()
	 * @model
	 * @generated
	 */
	public boolean isBold() {
		return bold;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Label#isBold <em>Bold</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBold the new value of the '<em>Bold</em>' attribute.
	 * @see #isBold()
	 * @generated
	 */
	public void setBold(boolean newBold) {
		boolean oldBold = bold;
		bold = newBold;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LABEL__BOLD, oldBold, bold));
	}

	/**
	 * Returns the value of the '<em><b>Italic</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Slants the text, unless the font is a bitmap.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Italic</em>' attribute.
	 * @see #setItalic(boolean)
	 * @see org.tilewright.model.ModelPackage#getLabel_Italic()
	 * @model
	 * @generated
	 */
	public boolean isItalic() {
		return italic;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Label#isItalic <em>Italic</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newItalic the new value of the '<em>Italic</em>' attribute.
	 * @see #isItalic()
	 * @generated
	 */
	public void setItalic(boolean newItalic) {
		boolean oldItalic = italic;
		italic = newItalic;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LABEL__ITALIC, oldItalic, italic));
	}

	/**
	 * Returns the value of the '<em><b>Underline</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Draws a line under the text, unless the font is a bitmap.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Underline</em>' attribute.
	 * @see #setUnderline(boolean)
	 * @see org.tilewright.model.ModelPackage#getLabel_Underline()
	 * @model
	 * @generated
	 */
	public boolean isUnderline() {
		return underline;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Label#isUnderline <em>Underline</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newUnderline the new value of the '<em>Underline</em>' attribute.
	 * @see #isUnderline()
	 * @generated
	 */
	public void setUnderline(boolean newUnderline) {
		boolean oldUnderline = underline;
		underline = newUnderline;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LABEL__UNDERLINE, oldUnderline, underline));
	}

	/**
	 * Returns the value of the '<em><b>Strikeout</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * <!-- begin-model-doc -->
	 * Draws a line through the text, unless the font is a bitmap.
	 * <!-- end-model-doc -->
	 * @return the value of the '<em>Strikeout</em>' attribute.
	 * @see #setStrikeout(boolean)
	 * @see org.tilewright.model.ModelPackage#getLabel_Strikeout()
	 * @model
	 * @generated
	 */
	public boolean isStrikeout() {
		return strikeout;
	}

	/**
	 * Sets the value of the '{@link org.tilewright.model.Label#isStrikeout <em>Strikeout</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newStrikeout the new value of the '<em>Strikeout</em>' attribute.
	 * @see #isStrikeout()
	 * @generated
	 */
	public void setStrikeout(boolean newStrikeout) {
		boolean oldStrikeout = strikeout;
		strikeout = newStrikeout;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ModelPackage.LABEL__STRIKEOUT, oldStrikeout, strikeout));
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
			case ModelPackage.LABEL__FAMILY:
				return getFamily();
			case ModelPackage.LABEL__WRAP_WIDTH:
				return getWrapWidth();
			case ModelPackage.LABEL__JUSTIFY:
				return isJustify();
			case ModelPackage.LABEL__BOLD:
				return isBold();
			case ModelPackage.LABEL__ITALIC:
				return isItalic();
			case ModelPackage.LABEL__UNDERLINE:
				return isUnderline();
			case ModelPackage.LABEL__STRIKEOUT:
				return isStrikeout();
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
			case ModelPackage.LABEL__FAMILY:
				setFamily((String)newValue);
				return;
			case ModelPackage.LABEL__WRAP_WIDTH:
				setWrapWidth((Integer)newValue);
				return;
			case ModelPackage.LABEL__JUSTIFY:
				setJustify((Boolean)newValue);
				return;
			case ModelPackage.LABEL__BOLD:
				setBold((Boolean)newValue);
				return;
			case ModelPackage.LABEL__ITALIC:
				setItalic((Boolean)newValue);
				return;
			case ModelPackage.LABEL__UNDERLINE:
				setUnderline((Boolean)newValue);
				return;
			case ModelPackage.LABEL__STRIKEOUT:
				setStrikeout((Boolean)newValue);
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
			case ModelPackage.LABEL__FAMILY:
				setFamily(FAMILY_EDEFAULT);
				return;
			case ModelPackage.LABEL__WRAP_WIDTH:
				setWrapWidth(WRAP_WIDTH_EDEFAULT);
				return;
			case ModelPackage.LABEL__JUSTIFY:
				setJustify(JUSTIFY_EDEFAULT);
				return;
			case ModelPackage.LABEL__BOLD:
				setBold(BOLD_EDEFAULT);
				return;
			case ModelPackage.LABEL__ITALIC:
				setItalic(ITALIC_EDEFAULT);
				return;
			case ModelPackage.LABEL__UNDERLINE:
				setUnderline(UNDERLINE_EDEFAULT);
				return;
			case ModelPackage.LABEL__STRIKEOUT:
				setStrikeout(STRIKEOUT_EDEFAULT);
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
			case ModelPackage.LABEL__FAMILY:
				return FAMILY_EDEFAULT == null ? family != null : !FAMILY_EDEFAULT.equals(family);
			case ModelPackage.LABEL__WRAP_WIDTH:
				return wrapWidth != WRAP_WIDTH_EDEFAULT;
			case ModelPackage.LABEL__JUSTIFY:
				return justify != JUSTIFY_EDEFAULT;
			case ModelPackage.LABEL__BOLD:
				return bold != BOLD_EDEFAULT;
			case ModelPackage.LABEL__ITALIC:
				return italic != ITALIC_EDEFAULT;
			case ModelPackage.LABEL__UNDERLINE:
				return underline != UNDERLINE_EDEFAULT;
			case ModelPackage.LABEL__STRIKEOUT:
				return strikeout != STRIKEOUT_EDEFAULT;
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
		result.append(", family: ");
		result.append(family);
		result.append(", wrapWidth: ");
		result.append(wrapWidth);
		result.append(", justify: ");
		result.append(justify);
		result.append(", bold: ");
		result.append(bold);
		result.append(", italic: ");
		result.append(italic);
		result.append(", underline: ");
		result.append(underline);
		result.append(", strikeout: ");
		result.append(strikeout);
		result.append(')');
		return result.toString();
	}

} // Label
