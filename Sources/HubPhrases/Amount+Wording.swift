import HubRules

/// "£1,200.50", or "£1,200" when it is whole.
extension Amount: Worded {
    package func text(in language: LanguageCode) -> String {
        text(sign: currency.sign, keepsZeros: false, in: language)
    }

    /// With all its decimals, for columns of amounts.
    package var inFull: Phrase { Phrase { text(sign: currency.sign, keepsZeros: true, in: $0) } }

    /// With a sign that no other currency has ("US$", "CA$"), for where it stands beside amounts in another.
    package var unmistakable: Phrase { Phrase { text(sign: currency.ownSign, keepsZeros: false, in: $0) } }

    /// As it is shown in a project that counts in `home`.
    package func worded(in home: CurrencyUnit) -> Phrase { currency == home ? Phrase(self) : unmistakable }

    /// As a form field holds it: "1200,5" would be read back rightly, but "1200,50" is what people expect.
    package var forEditing: Phrase {
        Phrase { isWhole ? String(units / currency.scale) : text(decimalMark: $0.decimalMark) }
    }

    private func text(sign: String, keepsZeros: Bool, in language: LanguageCode) -> String {
        let (whole, fraction) = digits
        var number = language.grouping(digits: whole)
        if !fraction.isEmpty, keepsZeros || !isWhole { number += String(language.decimalMark) + fraction }
        let minus = isNegative ? "−" : ""
        guard language == .en else { return "\(minus)\(number)\u{A0}\(sign)" }
        return minus + sign + (sign.last?.isLetter == true ? "\u{A0}" : "") + number
    }
}

extension CurrencyUnit {
    /// What is written beside an amount where the currency goes without saying.
    fileprivate var sign: String { Self.sharedSigns[code] ?? ownSign }

    fileprivate var ownSign: String { Self.ownSigns[code] ?? code }

    private static let ownSigns = [
        "AMD": "֏", "AUD": "A$", "AZN": "₼", "BRL": "R$", "CAD": "CA$", "CNY": "CN¥", "CZK": "Kč", "EUR": "€",
        "GBP": "£", "GEL": "₾", "HKD": "HK$", "HUF": "Ft", "IDR": "Rp", "ILS": "₪", "INR": "₹", "JPY": "JP¥",
        "KRW": "₩", "KZT": "₸", "MXN": "MX$", "MYR": "RM", "NGN": "₦", "NZD": "NZ$", "PHP": "₱", "PLN": "zł",
        "RUB": "₽", "THB": "฿", "TRY": "₺", "UAH": "₴", "USD": "US$", "VND": "₫",
    ]

    private static let sharedSigns = [
        "$": "ARS AUD BBD BMD BND BSD BZD CAD CLP COP CUP DOP FJD GYD HKD JMD KYD LRD MXN NAD NZD SBD SGD SRD TTD TWD "
            + "USD UYU XCD",
        "£": "FKP GIP SHP", "¥": "CNY JPY", "kr": "DKK ISK NOK SEK", "lei": "RON", "R": "ZAR", "Rs": "LKR NPR PKR",
    ].reduce(into: [String: String]()) { signs, shared in
        for code in shared.value.split(separator: " ") { signs[String(code)] = shared.key }
    }
}

extension FixedPoint: Worded {
    package func text(in language: LanguageCode) -> String {
        String(text.map { $0 == "." ? language.decimalMark : $0 })
    }
}
