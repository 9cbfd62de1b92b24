package typealias FieldPath<Record, Value> = WritableKeyPath<Record, Value> & Sendable

/// One field of a kind of record. Its type does most of the work, so this holds only what is particular.
package struct Field<Record: Sendable>: Sendable {
    package enum Use: Sendable {
        case writable, readOnly
        /// Writable, and needed to make a record.
        case required
        /// It is stored, but forms and the API do not know it.
        case hidden
    }

    package enum SearchRole: Sendable {
        case title, body
        /// Markdown, which is searched without its marks.
        case prose
        /// The day under which the record is filed.
        case day
    }

    /// As forms and the API spell it.
    package let name: String
    package let path: (PartialKeyPath<Record> & Sendable)?
    package internal(set) var columns: [Column]
    package internal(set) var schema = Schema.string
    package internal(set) var use = Use.hidden
    package private(set) var note: String?
    package private(set) var searchRole: SearchRole?
    /// It is each account's own, so a viewer may change it.
    package private(set) var isPersonal = false
    /// The store sets it, so saving a record leaves it alone.
    package private(set) var isKeptByStore = false

    typealias Loader = @Sendable (inout Record, StoredRow) throws -> Void

    var load: Loader = { _, _ in }
    /// The same for a field of one column, whose value has been read.
    var set: (@Sendable (inout Record, StoredValue) throws -> Void)?
    /// One value for each column.
    var store: @Sendable (Record) -> [StoredValue] = { _ in [] }
    /// Nil for a field that is not in the record itself.
    package internal(set) var json: (@Sendable (Record) -> JSON)?
    /// What a request asks of it, or nil for no change. It is called only if the request names the field.
    var read: @Sendable (_ input: JSON, _ all: Fields) throws -> (any AnyChange)? = { _, _ in nil }
    /// Nil where a rule makes the change.
    var apply: (@Sendable (any AnyChange, inout Record) -> Void)?

    init(name: String, path: (PartialKeyPath<Record> & Sendable)?, columns: [Column]) {
        self.name = name
        self.path = path
        self.columns = columns
    }

    /// Most of a row's columns hold nothing, as the blank record does already, and are passed over.
    func loader(startingFrom blank: Record) -> Loader {
        guard let set, let column = columns.first?.name, let unset = store(blank).first,
            [.null, .integer(0)].contains(unset)
        else { return load }
        return { record, row in
            let stored = try row.value(column)
            if stored != unset { try set(&record, stored) }
        }
    }

    /// A form may set it, and no rule has a say.
    package var isPlain: Bool { (use == .writable || use == .required) && apply != nil && json != nil }

    /// As a form holds it.
    package func formValue(of record: Record) -> String {
        switch json?(record) {
        case .string(let text): text
        case .number(let number): number.description
        case .bool(let isOn): String(isOn)
        default: ""
        }
    }

    package func required() -> Self { changing { $0.use = .required } }

    package func readOnly() -> Self { changing { $0.use = .readOnly } }

    package func hidden() -> Self { changing { $0.use = .hidden } }

    package func keptByStore() -> Self { changing { $0.isKeptByStore = true } }

    package func personal() -> Self { changing { $0.isPersonal = true } }

    package func searched(as role: SearchRole) -> Self { changing { $0.searchRole = role } }

    /// For the API's description of itself.
    package func noting(_ note: String) -> Self { changing { $0.note = note } }

    /// It is read and checked like any other, but a rule that joins several fields makes the change.
    package func ruled() -> Self { changing { $0.apply = nil } }

    /// A blank is the same as leaving it out.
    package func ignoringBlank() -> Self {
        changing { $0.read = { [read] input, all in input.isBlank ? nil : try read(input, all) } }
    }

    /// A blank is refused, although the type has room for one.
    package func neverBlank() -> Self {
        changing { field in
            field.read = { [read] input, all in
                guard !input.isBlank else { throw Refusal(.blank) }
                return try read(input, all)
            }
        }
    }

    package func whenBlank(_ substitute: JSON) -> Self {
        changing { $0.read = { [read] input, all in try read(input.isBlank ? substitute : input, all) } }
    }

    private func changing(_ change: (inout Self) -> Void) -> Self {
        var changed = self
        change(&changed)
        return changed
    }
}

/// The new value for one field.
protocol AnyChange: Sendable {}

struct NewValue<Value: Sendable>: AnyChange {
    let value: Value
}
