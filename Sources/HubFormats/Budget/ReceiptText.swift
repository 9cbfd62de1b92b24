import Foundation
import HubCore

/// What the text of a receipt may say. Reading a photo errs often, so these are choices for a person, the likeliest first.
package struct ReceiptText: Equatable, Sendable {
    /// In the exact notation.
    package let totals: [String]
    package let days: [Day]
    package let shops: [Title]

    package init(_ text: String, today: Day) {
        let lines = text.split(whereSeparator: \.isNewline).prefix(400).map { String($0.prefix(200)) }.filter {
            !$0.isBlank
        }
        let date =
            /\b(?:[0-9]{1,2}[.\/-][0-9]{1,2}[.\/-](?:[0-9]{4}|[0-9]{2})|[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2} \p{L}{3,9}\.?,? [0-9]{4}|\p{L}{3,9} [0-9]{1,2},? [0-9]{4})\b/
            .wordBoundaryKind(.simple)
        let written = lines.flatMap { $0.matches(of: date) }.compactMap { WrittenDate(String($0.output)) }
        let possible = written.flatMap { [$0.day(in: .dayFirst), $0.day(in: .monthFirst)] }.compactMap { $0 }
        days = Self.firstFew(of: possible.filter { $0 <= today + 1 })
        totals = Self.totals(in: lines.map { $0.replacing(date, with: " ") })
        shops = Self.firstFew(
            of: lines.prefix(8).filter(Self.mayBeShop).compactMap { Title(shortening: String($0.prefix(60))) })
    }

    package var isEmpty: Bool { totals.isEmpty && days.isEmpty && shops.isEmpty }

    private static let totalWords = ExpenseWords.list(
        "total,amount due,balance due,to pay,summe,итог,всего,к оплате,барлығы,жиыны")
    private static let otherWords = ExpenseWords.list(
        "subtotal,sub total,tax,vat,change,cash,tender,saving,discount,сдача,ндс,наличн,получено,скидк,ққс,қайтарым")
    private static let greetings = ExpenseWords.list("receipt,invoice,welcome,thank,чек,кассов,добро,түбіртек,қош")

    /// An amount counts for more beside or under a word such as "Total", for standing several times, and for being the largest.
    private static func totals(in lines: [String]) -> [String] {
        let amount =
            /(?:^|[^0-9.,:])([0-9]{1,3}(?:[ .,][0-9]{3})+|[0-9]{1,8})(?:[.,] ?([0-9]{2}))?(?![0-9%:]|[.,][0-9])/
        var scores: [Int: Int] = [:]
        var followsWord = false
        for line in lines {
            let isOther = ExpenseWords.has(line, oneOf: otherWords)
            let isTotal = ExpenseWords.has(line, oneOf: totalWords)
            let found = line.matches(of: amount).filter { $0.2 != nil || isTotal }.compactMap { match in
                Int(match.1.filter(\.isNumber).prefix(12) + (match.2 ?? "00"))
            }
            for cents in found where cents > 0 {
                scores[cents, default: 0] += isOther ? (isTotal ? 2 : 0) : isTotal ? 10 : followsWord ? 8 : 1
            }
            followsWord = isTotal && !isOther && found.isEmpty
        }
        if let largest = scores.filter({ $0.value > 0 }).keys.max() { scores[largest, default: 0] += 2 }
        return scores.sorted { ($0.value, $0.key) > ($1.value, $1.key) }.prefix(4).map { cents, _ in
            cents % 100 == 0 ? String(cents / 100) : "\(cents / 100).\((cents % 100).padded(to: 2))"
        }
    }

    private static func mayBeShop(_ line: String) -> Bool {
        let letters = line.count(where: \.isLetter)
        return letters > 2 && letters * 10 >= line.count { !$0.isWhitespace } * 7 && !line.contains(where: \.isNumber)
            && !ExpenseWords.has(line, oneOf: greetings + totalWords)
    }

    private static func firstFew<Value: Equatable>(of values: [Value]) -> [Value] {
        values.reduce(into: []) { few, value in if few.count < 3 && !few.contains(value) { few.append(value) } }
    }
}
