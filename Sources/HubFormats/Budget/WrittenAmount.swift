import Foundation
import HubCore

/// An amount in a cell, with the marks that banks put after it: `12.50-`, `12.50 CR`.
struct WrittenAmount {
    private(set) var text: String
    private(set) var direction: Meaning?

    init(_ cell: String) {
        text = Self.withoutExponent(cell) ?? cell
        guard let last = cell.utf8.last, last == 45 || last | 32 == 114 else { return }
        if cell.hasSuffix(",-") || cell.hasSuffix(".-") {
            text.removeLast(2)
        } else if last == 45 {
            text = cell.count == 1 ? "" : "-" + cell.dropLast()
        } else if let marked = Meaning(direction: String(cell.suffix(2))), cell.dropLast(2).last?.isLetter == false {
            text = String(cell.dropLast(2))
            direction = marked
        }
    }

    var isFigure: Bool { reading != nil }
    var isNegative: Bool { reading?.isNegative == true }
    var hasPlus: Bool { text.utf8.contains(43) }

    /// It has cents, a currency or a minus, which a count or a serial number has not.
    var looksLikeMoney: Bool {
        let digits = text.utf8.reversed().prefix { (48...57).contains($0) }.count
        let hasCents = digits == 2 && mark?.provenDecimalMark != nil
        return (hasCents || text.contains { !$0.isNumber && !$0.isWhitespace && !".,+".contains($0) }) && isFigure
    }

    /// A size to do sums with, whatever its currency. `decimalMark` is for an amount that does not prove its own.
    func thousandths(decimalMark: Character?) -> Int? {
        guard !text.isEmpty, let finest = Self.finestCurrency else { return nil }
        let mark = mark?.provenDecimalMark ?? decimalMark ?? (mark?.sign == "," ? "." : ",")
        return (try? money(usuallyIn: finest, decimalMark: mark)).map { $0.minorUnits * 1_000 / $0.currency.scale }
    }

    /// A number that a program wrote with a point, in a form that nobody can take for thousands.
    static func beyondDoubt(_ number: String) -> String {
        number.drop { $0 != "." }.count > 3 ? number + "00000" : number
    }

    private static let finestCurrency = Currency.all.first { $0.decimals == 3 }

    func money(usuallyIn currency: Currency, decimalMark: Character) throws -> Money {
        try AmountInput(text, notation: .file(decimalMark: decimalMark)).money(usuallyIn: currency)
    }

    /// The last mark among its digits. It is in doubt in `2.400`, and proves the decimal mark in `18,75` or `1.200.000`.
    var mark: (sign: Character, provenDecimalMark: Character?)? {
        let isDigit = { (byte: UInt8) in (48...57).contains(byte) }
        guard let start = text.utf8.firstIndex(where: isDigit), let end = text.utf8.lastIndex(where: isDigit) else {
            return nil
        }
        let figure = text.utf8[start...end]
        guard let index = figure.lastIndex(where: { $0 == 44 || $0 == 46 }) else { return nil }
        let (sign, other): (Character, Character) = figure[index] == 44 ? (",", ".") : (".", ",")
        let before = figure[..<index]
        if before.contains(figure[index]) { return (sign, other) }
        let couldGroup = figure[index...].count == 4 && before.count <= 3 && before.first != 48
        return (sign, couldGroup ? nil : sign)
    }

    /// A spreadsheet's scientific format, `1.2041E+03`, in plain digits.
    private static func withoutExponent(_ cell: String) -> String? {
        guard cell.utf8.contains(where: { $0 | 32 == 101 }),
            cell.wholeMatch(of: /-?[0-9]([.,][0-9]{1,20})?[Ee][+-][0-9]{1,2}/) != nil,
            let number = Decimal(string: cell.replacing(",", with: "."))
        else { return nil }
        // The zeros leave no doubt that the mark is not between thousands.
        return number.description.contains(".")
            ? (number.description + "00000").replacing(".", with: cell.contains(",") ? "," : ".") : number.description
    }

    /// Any reading at all. One whose currency or decimals are at fault is an amount too, and is refused by name later.
    private var reading: Money? {
        do { return try money(usuallyIn: .usDollar, decimalMark: mark?.provenDecimalMark ?? ".") } catch {
            return error as? Refusal == Refusal(.notAnAmount) ? nil : Money(0, .usDollar)
        }
    }
}
