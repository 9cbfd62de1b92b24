import Foundation
import HubCore
import HubSQL

/// The only code that writes to the tables of records. Whatever passes through here is logged and can be undone.
extension Workspace {
    typealias Values = [(name: String, value: SQLValue)]

    /// Adds a record and answers with it as stored. An id that is in use is refused.
    @discardableResult
    func insert<Kind: Record>(_ record: Kind) throws -> Kind {
        let key = RecordKey(record.id)
        guard try !sql.exists("SELECT 1 FROM \(key.kind.table) WHERE id = \(key.id)") else {
            throw Refusal(.identifierInUse, field: "id")
        }
        let stamps: Columns = ["id": record.id, "created_at": madeAt, "modified_at": now]
        try insert(key, values: stamps.values + record.columns.values)
        return try load(record.id)
    }

    /// For imports, which add many records with new ids: it does what `insert` does, and reads nothing back.
    func insertFresh<Kind: Record>(_ record: Kind, in project: Project.ID, foundBy text: SearchText) throws {
        let key = RecordKey(record.id)
        let stamps: Columns = ["id": record.id, "created_at": now, "modified_at": now]
        try sql.insert(stamps.values + record.columns.values, into: key.kind.table)
        try log([Change(key, .insert)], for: Audience(project: project))
        touched.remove(key)
        try search.index(key, in: project, by: text, isNew: true)
    }

    /// Adds a row that has no type of its own.
    func insertPart(_ kind: RecordKind, _ columns: Columns) throws {
        let key = RecordKey(kind, Identifier<RecordKey>().text)
        let stamps: Columns = ["id": key.id, "created_at": madeAt, "modified_at": now]
        try insert(key, values: stamps.values + columns.values)
    }

    func insert(_ key: RecordKey, values: Values) throws {
        try requireVisible(new: key, values)
        try sql.insert(values, into: key.kind.table)
        try log([Change(key, .insert)] + touchOfParent(of: key), for: audience(of: key))
    }

    /// Writes the columns that differ from those stored, and answers with the record as it then is.
    @discardableResult
    func save<Kind: Record>(_ record: Kind) throws -> Kind {
        try update(RecordKey(record.id), values: record.columns.values)
        return try load(record.id)
    }

    func update(_ key: RecordKey, _ columns: Columns) throws { try update(key, values: columns.values) }

    func update(_ key: RecordKey, values: Values) throws {
        let stored = Dictionary(uniqueKeysWithValues: try storedValues(of: key).orMissing())
        let changed = try withoutHiddenMoney(values, of: key).filter { stored[$0.name] != $0.value }
        guard !changed.isEmpty else { return }
        let before = try audience(of: key)
        let assignments = SQL(joining: changed.map { "\(SQL(name: $0.name)) = \($0.value)" })
        try sql.run("UPDATE \(key.kind.table) SET \(assignments), modified_at = \(now) WHERE id = \(key.id)")
        let after = try audience(of: key)
        if before != after { try log([Change(key, .leave)], for: before) }
        let fields = changed.map { Change(key, field: $0.name, from: stored[$0.name] ?? .null, to: $0.value) }
        try log(fields + touchOfParent(of: key), for: after)
    }

    /// Removes a record of a kind that has no trash. The log keeps its values.
    func erase(_ key: RecordKey) throws {
        guard let values = try storedValues(of: key) else { return }
        let fields = values.map { Change(key, .erase, field: $0.name, old: $0.value) }
        try log(fields + touchOfParent(of: key), for: audience(of: key))
        try sql.run("DELETE FROM \(key.kind.table) WHERE id = \(key.id)")
    }

    private func touchOfParent(of key: RecordKey) throws -> [Change] {
        try key.kind.isPart ? parent(of: key).map { [Change($0, .touch)] } ?? [] : []
    }

    func storedValues(of key: RecordKey) throws -> Values? {
        try sql.all("SELECT * FROM \(key.kind.table) WHERE id = \(key.id)", \.values).first
    }
}

extension Connection {
    func insert(_ values: Workspace.Values, into table: SQL) throws {
        try run(SQL(inserting: values, into: table))
    }
}

extension Columns {
    var values: Workspace.Values { map { ($0.key, $0.value.sqlValue) } }
}
