extension Books {
    /// A new payer, pasted lines, or a new name.
    mutating func savePayers(_ form: SentForm) throws(Unforeseeable) {
        let ids = form.all("id").isEmpty ? [form.subject] : form.all("id")
        try edit(ledgerOf: form.filled("projectID") ?? ids[0], by: form) { ledger in
            for (id, name) in zip(ids, form.all("name")) {
                let place = ledger.kitty.payers.firstIndex { $0.id == id }
                ledger.kitty.payers.removeAll { $0.id == id }
                ledger.kitty.payers.insert(
                    Kitty.Payer(id: id, name: name.trimmed { $0.isWhitespace }), at: place ?? ledger.kitty.payers.count)
            }
            return ids
        }
    }

    mutating func saveSettlement(_ form: SentForm) throws(Unforeseeable) {
        let id = form.subject
        try edit(ledgerOf: form.filled("projectID") ?? id, by: form) { ledger throws(Unforeseeable) in
            let old = ledger.kitty.settlements[id]
            ledger.kitty.settlements[id] = try Kitty.Transfer(
                fromID: (form.filled("fromID") ?? old?.fromID).known(),
                toID: (form.filled("toID") ?? old?.toID).known(),
                amount: (form.nonNegativeAmount("amount", in: ledger.rates.home) ?? old?.amount).known())
            return [id]
        }
    }

    mutating func saveContribution(_ form: SentForm) throws(Unforeseeable) {
        let id = form.subject
        try edit(ledgerOf: form.filled("projectID") ?? id, by: form) { ledger throws(Unforeseeable) in
            let old = ledger.kitty.contributions[id]
            ledger.kitty.contributions[id] = try Kitty.Contribution(
                amount: (form.nonNegativeAmount("amount", in: ledger.rates.home) ?? old?.amount).known(),
                isReceived: form.filled("status").map { $0 == "received" } ?? old?.isReceived ?? false)
            return [id]
        }
    }

    mutating func saveQuote(_ form: SentForm) throws(Unforeseeable) {
        let id = form.subject
        try edit(ledgerOf: form.filled("projectID") ?? id, by: form) { ledger in
            ledger.quotes[id] = form.flag("accepted") ?? ledger.quotes[id] ?? false
            return [id]
        }
        guard form["amount"] != nil || form["currency"] != nil else { return }
        let currency = try form.currency("currency") ?? quotedAmounts[id]?.currency
        quotedAmounts[id] = currency.flatMap { try? form.nonNegativeAmount("amount", in: $0) } ?? nil
    }
}
