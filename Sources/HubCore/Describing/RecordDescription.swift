/// A kind of record that lists its fields. Its rows, its edits, its JSON and its limits all come from that list.
public protocol Described: Identifiable, Sendable where ID == Identifier<Self> {
    static var recordDescription: RecordDescription<Self> { get }
}

public struct RecordDescription<Record: Sendable>: Sendable {
    package let table: String
    /// A record with every field at its default. Those that have none hold a stand-in.
    package let blank: Record
    package let fields: [Field<Record>]
    /// Nil for a record that does not show its stamps.
    package let stamps: (@Sendable (Record) -> Stamps)?
    private let loaders: [Field<Record>.Loader]
    private let searched: [Field<Record>]

    package init(
        _ table: String, id: FieldPath<Record, Identifier<Record>>, blank: Record,
        @FieldList<Record> fields: () -> [Field<Record>]
    ) {
        self.table = table
        self.blank = blank
        self.fields = [Field("id", id).readOnly().keptByStore()] + fields()
        stamps = nil
        loaders = self.fields.map { $0.loader(startingFrom: blank) }
        searched = self.fields.filter { $0.searchRole != nil }
    }

    package init(
        _ table: String, id: FieldPath<Record, Identifier<Record>>, stamps: FieldPath<Record, Stamps>, blank: Record,
        @FieldList<Record> fields: () -> [Field<Record>]
    ) {
        self.table = table
        self.blank = blank
        self.fields = Self(table, id: id, blank: blank, fields: fields).fields + Self.fields(of: stamps)
        self.stamps = { $0[keyPath: stamps] }
        loaders = self.fields.map { $0.loader(startingFrom: blank) }
        searched = self.fields.filter { $0.searchRole != nil }
    }

    package var columns: [Column] { fields.flatMap(\.columns) }

    package func record(from row: StoredRow) throws -> Record {
        var record = blank
        for load in loaders { try load(&record, row) }
        return record
    }

    /// What saving the record writes.
    package func storedValues(of record: Record) -> [(column: String, value: StoredValue)] {
        fields.filter { !$0.isKeptByStore }.flatMap { field in
            zip(field.columns, field.store(record)).map { (column: $0.name, value: $1) }
        }
    }

    /// The record's texts that have this part in search.
    package func texts(of record: Record, searchedAs role: Field<Record>.SearchRole) -> [String] {
        searched.compactMap { $0.searchRole == role ? $0.json?(record).string : nil }
    }

    private static func fields(of stamps: FieldPath<Record, Stamps>) -> [Field<Record>] {
        func stamp<Value: FieldType>(_ name: String, _ part: FieldPath<Stamps, Value>) -> Field<Record> {
            var field = Field<Record>(name: name, path: nil, columns: Field<Stamps>(name, part).columns)
            let column = field.columns[0].name
            field.schema = Value.schema
            field.load = { record, row in record[keyPath: stamps][keyPath: part] = try row[column] }
            field.json = { $0[keyPath: stamps][keyPath: part].json }
            return field.readOnly().keptByStore()
        }
        return [
            stamp("createdAt", \.created),
            stamp("modifiedAt", \.modified),
            stamp("deletedAt", \.deleted).noting("Set while it is in the trash."),
        ]
    }
}

@resultBuilder
package enum FieldList<Record: Sendable> {
    package static func buildExpression(_ field: Field<Record>) -> [Field<Record>] { [field] }
    package static func buildBlock(_ parts: [Field<Record>]...) -> [Field<Record>] { parts.flatMap { $0 } }
    package static func buildArray(_ parts: [[Field<Record>]]) -> [Field<Record>] { parts.flatMap { $0 } }
}
