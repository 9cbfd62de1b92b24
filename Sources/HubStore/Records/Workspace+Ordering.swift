import HubCore
import HubSQL

extension Workspace {
    /// Positions leave room between them, so that a move usually changes one record.
    private static let gap = 1 << 20

    /// The position for a place among the records of `kind` that match `siblings`.
    /// It is before the record `successor`, or at the end if that is nil or no longer among them.
    func position(before successor: String?, among kind: RecordKind, where siblings: SQL) throws -> Int {
        let positions: SQL = "FROM \(kind.table) WHERE \(siblings)"
        guard let successor, let next: Int = try sql.value("SELECT position \(positions) AND id = \(successor)") else {
            return try (sql.value("SELECT max(position) \(positions)") ?? 0) + Self.gap
        }
        let previous: Int? = try sql.value(
            "SELECT max(position) \(positions) AND position <= \(next) AND id != \(successor)")
        guard let previous else { return next - Self.gap }
        if next - previous > 1 { return previous + (next - previous) / 2 }
        let ids: [String] = try sql.column("SELECT id \(positions) ORDER BY position, rowid")
        for (index, id) in ids.enumerated() { try update(RecordKey(kind, id), ["position": index * Self.gap]) }
        return try position(before: successor, among: kind, where: siblings)
    }

    func position<Kind: Record>(_ placement: Placement<Kind>?, where siblings: SQL) throws -> Int {
        try position(before: placement?.successor?.text, among: Kind.recordKind, where: siblings)
    }
}

extension Placement {
    var successor: Identifier<Owner>? {
        if case .before(let id) = self { id } else { nil }
    }
}
