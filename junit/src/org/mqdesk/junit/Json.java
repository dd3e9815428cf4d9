package org.mqdesk.junit;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the compact JSON that mqdesk-cmd prints, since the jar may depend on nothing but JUnit. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static Map<String, Object> parseObject(String line) {
        return new Json(line).object();
    }

    private Object value() {
        switch (text.charAt(at)) {
            case '{': return object();
            case '[': return list();
            case '"': return string();
            default:
                int start = at;
                while (",]}".indexOf(text.charAt(at)) < 0) at++;
                String word = text.substring(start, at);
                if (word.equals("null")) return null;
                return word.equals("true") || word.equals("false") ? Boolean.valueOf(word) : new BigDecimal(word);
        }
    }

    private Map<String, Object> object() {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (at++; !skips('}'); skips(',')) {
            String name = string();
            skips(':');
            fields.put(name, value());
        }
        return fields;
    }

    private List<Object> list() {
        List<Object> values = new ArrayList<>();
        for (at++; !skips(']'); skips(',')) values.add(value());
        return values;
    }

    private String string() {
        StringBuilder read = new StringBuilder();
        for (at++; !skips('"'); ) {
            if (!skips('\\')) {
                read.append(text.charAt(at++));
            } else if (skips('u')) {
                read.append((char) Integer.parseInt(text.substring(at, at + 4), 16));
                at += 4;
            } else {
                read.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++))));
            }
        }
        return read.toString();
    }

    private boolean skips(char expected) {
        boolean isThere = text.charAt(at) == expected;
        if (isThere) at++;
        return isThere;
    }
}
