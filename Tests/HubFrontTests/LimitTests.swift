import HubCore
import HubServices
import TestSupport
import Testing

@testable import HubAPI
@testable import HubStore
@testable import HubWeb

/// These walk the descriptions, so a new field or kind is tested without being listed.
struct LimitTests {
    let fronts: Fronts
    let ana: Fronts.Person
    let ids: [String: String]

    init() throws {
        fronts = try Fronts()
        ana = try fronts.addPerson("Ana")
        ids = try fronts.furnish(ana, word: "Mine")
    }

    @Test func `the descriptions have every column, and the tests make one of every kind`() throws {
        try fronts.hub.store.read(as: ana.account) { workspace in
            for table in ExportedTable.all {
                let stored: [String] = try workspace.sql.column("SELECT name FROM pragma_table_info(\(table.name))")
                let described = table.table.columns.map(\.name)
                #expect(
                    Set(stored).symmetricDifference(described).subtracting(table.kind == nil ? ["id"] : []) == [],
                    "\(table.name)")
                #expect(try rows(of: table, in: workspace).isEmpty == false, "\(table.name)")
            }
        }
    }

    @Test func `forms and JSON refuse a value beyond a field's limits, by its name`() throws {
        var random = Seeded(13)
        var tried = 0
        for kind in RecordKind.allCases {
            let path =
                [.account: nil, .journal: "/journal/:day", .entry: nil][kind] ?? "\(kind.address)/:\(kind.rawValue)"
            let wanted =
                kind == .account
                ? ["PATCH /api/v1/account", "POST /settings"] : path.map { ["PATCH /api/v1\($0)", "POST \($0)"] } ?? []
            for route in fronts.routes where wanted.contains("\(route.method) \(route.pattern)") {
                for field in fields(of: kind) where field.isWritable {
                    for value in beyond(field, using: &random) {
                        let sent = [field.name: try value.string ?? value.text]
                        let answer = try fronts.send(route, with: ids, fields: sent, as: ana.askingForJSON)
                        let named = try JSON(parsing: Array(answer.text.utf8))["error"]?["field"]
                        #expect(answer.status == 422 && named == .string(field.name), "\(route) \(field.name)")
                        tried += 1
                    }
                }
            }
        }
        #expect(tried > 250)
    }

    @Test func `an export's value beyond a field's limits is mended or refused, by table, line and column`() throws {
        var random = Seeded(14)
        let exported = try fronts.hub.store.read(as: ana.account) { workspace in
            Dictionary(uniqueKeysWithValues: try ExportedTable.all.map { ($0.name, try rows(of: $0, in: workspace)) })
        }
        let ben = try fronts.addPerson("Ben").account
        var outcomes: [Bool] = []
        for table in ExportedTable.all {
            for field in (table.kind.map(fields) ?? []) + Self.untyped[table.name, default: []] {
                guard let column = field.column else { continue }
                for value in beyond(field, using: &random, isStored: true) {
                    var lines = try #require(exported[table.name])
                    let line = lines.count
                    lines[line - 1] = .object(lines[line - 1].members.merging([column: value]) { _, new in new })
                    do {
                        let mended = try table.mendings(in: lines[line - 1], line: line)
                        #expect(
                            mended.contains { $0.column == column && $0.place == .line(line) },
                            "\(table.name) \(column) \(value)")
                        let stored = try importing(
                            exported.merging([table.name: lines]) { _, new in new }, into: ben, andReading: table)
                        #expect(!stored.contains { $0[column] == value }, "\(table.name) \(column)")
                        outcomes.append(true)
                    } catch let refusal as Refusal {
                        #expect(refusal.cause == .badRow(table: table.name, line: line, column: column))
                        outcomes.append(false)
                    }
                }
            }
        }
        #expect(outcomes.count { $0 } > 80 && outcomes.count { !$0 } > 80)
    }

    private struct Limits {
        let name: String
        let column: String?
        let schema: JSON
        var role = Column.Role.plain
        var isWritable = false
    }

    /// What forms allow in the tables that have no description.
    private static let untyped: [String: [Limits]] = [
        "reminders": [Limits(name: "", column: "minutes_before", schema: Schema.integer(in: -1...40_320).json)],
        "subtask_ticks": [Limits(name: "", column: "day", schema: Schema.day.json)],
        "note_links": [Limits(name: "", column: "target_kind", schema: RecordKind.schema.json)],
        "imported": [Limits(name: "", column: "kind", schema: RecordKind.schema.json)],
        "words_written": [Limits(name: "", column: "day", schema: Schema.day.json)],
        "text_versions": [Limits(name: "", column: "replaced_at", schema: Schema.instant.json)],
    ]

    private func fields(of kind: RecordKind) -> [Limits] {
        func fields<Kind: DescribedRecord>(of _: Kind.Type) -> [Limits] {
            Kind.recordDescription.fields.filter { $0.json != nil || $0.columns.isEmpty }.map { field in
                Limits(
                    name: field.name, column: field.columns.first?.name,
                    schema: field.schema.json.items("anyOf").first ?? field.schema.json,
                    role: field.columns.first?.role ?? .plain,
                    isWritable: field.use == .writable || field.use == .required)
            }
        }
        guard let type = kind.traits.type else { return [] }
        return fields(of: type)
    }

    /// Values that the field's own schema, or the stated limits, rule out.
    private func beyond(_ field: Limits, using random: inout Seeded, isStored: Bool = false) -> [JSON] {
        let schema = field.schema
        let far = random.number(1...1_000_000)
        if let least = try? Int(input: schema["minimum"] ?? .null),
            let most = try? Int(input: schema["maximum"] ?? .null)
        {
            return [(least - 1).json, (most + 1).json, (least - far).json, "many"]
        }
        switch (field.role, schema["format"]?.string ?? schema["pattern"]?.string ?? schema["type"]?.string) {
        case (.title, _):
            return [.string(String(repeating: random.pick(["a", "я", "字"]), count: 500 + random.number(1...400)))]
        case (.longText, _): return [.string(String(repeating: "a", count: Limit.textBytes + far))]
        case (.record, _), (.account, _), (.upload, _): return isStored ? [true] : ["nobody"]
        case (_, "boolean"): return [(1 + far).json, "perhaps"]
        case (_, "date"): return ["2027-02-30", .string("2027-\(random.number(13...99))-01")]
        case (_, "date-time"): return [(-far).json, (9_000_000_000_000_000 - far).json]
        case (_, Schema.amount.json["pattern"]?.string):
            return [(Limit.minorUnits + far).json] + (field.name == "unitPrice" && !isStored ? [] : [(-far).json])
        case (_, Schema.figure.json["pattern"]?.string):
            // A cost per guest is stored with a quantity of nothing while nobody is expected.
            return (isStored && field.name == "quantity" ? [] : ["0"]) + [.string("-\(far)"), "1.00001"]
        default: return [.string(String(repeating: "?", count: 9_000 + random.number(0...99)))]
        }
    }

    private func rows(of table: ExportedTable, in workspace: Workspace) throws -> [JSON] {
        var rows: [JSON] = []
        for project in try workspace.exportedProjects(nil) {
            try workspace.export(table, of: project.id) { rows.append($0) }
        }
        return rows
    }

    private func importing(_ tables: [String: [JSON]], into account: Account, andReading table: ExportedTable) throws
        -> [JSON]
    {
        try fronts.hub.store.write(as: account) { workspace in
            try workspace.rehearse {
                let records = ExportedTable.all.flatMap { table in
                    tables[table.name, default: []].compactMap { $0["id"]?.string }.map { (table: table, id: $0) }
                }
                let owner: JSON = ["id": ana.account.id.json]
                let reader = try ExportReader(workspace, account: owner, uploads: [], records: records) { _ in
                    Todo.ID().text
                }
                _ = try reader.apply(
                    rows: { table, take in try tables[table.name, default: []].forEach(take) }, progress: {})
                return try rows(of: table, in: workspace)
            }
        }
    }
}

extension Fronts.Person {
    fileprivate var askingForJSON: Self {
        Self(account: account, headers: headers.merging(["accept": "application/json"]) { own, _ in own })
    }
}
