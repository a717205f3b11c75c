package org.tilewright.model.components;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EEnumLiteral;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EcoreFactory;
import org.eclipse.emf.ecore.EcorePackage;
import org.eclipse.emf.ecore.impl.EFactoryImpl;
import org.eclipse.emf.ecore.impl.EPackageImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.tilewright.model.Component;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.values.ProblemException;
import org.tilewright.model.values.Rgba;
import org.tilewright.model.xml.XmlElement;

/** Turns one plugin's {@code <component>} elements into an EMF package, so that it needs no generated code. */
public final class Declarations {
    private static final EcoreFactory MAKE = EcoreFactory.eINSTANCE;
    private static final String TYPES = "number, integer, flag, text, color, choice, file or node";

    private final EPackage owner = MAKE.createEPackage();

    /** EMF's own dynamic objects would not be {@link Component}s. */
    private static final class Instance extends Component {
        Instance(EClass type) {
            eSetClass(type);
        }
    }

    public Declarations(String plugin) {
        owner.setName(plugin);
        owner.setNsURI(Components.namespaceOf(plugin));
        owner.setEFactoryInstance(new EFactoryImpl() {
            @Override
            @NonNullByDefault({})
            public EObject create(EClass type) {
                return new Instance(type);
            }
        });
    }

    /** Adds a kind of component, or says what is wrong with its declaration. */
    public void add(XmlElement component) throws ProblemException {
        EClass type = MAKE.createEClass();
        type.setName(nameOf(component, "[A-Z][A-Za-z0-9]*", "a capital"));
        if (owner.getEClassifier(type.getName()) != null) {
            throw component.problem("there are two components named " + type.getName());
        }
        type.getESuperTypes().add(ModelPackage.Literals.COMPONENT);
        List<EClassifier> choices = new ArrayList<>();
        for (XmlElement field : component.children()) {
            if (!field.name().equals("field")) {
                throw field.problem("<component> holds <field> elements, not <" + field.name() + ">");
            }
            EAttribute attribute = attributeOf(field);
            if (type.getEStructuralFeature(attribute.getName()) != null) {
                throw field.problem(type.getName() + " has two fields named " + attribute.getName());
            }
            type.getEStructuralFeatures().add(attribute);
            if (attribute.getEType() instanceof EEnum choice) {
                choice.setName(type.getName() + "_" + attribute.getName());
                choices.add(choice);
            }
        }
        owner.getEClassifiers().add(type);
        owner.getEClassifiers().addAll(choices);
    }

    /** Frozen, so that any thread may use it. */
    EPackage finish() {
        ((EPackageImpl) owner).freeze();
        return owner;
    }

    private static String nameOf(XmlElement element, String pattern, String first) throws ProblemException {
        String name = element.required("name");
        if (!name.matches(pattern) || name.toLowerCase(Locale.ROOT).startsWith("xml")) {
            throw element.problem("the name \"" + name + "\" must start with " + first
                    + ", have only letters and digits, and not start with xml");
        }
        return name;
    }

    private static EAttribute attributeOf(XmlElement field) throws ProblemException {
        EAttribute attribute = MAKE.createEAttribute();
        attribute.setName(nameOf(field, "[a-z][A-Za-z0-9]*", "a small letter"));
        String kind = field.required("type");
        attribute.setEType(
                switch (kind) {
                    case "number" -> EcorePackage.Literals.EDOUBLE;
                    case "integer" -> EcorePackage.Literals.EINT;
                    case "flag" -> EcorePackage.Literals.EBOOLEAN;
                    case "text" -> EcorePackage.Literals.ESTRING;
                    case "color" -> ModelPackage.Literals.RGBA;
                    case "file" -> ModelPackage.Literals.ASSET_PATH;
                    case "node" -> ModelPackage.Literals.NODE_REF;
                    case "choice" -> choiceOf(field);
                    default -> throw field.problem("a field's type is " + TYPES + ", not \"" + kind + "\"");
                });
        if (kind.equals("text") || kind.equals("color")) {
            attribute.setDefaultValueLiteral(kind.equals("text") ? "" : Rgba.WHITE.toString());
        }
        if (field.attribute("default").isPresent()) {
            field.parsed("default", text -> EcoreUtil.createFromString(attribute.getEAttributeType(), text));
            attribute.setDefaultValueLiteral(field.required("default"));
        }
        if (attribute.getDefaultValue() instanceof Number initial) {
            limit(attribute, field, initial.doubleValue());
        }
        if (kind.equals("file")) {
            EcoreUtil.setAnnotation(attribute, "asset", "extensions", String.join(" ", listOf(field, "extensions")));
        }
        if (field.attribute("hidden", "").equals("true")) {
            EcoreUtil.setAnnotation(attribute, "form", "hidden", "true");
        }
        field.attribute("description").ifPresent(text -> EcoreUtil.setDocumentation(attribute, text));
        return attribute;
    }

    private static void limit(EAttribute attribute, XmlElement field, double initial) throws ProblemException {
        for (String key : List.of("min", "max", "step")) {
            double value = field.number(key, -Double.MAX_VALUE, Double.MAX_VALUE, initial);
            if (key.equals("min") && initial < value || key.equals("max") && initial > value) {
                throw field.problem("the default of " + attribute.getName() + " is beyond its " + key);
            }
            field.attribute(key).ifPresent(text -> EcoreUtil.setAnnotation(attribute, "range", key, text.strip()));
        }
    }

    private static EEnum choiceOf(XmlElement field) throws ProblemException {
        EEnum choice = MAKE.createEEnum();
        choice.setName(field.required("name"));
        for (String option : listOf(field, "options")) {
            EEnumLiteral literal = MAKE.createEEnumLiteral();
            literal.setName(option);
            literal.setValue(choice.getELiterals().size());
            choice.getELiterals().add(literal);
        }
        // A data type reads values through its package's factory, and the default is read before it has its own.
        MAKE.createEPackage().getEClassifiers().add(choice);
        return choice;
    }

    private static List<String> listOf(XmlElement field, String key) throws ProblemException {
        List<String> words = Stream.of(field.required(key).split("[\\s,]+"))
                .filter(word -> !word.isEmpty())
                .distinct()
                .toList();
        if (words.isEmpty()) {
            throw field.problem(key + " must name at least one");
        }
        return words;
    }
}
