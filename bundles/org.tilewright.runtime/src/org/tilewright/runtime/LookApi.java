package org.tilewright.runtime;

import java.util.Objects;
import org.luaj.vm2.LuaValue;
import org.tilewright.model.Button;
import org.tilewright.model.FlagProperty;
import org.tilewright.model.Light;
import org.tilewright.model.ModelFactory;
import org.tilewright.model.ModelPackage;
import org.tilewright.model.Node;
import org.tilewright.model.Property;
import org.tilewright.model.ScreenLayer;
import org.tilewright.model.tree.Nodes;
import org.tilewright.runtime.lua.Arg;
import org.tilewright.runtime.lua.Binding;
import org.tilewright.runtime.lua.TableType;

/** Lights, materials, screen layers and buttons. */
final class LookApi {
    private static final ModelFactory MAKE = ModelFactory.eINSTANCE;

    private LookApi() {}

    static void declare(Api api) {
        Binding<Node> it = api.nodes;
        ComponentApi.options(api, "LightOptions", ModelPackage.Literals.LIGHT);
        it.action(
                "setLight(options: LightOptions)",
                "Makes it a light, or changes that. Only lit materials show it.",
                "node:setLight{ color = '#ffc080', radius = 5 }",
                (node, in) -> ComponentApi.fill(api, node, Light.class, MAKE::createLight, in.at(0)));
        TableType material = ComponentApi.options(api, "MaterialOptions", ModelPackage.Literals.MATERIAL);
        it.action(
                "setMaterial(options: MaterialOptions)",
                "Changes its material.",
                "node:setMaterial{ lit = true }",
                (node, in) -> {
                    Arg options = in.at(0).options(material);
                    node.setMaterial(Objects.requireNonNullElseGet(node.getMaterial(), MAKE::createMaterial));
                    options.keys().forEach(key -> ComponentApi.set(node.getMaterial(), options.get(key)));
                });
        it.action(
                "setUniform(name: string, value: number|boolean|string)",
                "Sets the property that its shader reads as the uniform of that name. A string is a colour.",
                "node:setUniform('flash', 0.5)",
                (node, in) -> {
                    Property property = uniform(in.at(1));
                    property.setName(in.at(0).text());
                    node.getProperties().removeIf(each -> each.getName().equals(property.getName()));
                    node.getProperties().add(property);
                });
        it.action(
                "setScreenLayer()",
                "Draws it and all under it over the picture, whose top-left corner it becomes.",
                "scene.add{ name = 'Hud' }:setScreenLayer()",
                (node, in) -> node.getComponents()
                        .add(Nodes.component(node, ScreenLayer.class).orElseGet(MAKE::createScreenLayer)));
        ComponentApi.options(api, "ButtonOptions", ModelPackage.Literals.BUTTON);
        it.action(
                "setButton(options: ButtonOptions?)",
                "Makes its art clickable, or changes that. The nearest script hears `onClick`.",
                "node:setButton{ action = 'Jump' }",
                (node, in) -> ComponentApi.fill(api, node, Button.class, MAKE::createButton, in.at(0)));
    }

    private static Property uniform(Arg given) {
        if (given.value().isboolean()) {
            FlagProperty flag = MAKE.createFlagProperty();
            flag.setValue(given.flag());
            return flag;
        }
        Property property =
                given.value().type() == LuaValue.TSTRING ? MAKE.createColorProperty() : MAKE.createNumberProperty();
        ComponentApi.set(property, given);
        return property;
    }
}
