package dev.pitwall.tables.layout;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.TypeNames;
import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.CellReader;
import dev.pitwall.store.data.CellWriter;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.format.CellFormat;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** A row of the catalog: one record as JSON in cell 0, and the timestamp of the commit that wrote it in cell 1. */
public final class CatalogJson {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .changeDefaultVisibility(members -> members.withIsGetterVisibility(Visibility.NONE))
            .addMixIn(SchemaObject.class, NamedByKind.class)
            .registerSubtypes(SchemaObject.class.getPermittedSubclasses())
            .addModule(new SimpleModule()
                    .addSerializer(Type.class, new TypeWriter())
                    .addDeserializer(Type.class, new TypeReader()))
            .build();

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
    private interface NamedByKind {}

    private static final class TypeWriter extends ValueSerializer<Type> {
        @Override
        public void serialize(Type type, JsonGenerator generator, SerializationContext context) {
            generator.writeString(TypeNames.spell(type));
        }
    }

    private static final class TypeReader extends ValueDeserializer<Type> {
        @Override
        public Type deserialize(JsonParser parser, DeserializationContext context) {
            return Parser.parseType(parser.getString());
        }
    }

    private CatalogJson() {}

    public static Write put(Key key, Object record) {
        CellWriter cells = new CellWriter(256);
        CellFormat.write(cells, 0, Bytes.of(MAPPER.writeValueAsBytes(record)));
        cells.addCommitTimestamp(1);
        return Write.put(key, cells.build());
    }

    public static <T> T read(Cells row, Class<T> kind) {
        CellReader cell = row.reader();
        cell.next();
        try {
            return MAPPER.readValue(cell.data(), cell.start(), cell.end() - cell.start(), kind);
        } catch (JacksonException e) {
            throw new SqlException(ErrorCode.DATA_LOSS, "A row of the catalog cannot be read", e)
                    .because(String.valueOf(e.getMessage()));
        }
    }

    public static long writtenAt(Cells row) {
        return ByteReader.longAt(row.data(), row.data().length - Long.BYTES);
    }
}
