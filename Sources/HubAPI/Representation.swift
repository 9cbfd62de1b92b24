import HubCore
import HubStore

/// One field of a record, as the API reads and writes it.
struct Property<Subject>: Sendable {
    enum Use {
        case readOnly, writable
        /// Writable, and needed to make a record.
        case required
    }

    let name: String
    let use: Use
    var schema: Schema
    /// What may be sent, where that is more than what is answered.
    var inputSchema: Schema?
    /// Nil for a field that can only be written.
    let read: (@Sendable (Subject) -> JSON)?

    func noting(_ description: String) -> Property {
        Property(name: name, use: use, schema: schema.noting(description), inputSchema: inputSchema, read: read)
    }

    func accepting(_ input: Schema) -> Property {
        Property(name: name, use: use, schema: schema, inputSchema: input, read: read)
    }
}

extension Property {
    init<Value: JSONValue>(_ name: String, _ use: Use = .writable, _ value: @escaping @Sendable (Subject) -> Value) {
        self.init(name: name, use: use, schema: Value.schema, read: { value($0).json })
    }

    static var placement: Property { Property(name: "before", use: .writable, schema: .placement, read: nil) }

    static func stamps(_ stamps: @escaping @Sendable (Subject) -> Stamps) -> [Property] {
        [
            Property("createdAt", .readOnly) { stamps($0).created },
            Property("modifiedAt", .readOnly) { stamps($0).modified },
            Property("deletedAt", .readOnly) { stamps($0).deleted }.noting("Set while it is in the trash."),
        ]
    }
}

/// How one kind of thing looks in JSON. Answers, their schemas and the fields that are accepted all come from here.
struct Representation<Subject>: Sendable {
    let name: String
    let properties: [Property<Subject>]

    init(_ name: String, _ properties: [Property<Subject>]...) {
        self.name = name
        self.properties = properties.flatMap { $0 }
    }

    var schema: Schema {
        Schema.object(
            properties.filter { $0.read != nil }.map { Field(name: $0.name, schema: $0.schema, isRequired: true) }
        ).named(name)
    }

    func json(_ subject: Subject) -> JSON {
        .object(properties.reduce(into: [:]) { $0[$1.name] = $1.read?(subject) })
    }

    func page(_ subjects: [Subject], next: Int?) -> JSON {
        ["items": .array(subjects.map(json)), "next": next.map(String.init).json]
    }

    /// The body of a request that makes such a thing, or changes one.
    func input(isNew: Bool) -> Endpoint.Input {
        let fields = fields(isNew: isNew)
        return .body(fields, ignored: Set(properties.map(\.name)).subtracting(fields.map(\.name)))
    }

    func fields(isNew: Bool) -> [Field] {
        properties.filter { $0.use != .readOnly || (isNew && $0.name == "id") }.map {
            Field(name: $0.name, schema: $0.inputSchema ?? $0.schema, isRequired: isNew && $0.use == .required)
        }
    }

    /// A read-only list of such things, as a part of something else.
    func list<Whole>(named name: String, _ items: @escaping @Sendable (Whole) -> [Subject]) -> Property<Whole> {
        Property(name: name, use: .readOnly, schema: .array(of: schema)) { .array(items($0).map(json)) }
    }
}
