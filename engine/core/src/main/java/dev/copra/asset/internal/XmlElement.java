package dev.copra.asset.internal;

import dev.copra.asset.AssetException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An element of an XML file. Immutable. An accessor that cannot give what is asked throws {@link AssetException}. */
public final class XmlElement implements Place {
    private final String file;
    private final int line;
    private final int column;
    private final String name;
    private final String[] attributes;
    private final List<XmlElement> children;
    private final String text;

    /** The attributes are names and values in turn. */
    XmlElement(
            String file,
            int line,
            int column,
            String name,
            String[] attributes,
            List<XmlElement> children,
            String text) {
        this.file = file;
        this.line = line;
        this.column = column;
        this.name = name;
        this.attributes = attributes;
        this.children = List.copyOf(children);
        this.text = text;
    }

    /** Returns the file's name as it was given to the parser. */
    public String file() {
        return file;
    }

    public String name() {
        return name;
    }

    /** Returns the text directly inside, untrimmed. White space that only lies between child elements gives "". */
    public String text() {
        return text;
    }

    public List<XmlElement> children() {
        return children;
    }

    /** Returns the children of one name. */
    public List<XmlElement> children(String childName) {
        List<XmlElement> found = new ArrayList<>();
        for (XmlElement child : children) {
            if (child.name.equals(childName)) {
                found.add(child);
            }
        }
        return found;
    }

    /** Returns the first child of a name, or null. */
    public @Nullable XmlElement findChild(String childName) {
        for (XmlElement child : children) {
            if (child.name.equals(childName)) {
                return child;
            }
        }
        return null;
    }

    /** Returns the first child of a name, which must be there. */
    public XmlElement child(String childName) {
        XmlElement child = findChild(childName);
        if (child == null) {
            throw error("it has no <" + childName + "> inside");
        }
        return child;
    }

    /** Tells whether there is such an attribute. */
    public boolean has(String attribute) {
        return find(attribute) != null;
    }

    /** Returns an attribute, perhaps a missing one, to be read as in {@code get("width").asInt(0)}. */
    public Value get(String attribute) {
        return Value.attribute(this, attribute, find(attribute));
    }

    @Override
    public AssetException error(String cause) {
        return Place.of(file, spot()).error(cause);
    }

    /** Says where the start tag ends. */
    String spot() {
        return "line " + line + ", column " + column + ", <" + name + ">";
    }

    private @Nullable String find(String attribute) {
        for (int i = 0; i < attributes.length; i += 2) {
            if (attributes[i].equals(attribute)) {
                return attributes[i + 1];
            }
        }
        return null;
    }
}
