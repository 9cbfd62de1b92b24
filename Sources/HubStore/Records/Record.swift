import Foundation
import HubCore
import HubSQL

public typealias Columns = KeyValuePairs<String, any SQLConvertible>

/// A value that is one row of a table. Every write is built from `columns`, so no query lists them.
public protocol Record: RowDecodable, Identifiable where ID == Identifier<Self> {
    static var recordKind: RecordKind { get }
    var columns: Columns { get }
}

/// A record of any kind.
public struct RecordKey: Hashable, Sendable {
    public let kind: RecordKind
    public let id: String

    public init<Kind: Record>(_ id: Identifier<Kind>) { self.init(Kind.recordKind, id.text) }

    init(_ kind: RecordKind, _ id: String) {
        self.kind = kind
        self.id = id
    }

    /// Nil if the record is of another kind.
    func typedID<Kind: Record>() -> Identifier<Kind>? { kind == Kind.recordKind ? Identifier(stored: id) : nil }
}

extension Record where Self: Described {
    public init(row: Row) throws { self = try Self.described(in: row) }

    public var columns: Columns { describedColumns }

    static func described(in row: Row) throws -> Self {
        try recordDescription.record(from: row.withheld.isEmpty ? StoredRow(row) : recordKind.withoutMoney(row))
    }

    var describedColumns: Columns {
        let pairs: [(String, any SQLConvertible)] = Self.recordDescription.storedValues(of: self).map {
            ($0.column, SQLValue($0.value))
        }
        // `KeyValuePairs` can be made only from a literal. It is frozen, and is such an array and nothing else.
        return unsafeBitCast(pairs, to: Columns.self)
    }

    /// All that it is read from, with something shorter in place of its text.
    static func columns(replacingBodyWith body: SQL) -> SQL {
        SQL(
            joining: recordDescription.columns.map {
                $0.name == "body" ? "\(body) AS body" : "\(recordKind.table).\(SQL(name: $0.name))"
            })
    }
}

/// What the store asks of a kind of record beyond its description. A plain kind takes every default.
protocol DescribedRecord: Record, Described {
    /// The words by which people know it, if it has any.
    var listedName: String? { get }
    /// Nil for one that search should pass over.
    func searchText(in workspace: Workspace) throws -> SearchText?
    /// Makes it obey the rules again after Undo, a restore or an import, since its surroundings may have changed.
    func settle(in workspace: Workspace) throws
}

extension DescribedRecord {
    var listedName: String? {
        Self.recordDescription.fields.first { $0.columns.first?.role == .title }?.json?(self).string
    }

    func searchText(in workspace: Workspace) throws -> SearchText? { describedText }

    func settle(in workspace: Workspace) throws {}

    /// Its searched fields, under its name.
    var describedText: SearchText? {
        let description = Self.recordDescription
        return listedName.map { name in
            SearchText(
                title: name,
                details: description.texts(of: self, searchedAs: .body)
                    + description.texts(of: self, searchedAs: .prose).map(Prose.plain),
                day: try? description.texts(of: self, searchedAs: .day).first.map(Day.init),
                stamps: description.stamps?(self) ?? Stamps())
        }
    }

    /// Its searched fields, for the entry of the record that holds it.
    var wordsForHolder: [String] { [.title, .body].flatMap { Self.recordDescription.texts(of: self, searchedAs: $0) } }
}
