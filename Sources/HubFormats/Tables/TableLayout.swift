import HubCore

/// What a table and its columns are taken for: by a person's word, a known layout, or what the cells bear out.
package struct TableLayout {
    package let table: Table
    package let kind: TableKind
    package private(set) var roles: [ColumnRole]
    package private(set) var questions: [ImportQuestion] = []
    let known: KnownLayout?
    let options: ImportOptions

    package init(_ table: Table, options: ImportOptions) {
        let layout = KnownLayout.of(table)
        let (likeliest, isProven) = layout.map { ($0.kind, true) } ?? TableKind.judged(of: table)
        let implied = options.columns?.contains(where: \.isCost) == true || (!isProven && options.speaksOfMoney)
        self.table = table
        self.options = options
        kind = options.kind ?? (implied ? .expenses : likeliest)
        known = layout?.kind == kind ? layout : nil
        var rivals: [Int] = []
        if let chosen = options.columns {
            roles = table.columns.indices.map { $0 < chosen.count ? chosen[$0] : .ignored }
        } else if let known {
            roles = table.columns.map { known.role(of: $0.heading) }
        } else if kind == .expenses {
            let found = ExpenseColumns(of: table)
            roles = found.roles
            rivals = found.rivalAmounts
        } else {
            roles = Self.roles(in: table, of: kind)
        }
        change(options.changedColumns)

        if table.sheets.count > 1 && options.sheet == nil {
            questions = [.sheet(table.sheets)]
        } else if !isProven && !implied && options.kind == nil && !table.entries.isEmpty {
            questions = [.kind]
        } else if !rivals.isEmpty && !rivals.contains(where: options.changedColumns.keys.contains) {
            questions = [.amountColumn(rivals)]
        } else if let open = self[.unknown] {
            questions = [.column(open)]
        }
    }

    subscript(role: ColumnRole) -> Int? { roles.firstIndex(of: role) }

    func columns(_ role: ColumnRole) -> [ColumnProfile] { table.columns.filter { roles[$0.index] == role } }

    /// The name of the bank or app whose layout it is.
    package var source: String? { table.format == .csv || table.format == .xlsx ? known?.name : nil }

    /// The answer that gives one column a role, in the form that `ImportOptions` reads.
    package func answer(giving role: ColumnRole, to column: Int) -> String {
        var changed = roles.map { other -> ColumnRole in
            switch (role, other) {
            case (.amount, .amount): .unknown
            case (.moneyOut, .moneyOut), (.moneyOut, .amount): .moneyIn
            case (.moneyIn, .amount): .moneyOut
            default: other
            }
        }
        changed[column] = role
        return changed.map(\.rawValue).joined(separator: ",")
    }

    /// The role that the chosen one of several rivals takes.
    package var roleOfSpending: ColumnRole { self[.moneyOut] == nil ? .amount : .moneyOut }

    /// What a person or a known layout says of a value.
    func stated(_ value: String, in column: ColumnProfile) -> Meaning? {
        options.meaning(of: value, in: column.index) ?? known?.marks(under: column.heading)[value]
    }

    /// The same for all that is stated of a column, as marks are looked up for each row.
    func statedMarks(in column: ColumnProfile) -> [String: Meaning] {
        let values = Array(known?.marks(under: column.heading).keys ?? [:].keys) + options.marks.map(\.value)
        return Dictionary(values.compactMap { value in stated(value, in: column).map { (value, $0) } }) { $1 }
    }

    /// Nil where neither a person nor the dates settle it.
    func dateOrder(among dates: [WrittenDate]) -> DateOrder? {
        let proven = Set(dates.compactMap(\.provenOrder))
        let usual = proven.isEmpty ? known?.dateOrder ?? options.earlier?.dateOrder : nil
        return options.notation.dateOrder ?? (proven.count == 1 ? proven.first : usual)
    }

    func question(about value: String, in column: ColumnProfile, choices: [Meaning]) -> ImportQuestion? {
        table.entries.first { $0[column.index] == value }.map {
            .mark(column: column.index, value: value, example: $0, choices: choices)
        }
    }

    /// A role that only one column can have leaves the column that had it.
    private mutating func change(_ changes: [Int: ColumnRole]) {
        let shared: [ColumnRole] =
            [.ignored, .notes, .status, .direction, .fee, .tags]
            + (kind == .guests ? [.title] : kind == .habits ? [.quantity] : [])
        let valid = changes.filter { roles.indices.contains($0.key) && kind.roles.contains($0.value) }
        roles = roles.enumerated().map { index, role in
            valid[index] ?? (valid.values.contains(role) && !shared.contains(role) ? .ignored : role)
        }
    }

    /// For any kind but expenses. What has no role of its own goes into the notes.
    private static func roles(in table: Table, of kind: TableKind) -> [ColumnRole] {
        var roles = [ColumnRole?](repeating: nil, count: table.columns.count)
        let claims = table.columns.compactMap { column in
            Headings.claims(of: column.heading, in: kind).first.map { (column: column, claim: $0) }
        }
        for (column, claim) in claims.sorted(by: { $0.claim.rank < $1.claim.rank }) {
            let isPartOfName = kind == .guests && claim.role == .title
            if !roles.contains(claim.role) || claim.role == .notes || isPartOfName { roles[column.index] = claim.role }
        }
        let guess = { (role: ColumnRole, fits: (ColumnProfile) -> Bool) in
            guard kind.roles.contains(role), !roles.contains(role) else { return }
            if let column = table.columns.first(where: { roles[$0.index] == nil && fits($0) }) {
                roles[column.index] = role
            }
        }
        let isStatus = { (column: ColumnProfile) in
            column.content == .words && column.isMostly { Meaning(status: $0, in: kind) != nil }
        }
        guess(.link) { $0.content == .links }
        guess(.email) { $0.content == .emails }
        guess(.day) { $0.content == .dates && (kind != .tasks || table.header == nil) }
        guess(.status, isStatus)
        guess(.title) { $0.content == .words && !isStatus($0) }
        if kind == .habits && !roles.contains(.title) {
            return zip(roles, table.columns).map { $0 ?? ($1.content == .nothing ? .ignored : .quantity) }
        }
        guess(.quantity) { column in
            let isCount = column.content == .figures && !column.isSerial && column.isWhole && table.columns.count == 2
            return kind == .habits ? column.content == .figures || isStatus(column) : isCount
        }
        return roles.map { $0 ?? (kind == .tasks || kind == .guests ? .notes : .ignored) }
    }
}
