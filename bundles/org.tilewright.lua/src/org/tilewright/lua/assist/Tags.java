package org.tilewright.lua.assist;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.tilewright.lua.api.ApiEntry;
import org.tilewright.lua.types.Inference;
import org.tilewright.lua.types.Members;
import org.tilewright.lua.types.NameKind;

/** Proposes the tags of type comments, and the types in them. */
final class Tags {
    private static final List<String> TAGS = List.of(
            "param name type", "return type", "type type", "class Name: Parent", "field name type", "alias Name type");
    private static final Pattern BEFORE_TAG = Pattern.compile("---\\s*@");
    private static final Pattern BEFORE_TYPE = Pattern.compile(
            "---\\s*@((param|field|alias)\\s+\\S+\\s+|(type|return)\\s+|class\\s+[\\w.]+\\s*:\\s*)(.*[|<,(:]\\s*)?");

    private Tags() {}

    /** @param before the comment, up to the word that is being typed */
    static void propose(String before, Inference types, Offers offers) {
        if (BEFORE_TAG.matcher(before).matches()) {
            TAGS.forEach(form -> offers.add(
                    form.split(" ")[0], 0, Proposal.Kind.KEYWORD, Doc.plain("@" + form, ""), form.split(" ")[0] + " "));
        } else if (BEFORE_TYPE.matcher(before).matches()) {
            List<List<String>> groups = List.of(
                    types.definedTypes(),
                    types.library().types(),
                    List.copyOf(types.library().membersOf(ApiEntry.WORDS).keySet()),
                    Members.PLAIN,
                    Arrays.stream(NameKind.values()).map(NameKind::typeName).toList());
            groups.forEach(group -> group.forEach(name ->
                    offers.add(name, groups.indexOf(group), Proposal.Kind.MODULE, Doc.plain("type", ""), name)));
        }
    }
}
