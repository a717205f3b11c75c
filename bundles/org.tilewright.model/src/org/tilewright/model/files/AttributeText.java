package org.tilewright.model.files;

import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tilewright.model.values.Numbers;
import org.tilewright.model.xml.XmlWriter;

/** The model's attributes as text, within the ranges that the model states. Files and forms both go through this. */
public final class AttributeText {
    private AttributeText() {}

    /** @throws IllegalArgumentException whose message says what is accepted */
    public static Object parse(EAttribute attribute, String text) {
        EDataType type = attribute.getEAttributeType();
        Class<?> java = type.getInstanceClass();
        if (java == double.class) {
            return Numbers.parse(text, min(attribute), max(attribute));
        }
        if (java == int.class) {
            return Numbers.parseWhole(text, (int) min(attribute), (int) max(attribute));
        }
        if (java == boolean.class && !text.equals("true") && !text.equals("false")) {
            throw new IllegalArgumentException("expected true or false");
        }
        if (type instanceof EEnum choices && choices.getEEnumLiteralByLiteral(text) == null) {
            throw new IllegalArgumentException("expected one of "
                    + choices.getELiterals().stream()
                            .map(EEnumLiteral::getLiteral)
                            .toList());
        }
        if (!XmlWriter.canHold(text)) {
            throw new IllegalArgumentException("expected text without control characters");
        }
        return EcoreUtil.createFromString(type, text);
    }

    public static String format(EAttribute attribute, Object value) {
        return value instanceof Double number
                ? Numbers.format(number)
                : EcoreUtil.convertToString(attribute.getEAttributeType(), value);
    }

    public static double min(EAttribute attribute) {
        return limit(attribute, "min", -1e15);
    }

    public static double max(EAttribute attribute) {
        return limit(attribute, "max", 1e15);
    }

    private static double limit(EAttribute attribute, String key, double fallback) {
        String stated = EcoreUtil.getAnnotation(attribute, "range", key);
        return stated == null ? fallback : Double.parseDouble(stated);
    }
}
