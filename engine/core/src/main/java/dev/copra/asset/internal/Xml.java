package dev.copra.asset.internal;

import dev.copra.asset.AssetException;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UnsupportedEncodingException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Reads XML within the {@link Limits}. A DOCTYPE may be there, but its DTD is never loaded and entities are refused. */
public final class Xml {
    private Xml() {}

    /**
     * Returns the root element.
     *
     * @param file the name for messages
     * @throws AssetException if the bytes are not such XML
     */
    public static XmlElement parse(String file, byte[] bytes) {
        Limits.checkDocument(file, bytes);
        Builder builder = new Builder(file);
        try {
            reader(builder).parse(new InputSource(builder.watch(new ByteArrayInputStream(bytes))));
        } catch (SAXParseException e) {
            throw Place.of(file, e.getLineNumber(), e.getColumnNumber())
                    .error("it is not well-formed XML: " + e.getMessage(), e);
        } catch (UnsupportedEncodingException e) {
            throw Place.of(file).error("the encoding " + e.getMessage() + " is unknown; save it as UTF-8", e);
        } catch (SAXException | IOException e) {
            throw builder.here().error("it is not well-formed XML: " + e.getMessage(), e);
        }
        return builder.roots.get(0);
    }

    private static XMLReader reader(Builder builder) throws SAXException {
        XMLReader reader;
        try {
            reader = SAXParserFactory.newInstance().newSAXParser().getXMLReader();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("This Java has no XML parser.", e);
        }
        reader.setContentHandler(builder);
        reader.setErrorHandler(builder);
        reader.setEntityResolver(builder);
        reader.setFeature("http://xml.org/sax/features/external-general-entities", false);
        reader.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
        reader.setProperty("http://xml.org/sax/properties/lexical-handler", builder);
        try {
            reader.setProperty("http://xml.org/sax/properties/declaration-handler", builder);
            reader.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            // From JDK 24 these are below our own limits, and the last two count each &quot; and &amp; too.
            for (String limit : List.of("maxElementDepth", "totalEntitySizeLimit", "maxGeneralEntitySizeLimit")) {
                reader.setProperty("jdk.xml." + limit, "0");
            }
        } catch (SAXNotRecognizedException ignored) {
            // Android's parser has none of these. The resolver keeps DTDs out, and the limit on text stops expansion.
        }
        return reader;
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Open(int line, int column, String[] attributes, List<XmlElement> children, int textStart) {}

    private static final class Builder extends DefaultHandler2 {
        private final String file;
        private final List<XmlElement> roots = new ArrayList<>();
        private final Deque<Open> open = new ArrayDeque<>();
        private final StringBuilder text = new StringBuilder();
        private Locator locator = new LocatorImpl();
        private int elements;
        private long characters;
        private boolean sawDoctype;

        Builder(String file) {
            this.file = file;
        }

        Place here() {
            return Place.of(file, locator.getLineNumber(), locator.getColumnNumber());
        }

        /** Reports an end inside the DOCTYPE before the JDK's parser can, which would print a stack trace. */
        InputStream watch(InputStream bytes) {
            return new FilterInputStream(bytes) {
                @Override
                public int read(byte[] buffer, int offset, int length) throws IOException {
                    int count = super.read(buffer, offset, length);
                    if (count < 0 && sawDoctype && elements == 0) {
                        throw new IOException("it ends before its first element");
                    }
                    return count;
                }
            };
        }

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        @Override
        public void startDTD(String name, @Nullable String publicId, @Nullable String systemId) {
            sawDoctype = true;
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes given) {
            if (open.size() == Limits.DEPTH) {
                throw here().error(Limits.TOO_DEEP);
            }
            if (++elements > Limits.VALUES) {
                throw here().error(Limits.TOO_MANY);
            }
            String[] attributes = new String[given.getLength() * 2];
            for (int i = 0; i < given.getLength(); i++) {
                attributes[2 * i] = given.getQName(i);
                attributes[2 * i + 1] = given.getValue(i);
            }
            open.push(new Open(
                    locator.getLineNumber(), locator.getColumnNumber(), attributes, new ArrayList<>(), text.length()));
        }

        @Override
        public void characters(char[] chars, int start, int length) {
            characters += length;
            if (characters > Limits.DOCUMENT_SIZE) {
                throw here().error("its text is longer than the limit of " + Limits.DOCUMENT_SIZE + " characters");
            }
            text.append(chars, start, length);
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            Open done = open.pop();
            String inside = text.substring(done.textStart());
            text.setLength(done.textStart());
            if (!done.children().isEmpty() && inside.isBlank()) {
                inside = "";
            }
            List<XmlElement> siblings = open.isEmpty() ? roots : open.getFirst().children();
            siblings.add(
                    new XmlElement(file, done.line(), done.column(), name, done.attributes(), done.children(), inside));
        }

        @Override
        public InputSource resolveEntity(
                @Nullable String name, @Nullable String publicId, @Nullable String base, String systemId) {
            return new InputSource(new StringReader(""));
        }

        @Override
        public void internalEntityDecl(String name, String value) {
            throw entity(name);
        }

        @Override
        public void externalEntityDecl(String name, @Nullable String publicId, String systemId) {
            throw entity(name);
        }

        @Override
        public void skippedEntity(String name) {
            throw entity(name);
        }

        @Override
        public void attributeDecl(
                String element, String name, String type, @Nullable String mode, @Nullable String value) {
            throw here().error("its DOCTYPE declares attributes, which is not allowed; remove the declaration");
        }

        private AssetException entity(String name) {
            return here().error("it has the entity " + Place.quote(name)
                    + ", and entities are not allowed; write the text itself");
        }
    }
}
