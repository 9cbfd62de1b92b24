import HubCore

/// A JSON Schema, as OpenAPI 3.1 uses them.
struct Schema: Sendable {
    var keywords: [String: JSON]
    /// The named schemas that it refers to.
    var components: [String: JSON] = [:]

    static let string = Schema(keywords: ["type": "string"])
    static let boolean = Schema(keywords: ["type": "boolean"])
    static let integer = Schema(keywords: ["type": "integer"])
    static let id = Schema(keywords: ["type": "string", "format": "uuid"])
    static let day = Schema(keywords: ["type": "string", "format": "date"])
    static let instant = Schema(keywords: ["type": "string", "format": "date-time"])
    static let time = Schema(keywords: ["type": "string", "pattern": "^([01][0-9]|2[0-3]):[0-5][0-9]$"])
    static let title = Schema(keywords: ["type": "string", "minLength": 1]).noting(
        "At most \(Limit.titleCharacters) characters.")
    static let amount = Schema(keywords: ["type": "string", "pattern": "^-?[0-9]+(\\.[0-9]+)?$"])
    static let figure = Schema(keywords: ["type": "string", "pattern": "^[0-9]+(\\.[0-9]+)?$"])
    static let currency = Schema(keywords: ["type": "string", "pattern": "^[A-Z]{3}$"])
    static let placement = string.noting("Moves it before the record with this id, or with `end` to the end.")

    static func integer(in range: ClosedRange<Int>) -> Schema {
        Schema(keywords: ["type": "integer", "minimum": range.lowerBound.json, "maximum": range.upperBound.json])
    }

    static func choice<Value: Choice>(_: Value.Type) -> Schema {
        Schema(keywords: ["type": "string", "enum": .array(Value.allCases.map { .string($0.rawValue) })])
    }

    static func array(of item: Schema) -> Schema {
        Schema(keywords: ["type": "array", "items": item.json], components: item.components)
    }

    static func either(_ first: Schema, _ second: Schema) -> Schema {
        Schema(
            keywords: ["anyOf": [first.json, second.json]],
            components: first.components.merging(second.components) { $1 })
    }

    static func object(_ fields: [Field]) -> Schema {
        let properties = Dictionary(uniqueKeysWithValues: fields.map { ($0.name, $0.schema.json) })
        return Schema(
            keywords: [
                "type": "object", "properties": .object(properties),
                "required": fields.filter(\.isRequired).map(\.name).json,
            ],
            components: fields.reduce(into: [:]) { $0.merge($1.schema.components) { $1 } })
    }

    static func page(of item: Schema, with others: [Field] = []) -> Schema {
        object(
            [
                Field(name: "items", schema: array(of: item), isRequired: true),
                Field(name: "next", schema: string.orNull, isRequired: true),
            ] + others)
    }

    var json: JSON { .object(keywords) }
    var orNull: Schema { .either(self, Schema(keywords: ["type": "null"])) }

    func noting(_ description: String) -> Schema {
        Schema(keywords: keywords.merging(["description": .string(description)]) { $1 }, components: components)
    }

    func named(_ name: String) -> Schema {
        Schema(keywords: ["$ref": "#/components/schemas/\(name)"], components: components.merging([name: json]) { $1 })
    }
}
