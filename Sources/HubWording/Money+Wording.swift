import Foundation
import HubCore

/// "£1,200.50", or "£1,200" when it is whole.
extension Money: Worded {
    package func text(in language: Language) -> String { WrittenMoney(self, keepsZeros: false).text(in: language) }

    /// With all its decimals, for columns of amounts.
    package var inFull: some Worded { WrittenMoney(self, keepsZeros: true) }

    /// With a sign that no other currency has ("US$", "CA$"), for where it stands beside amounts in another.
    package var unmistakable: some Worded { WrittenMoney(self, keepsZeros: false, isNarrow: false) }

    /// As it is shown in a project that counts in `home`.
    package func worded(in home: Currency) -> any Worded { currency == home ? self : unmistakable }

    /// As a form field holds it: "1200,5" would be read back rightly, but "1200,50" is what people expect.
    package var forEditing: some Worded { EditableMoney(money: self) }
}

extension Currency: Worded {
    package func text(in language: Language) -> String {
        Self.names.value(for: "\(language.rawValue) \(code)") {
            language.locale.localizedString(forCurrencyCode: code).map { "\(code) · \($0)" } ?? code
        }
    }

    private static let names = Memo<String, String>()
}

private struct EditableMoney: Worded {
    let money: Money

    func text(in language: Language) -> String {
        let isWhole = money.minorUnits % money.currency.scale == 0
        return isWhole ? String(money.minorUnits / money.currency.scale) : money.text(decimalMark: language.decimalMark)
    }
}

/// A formatter takes 23 µs an amount, too long for a page of them. So it is asked once where the sign and the spaces go.
private struct WrittenMoney: Worded {
    let money: Money
    let keepsZeros: Bool

    let isNarrow: Bool

    init(_ money: Money, keepsZeros: Bool, isNarrow: Bool = true) {
        self.isNarrow = isNarrow
        self.money = money
        self.keepsZeros = keepsZeros
    }

    func text(in language: Language) -> String {
        let currency = money.currency
        let pattern = Self.patterns.value(for: language.rawValue + currency.code + (isNarrow ? "" : "+")) {
            Pattern(currency, language, isNarrow: isNarrow)
        }
        let (whole, fraction) = abs(money.minorUnits).quotientAndRemainder(dividingBy: currency.scale)
        var figure = String(whole % 1000)
        var (rest, group) = (whole / 1000, whole % 1000)
        while rest > 0 {
            figure =
                String(rest % 1000) + pattern.grouping + String(repeating: "0", count: 3 - String(group).count) + figure
            (rest, group) = (rest / 1000, rest % 1000)
        }
        if currency.decimals > 0 && (keepsZeros || fraction > 0) {
            figure += String(language.decimalMark) + fraction.padded(to: currency.decimals)
        }
        return (money.isNegative ? "−" : "") + pattern.prefix + figure + pattern.suffix
    }

    private struct Pattern {
        let prefix: String
        let grouping: String
        let suffix: String

        init(_ currency: Currency, _ language: Language, isNarrow: Bool) {
            let style = Decimal.FormatStyle.Currency(code: currency.code, locale: language.locale)
                .presentation(isNarrow ? .narrow : .standard).precision(.fractionLength(0))
            let parts = Decimal(111_111).formatted(style).components(separatedBy: "111")
            (prefix, grouping, suffix) =
                parts.count == 3 ? (parts[0], parts[1], parts[2]) : ("", "", " \(currency.code)")
        }
    }

    private static let patterns = Memo<String, Pattern>()
}
