import HubCore

/// Each column of figures is explained by arithmetic that holds in its rows, or stays `unknown`.
extension ExpenseColumns {
    mutating func explainFigures() {
        openFigures()
        let isPlan = self[.estimate] != nil || (self[.paid] != nil && self[.amount] != nil)
        if !isPlan { currencies.count == 1 ? takeChargedByHeading() : takeCharged() }
        dropSparseForeignAmounts()
        if !isPlan { takeRunningBalance() }
        takeProduct()
        takeSum()
        dropSerials()
        if !roles.contains(where: \.isCost) { guessAmount() }
        dropCopies()
        settlePaid()
        doubtRate()
        if rivalAmounts.isEmpty, let amount = self[.amount], self[.paid] == nil {
            let rivals = columns(.unknown).filter { claims[$0.index]?.role == .amount }
            if !rivals.isEmpty { rivalAmounts = ([amount] + rivals).map(\.index).sorted() }
        }
    }

    /// A heading alone does not tell whether a fee is in the amount already.
    private mutating func openFigures() {
        for column in table.columns where column.content == .figures {
            let claim = claims[column.index]?.role
            let isSpare = roles[column.index] == .ignored && (claim == nil || claim?.isMoney == true)
            let isOpen =
                isSpare || roles[column.index] == .fee || (roles[column.index] == .rate && self[.currency] == nil)
            if isOpen {
                let isEmpty = column.isZero && table.columns.count { $0.content == .figures } > 1
                roles[column.index] = isEmpty || Headings.isAside(column.heading) ? .ignored : .unknown
            }
        }
        guard let amount = self[.amount] else { return }
        for column in columns(.moneyOut, .moneyIn) {
            let repeatsAmount = zip(column.sizes, amount.sizes).allSatisfy { $0 == 0 || $0 == $1 }
            roles[column.index] = repeatsAmount ? .ignored : .unknown
        }
        // "Expense" and "Income" beside each other are the two directions.
        if let income = columns(.unknown).first(where: { claims[$0.index]?.role == .moneyIn }), excludes(amount, income)
        {
            roles[amount.index] = .moneyOut
            roles[income.index] = .moneyIn
        } else if !amount.hasMinus, let out = claimed(.moneyOut), let back = claimed(.moneyIn), excludes(out, back),
            roles[out.index] == .ignored, roles[back.index] == .ignored
        {
            roles[amount.index] = .ignored
            roles[out.index] = .moneyOut
            roles[back.index] = .moneyIn
        }
    }

    private func claimed(_ role: ColumnRole) -> ColumnProfile? {
        table.columns.first { claims[$0.index]?.role == role }
    }

    private func excludes(_ first: ColumnProfile, _ second: ColumnProfile) -> Bool {
        zip(first.sizes, second.sizes).allSatisfy { $0 == 0 || $1 == 0 }
    }

    private var currencies: [ColumnProfile] { table.columns.filter { $0.content == .currencies } }

    /// Two amounts that are equal just where their two currencies are. The one that is always in one currency was charged.
    private mutating func takeCharged() {
        guard currencies.count == 2, let home = currencies.first(where: { $0.values.count == 1 && $0.isFull }),
            let foreign = currencies.first(where: { $0.values.count > 1 && $0.isFull })
        else { return }
        let isHome = table.entries.map { $0[home.index] == $0[foreign.index] }
        let amounts = columns(.amount, .unknown)
        for first in amounts {
            for second in amounts where first.index < second.index && zip(first.sizes, second.sizes).map(==) == isHome {
                // Only their places tell which goes with which currency, so each must stand beside its own.
                let (own, charged) = foreign.index < home.index ? (first, second) : (second, first)
                guard abs(own.index - foreign.index) == 1, own.index - foreign.index == charged.index - home.index
                else { continue }
                give(.amount, to: own, leaving: .unknown)
                give(.currency, to: foreign)
                roles[charged.index] = .charged
                roles[home.index] = .chargedCurrency
            }
        }
    }

    /// An amount headed by a currency, which equals another in just the rows of that currency.
    private mutating func takeChargedByHeading() {
        guard let currency = self[.currency], currency.isFull, currency.values.count > 1 else { return }
        let amounts = columns(.amount, .unknown)
        for charged in amounts {
            guard let home = charged.headedCurrency(usually: .usDollar) else { continue }
            let isHome = table.entries.map { $0[currency.index] == home.code }
            guard
                let own = amounts.first(where: {
                    $0.index != charged.index && zip($0.sizes, charged.sizes).map(==) == isHome
                })
            else { continue }
            give(.amount, to: own, leaving: .unknown)
            return give(.charged, to: charged)
        }
    }

