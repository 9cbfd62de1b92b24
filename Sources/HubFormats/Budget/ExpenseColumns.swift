import HubCore

/// Finds what the columns of a table of expenses hold. Figures that nothing explains are left as `unknown`.
struct ExpenseColumns {
    var roles: [ColumnRole]
    /// The columns that could each be the amount, where nothing says which.
    var rivalAmounts: [Int] = []
    let table: Table
    /// What each heading claims, where the cells bear that out. Only one of two equal claims gets its role.
    private(set) var claims: [Int: Headings.Claim] = [:]

    init(of table: Table) {
        self.table = table
        roles = table.columns.map { _ in .ignored }
        readHeadings()
        guessDayAndCurrency()
        // An export of ours has the amount a second time, in the home currency.
        if self[.id] == nil { explainFigures() }
        guessWords()
        findMarks()
        for column in unnamed where column.content == .links { roles[column.index] = .notes }
    }

    subscript(role: ColumnRole) -> ColumnProfile? { roles.firstIndex(of: role).map { table.columns[$0] } }

    func columns(_ wanted: ColumnRole...) -> [ColumnProfile] {
        table.columns.filter { wanted.contains(roles[$0.index]) }
    }

    /// Takes the role from any column that had it, which is then left with `former`.
    mutating func give(_ role: ColumnRole, to column: ColumnProfile, leaving former: ColumnRole = .ignored) {
        roles = roles.map { $0 == role ? former : $0 }
        roles[column.index] = role
    }

    private var unnamed: [ColumnProfile] { columns(.ignored).filter { claims[$0.index] == nil } }

    private mutating func readHeadings() {
        for column in table.columns {
            claims[column.index] = Headings.claims(of: column.heading, in: .expenses).first { fits(column, $0.role) }
        }
        for (index, claim) in claims.sorted(by: { ($0.value.rank, $0.key) < ($1.value.rank, $1.key) })
        where self[claim.role] == nil || claim.role == .status {
            roles[index] = claim.role
        }
    }

    private func fits(_ column: ColumnProfile, _ role: ColumnRole) -> Bool {
        let isFigures = column.content == .figures
        return switch role {
        case .amount: isFigures && !Headings.isAside(column.heading)
        case .paid: isFigures && (column.looksLikeMoney || column.sizes.contains { $0 > 1_000 })
        case .moneyIn where SearchWord.indexText(column.heading) == "deposit":
            table.columns.contains { Headings.claims(of: $0.heading, in: .expenses).first?.role == .moneyOut }
        case .moneyOut, .moneyIn, .unitPrice, .estimate, .fee, .balance, .quantity, .rate:
            isFigures || column.content == .nothing
        case .id: column.isMostly { (try? Expense.ID($0)) != nil }
        case .day where isFigures:
            !column.looksLikeMoney && column.isMostly { WrittenDate(serial: $0) != nil } && !namesMoney(column)
        case .day: column.content != .nothing || claims.isEmpty
        case .currency, .direction, .status: !column.looksLikeMoney && column.content != .dates
        case .ignored:
            !column.looksLikeMoney || (column.values.count <= 3 && !column.example.contains { ".,".contains($0) })
        default: !column.looksLikeMoney
        }
    }

    /// "Amount due" is no day, though 45000 is a spreadsheet's number for one.
    private func namesMoney(_ column: ColumnProfile) -> Bool {
        Headings.claims(of: column.heading, in: .expenses).contains { $0.role.isMoney || $0.role == .balance }
    }

    private mutating func guessDayAndCurrency() {
        if self[.day] == nil, let day = unnamed.first(where: { $0.content == .dates }) { roles[day.index] = .day }
        if self[.currency] == nil, let codes = columns(.ignored).first(where: { $0.content == .currencies }) {
            roles[codes.index] = .currency
        }
    }

    /// The most varied text is the title, and a second one is kept in the notes.
    private mutating func guessWords() {
        for role in [ColumnRole.title, .notes] where self[role] == nil {
            guard role == .notes || self[.vendor] == nil else { continue }
            let worded = unnamed.filter { column in
                column.content == .words && column.isMostly { $0.contains(where: \.isLetter) }
                    && !holdsKnownMarks(column) && (role == .title || !column.isSingleWords && column.variety > 3)
            }
            let isLikelier = { (first: ColumnProfile, second: ColumnProfile) in
                (first.longest > 3 ? first.variety : 0, first.isSingleWords ? first.longest : .max)
                    > (second.longest > 3 ? second.variety : 0, second.isSingleWords ? second.longest : .max)
            }
            guard let best = worded.min(by: isLikelier) else { continue }
            let notes = self[.notes].flatMap { $0.isFull && !best.isFull ? $0 : nil }
            roles[(notes ?? best).index] = role
        }
    }

    private func holdsKnownMarks(_ column: ColumnProfile) -> Bool {
        let spelled = column.heading.split { !$0.isLetter }.compactMap { Meaning(direction: String($0)) }
        return column.content == .words && column.values.count <= 8
            && (Set(spelled).count == 2 || column.isMostly { Meaning(direction: $0) != nil })
    }

    /// Columns whose values may change what an amount means. `ExpenseMarks` explains each value, or asks.
    private mutating func findMarks() {
        let amount = self[.amount]
        let isOfCosts = Headings.areOfCosts(
            amount: amount?.heading, hasColumnsForWays: self[.moneyOut] != nil || self[.moneyIn] != nil)
        for column in columns(.direction) where !column.values.contains(where: { Meaning(direction: $0) != nil }) {
            if holdsKnownMarks(column) { continue }
            if isOfCosts || !looksLikeCodes(column) {
                roles[column.index] = self[.category] == nil ? .category : .ignored
            }
        }
        for column in unnamed where holdsKnownMarks(column) { roles[column.index] = .direction }
        let isUnsigned = amount?.hasMinus == false && self[.direction] == nil
        for column in columns(.ignored) where [nil, .direction].contains(claims[column.index]?.role) {
            let hasStatus =
                column.content == .words && column.values.count <= 6
                && column.values.contains { $0.count > 3 && Meaning(status: $0, in: .expenses) != nil }
            if hasStatus || column.isTransferFlag {
                roles[column.index] = .status
            } else if !isOfCosts && looksLikeCodes(column, besideUnsigned: isUnsigned) {
                roles[column.index] = isUnsigned || claims[column.index] != nil ? .direction : .status
            }
        }
    }

    /// A few short values that repeat. Beside amounts with no sign, one mark, or a file too short to repeat any, is enough.
    func looksLikeCodes(_ column: ColumnProfile, besideUnsigned isUnsigned: Bool = true) -> Bool {
        let count = column.values.count + (column.isFull ? 0 : 1)
        if column.content == .figures {
            return column.isWhole && column.longest <= 2 && !column.isSerial && (2...3).contains(count)
        }
        guard column.content == .words || column.values == ["-"], column.longest <= 24,
            column.longest <= 3 || !column.values.contains(where: { $0.contains(where: \.isNumber) })
        else { return false }
        if count == 1 { return isUnsigned && column.longest <= 3 }
        let repeats = count < column.isFilled.count || (isUnsigned && column.isSingleWords)
        return repeats && count <= (column.longest <= 3 ? 8 : 4)
    }
}

extension ColumnProfile {
    /// It says yes or no to "is it a transfer?".
    var isTransferFlag: Bool { SearchWord.indexText(heading).contains("transfer") && longest <= 5 }
}
