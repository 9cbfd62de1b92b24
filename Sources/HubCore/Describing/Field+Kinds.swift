import Foundation

/// The ways in which a field can be held. A column is named after its field, unless it says otherwise.
extension Field {
    package init<Value: FieldType>(_ name: String, _ path: FieldPath<Record, Value>, column: String? = nil) {
        let column = column ?? name.snakeCased
        self.init(name: name, path: path, columns: [Column(column, Value.self)])
        use = .writable
        schema = Value.schema
        load = { record, row in record[keyPath: path] = try row[column] }
        set = { record, stored in record[keyPath: path] = try Value(stored, in: column) }
        store = { [$0[keyPath: path].storedValue] }
        json = { $0[keyPath: path].json }
        read = { input, all in NewValue(value: try Value(input: all.notation.plain(input, for: Value.self))) }
        apply = { change, record in
            if let change = change as? NewValue<Value> { record[keyPath: path] = change.value }
        }
    }

    /// A whole number, which may be optional.
    package init<Value: WholeNumber>(
        _ name: String, _ path: FieldPath<Record, Value>, in range: ClosedRange<Int>, column: String? = nil
    ) {
        self.init(name, path, column: column)
        columns = [Column(columns[0].name, in: range)]
        limit(to: range, Value.self)
    }

    /// Text of several paragraphs. `NAME.base` may hold the text that an edit started from, and the edit is then merged.
    package static func text(_ name: String, _ path: FieldPath<Record, String>) -> Self {
        var field = Field(name, path)
        field.read = { _, all in try all.text(name).map(NewValue.init) }
        field.apply = { change, record in
            if let change = change as? NewValue<TextEdit> {
                record[keyPath: path] = change.value.applied(to: record[keyPath: path])
            }
        }
        return field
    }

    /// A sum that is never negative, or none. What is typed means nothing without a currency, so a rule applies it.
    package static func money(
        _ name: String, _ path: FieldPath<Record, Money?>, column: String? = nil, currencyColumn: String? = nil
    ) -> Self {
        let column = column ?? name.snakeCased
        let amount = Column(column) { (stored: StoredValue) in
            // No figure is better than one that was cut to fit.
            guard let units = Int?(storedValue: stored) else { throw Refusal(.wrongType(expected: "integer")) }
            return units.flatMap { (0...Limit.minorUnits).contains($0) ? $0 : nil }.storedValue
        }
        let currency = currencyColumn.map { Column($0, Currency?.self) }
        var field = Field(name: name, path: path, columns: [amount, currency].compactMap { $0 })
        field.use = .writable
        field.schema = Money?.schema
        field.load = { record, row in
            record[keyPath: path] = try (row[column] as Int?).map { Money($0, try row[currencyColumn ?? "currency"]) }
        }
        field.store = { record in
            let money = record[keyPath: path]
            return [(money?.minorUnits).storedValue] + (currency == nil ? [] : [(money?.currency).storedValue])
        }
        field.json = { $0[keyPath: path].json }
        field.read = { _, all in try all.amount(name).map(NewValue.init) }
        return field
    }

    /// A picture is sent as a file. The field says whether there is one, and false removes it.
    package static func picture(_ name: String, _ path: FieldPath<Record, UploadHash?>, column: String) -> Self {
        var field = Field(name, path, column: column).noting("Send false to remove it.")
        field.schema = .boolean
        field.json = { .bool($0[keyPath: path] != nil) }
        field.read = { input, _ in try input.bool() ? nil : NewValue<UploadHash?>(value: nil) }
        return field
    }

    /// A value that comes and goes with the record, but is stored beside it.
    package static func beside<Value: FieldType>(_ name: String, _: Value.Type) -> Self {
        var field = Field(name: name, path: nil, columns: [])
        field.use = .writable
        field.schema = Value.schema
        field.read = { input, all in NewValue(value: try Value(input: all.notation.plain(input, for: Value.self))) }
        return field
    }

    package static func beside<Value: WholeNumber>(_ name: String, _: Value.Type, in range: ClosedRange<Int>) -> Self {
        var field = beside(name, Value.self)
        field.limit(to: range, Value.self)
        return field
    }

    /// A column that is only there to be queried.
    package static func derived<Value: FieldType>(_ column: String, _ value: @escaping @Sendable (Record) -> Value)
        -> Self
    {
        var derived = Column(column, mend: { $0 })
        derived.isDerived = true
        var field = Field(name: column, path: nil, columns: [derived])
        field.store = { [value($0).storedValue] }
        return field
    }

    /// A value that is stored in a way of its own.
    package static func stored(
        in columns: Column..., load: @escaping @Sendable (inout Record, StoredRow) throws -> Void,
        store: @escaping @Sendable (Record) -> [StoredValue]
    ) -> Self {
        var field = Field(name: columns[0].name, path: nil, columns: columns)
        field.load = load
        field.store = store
        return field
    }

    /// A record's place in its list. A request names the record that it goes before.
    package static func position(_ path: FieldPath<Record, Int>) -> Self {
        Field("position", path, in: -(1 << 52)...(1 << 52)).readOnly()
    }

    /// It rises with each change of a text. A request sends the one that its edit started from.
    package static func version(_ path: FieldPath<Record, Int>) -> Self {
        Field("version", path, in: 1...Int(Int32.max)).ruled().keptByStore()
            .noting("Send the one that an edit of `body` started from, and it is merged with later edits.")
    }

    /// The account's own reminder of the record.
    package static var reminder: Self {
        beside(Reminder.fieldName, Int?.self, in: Reminder.leads).personal().noting(
            "This account's own reminder. Null for none.")
    }

    private mutating func limit<Value: WholeNumber>(to range: ClosedRange<Int>, _: Value.Type) {
        schema = Value.blank == nil ? .integer(in: range) : Schema.integer(in: range).orNull
        read = { input, all in
            let plain = try all.notation.plain(input, for: Value.self)
            guard let value = try? Value(input: plain), value.number.map(range.contains) ?? true else {
                throw Refusal(.notInRange(range))
            }
            return NewValue(value: value)
        }
    }
}

/// `Int`, or an optional one.
package protocol WholeNumber: FieldType {
    var number: Int? { get }
}

extension Int: WholeNumber {
    package var number: Int? { self }
}

extension Int?: WholeNumber {
    package var number: Int? { self }
}

extension String {
    /// "projectID" gives "project_id".
    fileprivate var snakeCased: String { replacing(/([a-z])([A-Z])/) { "\($0.1)_\($0.2)" }.lowercased() }
}
