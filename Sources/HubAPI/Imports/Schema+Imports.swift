import HubCore
import HubFormats

extension Parameter {
    /// The answers to what a table leaves open, and which of its rows are wanted.
    static let importOptions =
        [
            Parameter(name: "dryRun", schema: .boolean),
            Parameter(name: "encoding", schema: .string),
            Parameter(name: "dateOrder", schema: .choice(DateOrder.self)),
            Parameter(name: "spending", schema: .choice(ImportOptions.Spending.self)),
            Parameter(name: "decimalMark", schema: .choice(ImportOptions.DecimalMark.self)),
            Parameter(name: "currency", schema: .currency),
            Parameter(name: "kind", schema: .choice(TableKind.self)),
        ]
        + [
            "sheet": "A workbook's sheet, by its name or number.",
            "columns": "What each holds, with commas between, as a dry run lists them.",
            "column": "What single columns hold, such as `5=fee`, with commas between.",
            "marks": "What a value means, as a question's choices give it. It can be repeated.",
            "leaveOut": "Line numbers, with commas between.",
            "take": "The only lines to take, with commas between.",
            "only": "Words, with commas between. A row must have one.",
            "from": "No row before this day is taken.",
            "to": "No row after this day is taken.",
        ].sorted { $0.key < $1.key }.map { Parameter(name: $0, schema: Schema.string.noting($1)) }
}

extension Schema {
    /// Only a file that goes into one project that exists is sure to have a `projectID`.
    static func importReport(hasProject: Bool) -> Schema {
        let counts = ["todos", "ideas", "texts", "notes", "guests", "expenses", "alreadyImported"]
        let project = object(
            [Parameter(name: "name", schema: .string)] + counts.map { Parameter(name: $0, schema: .integer) })
        let choices = list(of: ["value": .string, "title": .string])
        return .object([
            Parameter(name: "format", schema: .string, isRequired: true),
            Parameter(name: "imported", schema: .integer, isRequired: true),
            Parameter(name: "projects", schema: .array(of: project), isRequired: true),
            Parameter(name: "remarks", schema: list(of: ["subject": .string, "reason": .string]), isRequired: true),
            Parameter(name: "projectID", schema: hasProject ? .id : Schema.id.orNull),
            Parameter(name: "added", schema: .integer),
            Parameter(
                name: "updated", schema: Schema.integer.noting("Expenses that it settled, changed or took away.")),
            Parameter(name: "known", schema: Schema.integer.noting("Rows that the project has already.")),
            Parameter(name: "encoding", schema: encodingReading.orNull),
            Parameter(name: "totals", schema: list(of: ["amount": .amount, "currency": .currency])),
            Parameter(name: "kind", schema: Schema.choice(TableKind.self).orNull),
            Parameter(name: "columns", schema: .array(of: .choice(ColumnRole.self))),
            Parameter(name: "skipped", schema: list(of: ["line": .integer, "reason": .string])),
            Parameter(name: "questions", schema: list(of: ["field": .string, "message": .string, "choices": choices])),
        ])
    }

    static let encodingReading = Schema.object(
        ["name", "line", "message"].map { Parameter(name: $0, schema: .string, isRequired: true) }
    ).noting("How a file that is not Unicode was read. If the line is wrong, send the file again with `encoding`.")

    private static func list(of members: KeyValuePairs<String, Schema>) -> Schema {
        .array(of: .object(members.map { Parameter(name: $0, schema: $1, isRequired: true) }))
    }
}