    /// An amount and a currency that only some rows have, beside an amount that all have, are a purchase abroad.
    private mutating func dropSparseForeignAmounts() {
        for currency in currencies where !currency.isFull {
            let foreign = columns(.amount, .unknown, .rate).filter { $0.isFilled == currency.isFilled }
            guard !foreign.isEmpty,
                columns(.amount, .unknown, .moneyOut).contains(where: { $0.isFilled != currency.isFilled })
            else { continue }
            for column in foreign + [currency] { roles[column.index] = .ignored }
        }
        if self[.currency] == nil, let own = currencies.first(where: { $0.isFull && roles[$0.index] == .ignored }) {
            roles[own.index] = .currency
        }
    }

    private mutating func takeRunningBalance() {
        let found = RunningBalance.best(
            balances: columns(.balance, .unknown), amounts: columns(.amount, .charged, .moneyOut, .moneyIn, .unknown),
            fees: columns(.unknown))
        guard let proof = found else { return }
        roles[proof.balance.index] = .balance
        if let fee = proof.fee { roles[fee.index] = .fee }
        if proof.amounts.count == 2, self[.moneyOut] == nil || self[.moneyIn] == nil {
            let pair = proof.amounts.sorted { proof.falls(with: $0) > proof.falls(with: $1) }
            give(.moneyOut, to: pair[0])
            give(.moneyIn, to: pair[1])
            roles = roles.map { $0 == .amount ? .unknown : $0 }
            if !proof.mostlyFalls && pair[0].hasMinus == pair[1].hasMinus { rivalAmounts = pair.map(\.index).sorted() }
        } else if proof.amounts.count == 1, [.amount, .unknown].contains(roles[proof.amounts[0].index]),
            self[.moneyOut] == nil, self[.moneyIn] == nil, self[.charged] == nil
        {
            give(.amount, to: proof.amounts[0], leaving: .unknown)
        }
        if let amount = self[.amount], let other = columns(.unknown).first(where: { excludes(amount, $0) }) {
            // The other direction has only rows that no balance comes before.
            roles[amount.index] = .moneyOut
            roles[other.index] = .moneyIn
            rivalAmounts = [amount.index, other.index].sorted()
        }
        guard proof.isExact else { return }
        let idle = columns(.unknown).filter { proof.leavesOut($0) && !looksLikeCodes($0) }
        for column in idle { roles[column.index] = .ignored }
        // One balance is in one currency, so a currency that changes is that of another column.
        if self[.charged] == nil, !idle.isEmpty, let currency = self[.currency], currency.values.count > 1 {
            roles[currency.index] = .ignored
            if let own = currencies.first(where: { $0.values.count == 1 }) { roles[own.index] = .currency }
        }
    }

    /// Quantity × price = total.
    private mutating func takeProduct() {
        let figures = columns(.amount, .unknown, .unitPrice).prefix(8)
        let counts = (columns(.quantity) + columns(.unknown).filter(\.isWhole)).prefix(8)
        for count in counts where count.sizes.contains(where: { $0 != 1_000 && $0 != 0 }) {
            for price in figures where price.index != count.index && !price.isZero {
                let products = zip(count.numbers, price.sizes).map { Double(abs($0 ?? 1_000)) * Double($1) / 1_000 }
                let total = figures.first { total in
                    ![count.index, price.index].contains(total.index)
                        && zip(products, total.sizes).allSatisfy { $0 == 0 || abs($0 - Double($1)) <= 10 }
                }
                guard let total else { continue }
                give(.amount, to: total, leaving: .unknown)
                give(.unitPrice, to: price, leaving: .unknown)
                give(.quantity, to: count)
                return
            }
        }
        guard let count = self[.quantity], let amount = self[.amount], self[.unitPrice] == nil else { return }
        let prices = ExpenseWords.list("price,цена,preis,prix,precio,бағасы")
        let price = columns(.amount, .unknown).first { prices.contains(SearchWord.indexText($0.heading)) }
        if let price {
            // Beside a quantity, a price is the price of one.
            roles[price.index] = .unitPrice
        } else if Headings.isCost(amount.heading), !ExpenseWords.hasTotal(amount.heading),
            columns(.unknown).isEmpty, count.sizes.contains(where: { $0 > 1_000 })
        {
            roles[amount.index] = .unknown
            rivalAmounts = [amount.index]
        }
    }

    /// A total, called so, that is the sum of two or three other columns. Unnamed, it could be a budget and what is left.
    private mutating func takeSum() {
        let figures = Array(columns(.amount, .unknown).prefix(6))
        for total in figures where claims[total.index]?.role == .amount {
            let parts = figures.filter { $0.index != total.index && !$0.isSerial }
            let isTotal = ExpenseWords.hasTotal(total.heading)
            guard (2...3).contains(parts.count), isTotal || parts.contains(where: { claims[$0.index]?.role == .fee })
            else { continue }
            let sums = parts.map(\.sizes).reduce(total.sizes.map { _ in 0 }) { zip($0, $1).map(+) }
            guard sums == total.sizes else { continue }
            for part in parts { roles[part.index] = .ignored }
            return give(.amount, to: total)
        }
    }

