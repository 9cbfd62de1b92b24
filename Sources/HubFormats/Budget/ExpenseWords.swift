import HubCore

/// Words that stand in files of expenses.
enum ExpenseWords {
    /// Whether it has a word such as "Total".
    static func hasTotal(_ cell: String) -> Bool {
        SearchWord.indexText(cell).split(separator: " ").contains { totals.contains(String($0)) }
    }

    /// Whether it says no more than "Grand total" does.
    static func isOnlyTotal(folded text: String) -> Bool {
        let words = text.utf8.split(separator: 32).lazy.map { String(decoding: $0, as: UTF8.self) }
        return words.allSatisfy { totals.contains($0) || fillers.contains($0) }
            && words.contains(where: totals.contains)
    }

    static func mentionsSum(_ cell: String) -> Bool { hasTotal(cell) || has(cell, oneOf: sums) }
    static func isRefund(_ cell: String) -> Bool { has(cell, oneOf: refunds) }
    static func isTransfer(_ cell: String) -> Bool { transfers.contains(SearchWord.indexText(cell)) }

    /// A heading of a bank's, whose minus may well be spending.
    static func isBanks(_ heading: String) -> Bool { has(heading, oneOf: banks) }

    /// Whether one of its words begins so.
    static func has(_ text: String, oneOf starts: [String]) -> Bool {
        let words = " " + SearchWord.indexText(text)
        return starts.contains { words.contains(" " + $0) }
    }

    /// Folded as search folds them.
    static func list(_ words: String) -> [String] {
        words.split(separator: ",").map { SearchWord.indexText(String($0)) }
    }

    private static let totals = Set(
        list("total,totals,subtotal,sum,summe,gesamt,totaal,totale,celkem,razem,итого,итог,всего,барлығы,жиыны,合計"))
    private static let fillers = Set(list("grand,sub,cost,costs,amount,spent,paid,expenses,all,of,расходов"))
    private static let sums = list("saldo,kontostand,turnover,оборот")
    private static let refunds = list("refund,return,discount,возврат,скидка,қайтар,erstatt,rabatt,rembours")
    private static let banks = list(
        "balan,saldo,solde,account,transaction,operat,posted,iban,buchung,остаток,операц,счет")
    private static let transfers = Set(
        list(
            "transfer,transfers,internal transfer,account transfer,credit card payment,settlement,settle up,umbuchung,перевод между счетами,переводы между счетами"
        ))
    /// "Balance" alone is not one: it may be the last payment for something.
    static let balances = Set(
        list(
            """
            opening balance,closing balance,beginning balance,starting balance,ending balance,previous balance,total balance,
            balance brought forward,balance carried forward,turnover,anfangssaldo,endsaldo,schlusssaldo,входящий остаток,
            исходящий остаток,остаток на начало периода,остаток на конец периода,обороты за период
            """))
}
