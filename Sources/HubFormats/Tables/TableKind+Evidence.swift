import HubCore

extension TableKind {
    /// The likeliest kind, and whether the table bears it out and no other.
    static func judged(of table: Table) -> (kind: TableKind, isProven: Bool) {
        let columns = table.columns
        let isNamed = { (kind: TableKind) in columns.contains { Headings.names(kind, $0.heading) } }
        let claims = { (kind: TableKind, roles: [ColumnRole]) in
            columns.contains { Headings.claims(of: $0.heading, in: kind).contains { roles.contains($0.role) } }
        }
        let hasCost = columns.contains { column in
            let role = Headings.claims(of: column.heading, in: .expenses).first?.role
            return column.content == .figures && role?.isCost == true
                && (column.looksLikeMoney || SearchWord.indexText(column.heading) != "value")
        }
        let hasMoney = hasCost || columns.contains { $0.looksLikeMoney || $0.content == .currencies }
        let hasLinks = columns.contains { $0.content == .links && $0.isFilled.count { $0 } * 2 > $0.isFilled.count }

        if isNamed(.habits) && columns.contains(where: { $0.content == .dates }) { return (.habits, true) }
        if isNamed(.tasks) { return (.tasks, true) }
        if isNamed(.guests) { return (.guests, !hasMoney) }
        if hasMoney {
            // Hours, weights and ratings have two decimals too. A statement has days and words beside them.
            let hasDeadline = claims(.tasks, [.priority]) || (claims(.tasks, [.status]) && claims(.tasks, [.title]))
            let isPlainlyMoney = hasCost || columns.contains { $0.hasMinus || $0.namesCurrency }
            let isStatement = [.dates, .words].allSatisfy(columns.map(\.content).contains) && !hasDeadline
            return (.expenses, isPlainlyMoney || isStatement || table.header == nil)
        }
        if hasLinks { return (.ideas, !claims(.tasks, [.priority, .doneOn]) && !columns.contains(where: isDeadline)) }
        if claims(.tasks, [.title]) && (claims(.tasks, [.priority, .status]) || columns.contains(where: isDeadline)) {
            return (.tasks, !claims(.guests, [.email, .phone, .meal, .quantity]))
        }
        if claims(.guests, [.email, .phone, .meal, .table]) || columns.contains(where: { $0.content == .emails }) {
            return (.guests, claims(.guests, [.meal, .table, .quantity]))
        }
        if columns.count == 1, let only = columns.first, only.content == .words {
            return only.isMostly(isPersonsName) ? (.guests, false) : (.tasks, true)
        }
        return (columns.contains { $0.content == .figures && !$0.isSerial } ? .expenses : .tasks, false)
    }

    /// Any heading of a task's day but a plain "Date".
    private static func isDeadline(_ column: ColumnProfile) -> Bool {
        Headings.claims(of: column.heading, in: .tasks).first?.role == .day
            && Headings.claims(of: column.heading, in: .habits).isEmpty
    }

    private static func isPersonsName(_ line: String) -> Bool {
        let words = line.split(separator: " ").filter { $0.first?.isLetter == true && !["and", "и"].contains($0) }
        return (2...4).contains(words.count) && words.allSatisfy { $0.first?.isUppercase == true }
    }
}