    /// Beside real amounts, plain whole numbers are cheque and card numbers, or marks.
    private mutating func dropSerials() {
        let hasCents = columns(.amount, .unknown, .moneyOut, .moneyIn).contains(where: \.looksLikeMoney)
        for column in columns(.unknown) where claims[column.index] == nil && column.isWhole {
            let hasOther = columns(.amount, .unknown, .moneyOut, .moneyIn, .unitPrice, .estimate).count > 1
            let isConstant = column.values.count == 1 && column.isFull && column.longest > 3
            let isNumber =
                column.isSerial || isConstant || (hasCents && column.shortest > 2 && column.longest == column.shortest)
            let isMark =
                hasCents && column.isFull && column.longest <= 2 && column.values.count <= 3
                && column.values.count < column.isFilled.count
                && (column.values.count == 1
                    ? column.longest == 2 : column.shortest == 2 || column.values.allSatisfy { $0 < "2" })
            if hasOther && (isNumber || isMark) { roles[column.index] = .ignored }
        }
    }

    private mutating func guessAmount() {
        guard rivalAmounts.isEmpty, let first = self[.unknown] else { return }
        var figures = columns(.unknown)
        let isLarger = { (last: ColumnProfile) in
            figures.dropLast().allSatisfy { zip($0.sizes, last.sizes).allSatisfy(<) }
        }
        // Signed amounts before an unsigned and larger figure in each row are a statement with gaps, and its balance.
        if figures.count == 2, first.hasMinus, let last = figures.last, !last.hasMinus, isLarger(last) {
            roles[figures.removeLast().index] = .balance
        }
        if figures.count == 2, excludes(first, figures[1]) {
            let isOutSecond = figures[1].hasMinus && !first.hasMinus
            roles[first.index] = isOutSecond ? .moneyIn : .moneyOut
            roles[figures[1].index] = isOutSecond ? .moneyOut : .moneyIn
            if first.hasMinus == figures[1].hasMinus { rivalAmounts = figures.map(\.index) }
            return
        }
        roles[first.index] = .amount
        if figures.contains(where: { $0.numbers != first.numbers }) { rivalAmounts = figures.map(\.index) }
    }

    /// Columns that say the amount again, or how it is shared between people, which adds up to nothing.
    private mutating func dropCopies() {
        if let out = self[.moneyOut], let back = self[.moneyIn] {
            let both = zip(out.sizes, back.sizes).map(+)
            for column in columns(.unknown) where column.sizes == both { roles[column.index] = .ignored }
        }
        guard let amount = self[.amount] else { return }
        for column in columns(.unknown) where !rivalAmounts.contains(column.index) {
            let isSame = zip(column.sizes, amount.sizes).allSatisfy { $0 == $1 || ($0 == 0 && amount.hasMinus) }
            guard isSame else { continue }
            if column.hasMinus && !amount.hasMinus { give(.amount, to: column) } else { roles[column.index] = .ignored }
        }
        if sharesCancelOut { for column in columns(.unknown) { roles[column.index] = .ignored } }
    }

    private var sharesCancelOut: Bool {
        let shares = columns(.unknown)
        return shares.count > 1 && rivalAmounts.isEmpty && Self.cancelOut(shares)
    }

    static func cancelOut(_ shares: [ColumnProfile]) -> Bool {
        (shares.first?.numbers.indices ?? 0..<0).allSatisfy { row in
            shares.reduce(0) { $0 &+ ($1.numbers[row] ?? 0) } == 0
        }
    }

    /// "Paid" beside a cost is the part of it that is paid, if an estimate or what is left says so. Alone, it is the amount.
    private mutating func settlePaid() {
        guard let paid = self[.paid] else { return }
        guard let cost = self[.amount] ?? self[.estimate] else {
            if self[.unitPrice] == nil { roles[paid.index] = .amount }
            return
        }
        let rest = zip(cost.sizes, paid.sizes).map(-)
        let left = columns(.balance, .unknown).first { zip($0.sizes, rest).allSatisfy { $0 == $1 || $1 < 0 } }
        if let left { roles[left.index] = .balance }
        if left == nil && self[.estimate] == nil && rest.contains(where: { $0 != 0 }) { roles[paid.index] = .unknown }
    }

    /// A rate is believed only if each foreign row has one, and the rows of one currency have none or 1.
    private mutating func doubtRate() {
        guard let rate = self[.rate], let currency = self[.currency] else { return }
        let rows = table.entries.indices
        let isRated = Dictionary(grouping: rows) { table.entries[$0][currency.index] }.values.map { rows in
            Set(
                rows.map { rate.isFilled[$0] && !["1", "1.0", "1.00", "1,00"].contains(table.entries[$0][rate.index]) })
        }
        if isRated.contains(where: { $0.count > 1 }) || self[.charged] != nil { roles[rate.index] = .ignored }
    }
}
