/// An ISO 4217 currency.
package struct CurrencyUnit: Hashable, Comparable, Sendable {
    package let code: String
    /// The digits after the decimal mark.
    package let decimals: Int

    package static let usDollar = CurrencyUnit(code: "USD", decimals: 2)
    package static let all = byCode.values.sorted()

    package init?(_ code: String) {
        guard let known = Self.byCode[code] ?? Self.byCode[code.uppercased()] else { return nil }
        self = known
    }

    private init(code: String, decimals: Int) {
        self.code = code
        self.decimals = decimals
    }

    /// Minor units in one major unit.
    package var scale: Int64 { (0..<decimals).reduce(1) { scale, _ in scale * 10 } }

    package static func < (left: CurrencyUnit, right: CurrencyUnit) -> Bool { left.code < right.code }

    /// The currency that a sign or code stands for: `usual` if it can be, else the only or the best known one.
    package static func marked(by mark: String, usually usual: CurrencyUnit) -> CurrencyUnit? {
        let codes = codes(markedBy: mark)
        if codes.contains(usual.code) { return usual }
        return mark.uppercased().hasPrefix("KR") && codes.count > 1 ? nil : codes.first.flatMap { byCode[$0] }
    }

    /// The codes that a sign or abbreviation beside an amount can mean; none if it is no currency at all.
    static func codes(markedBy mark: String) -> [String] {
        let mark = mark.uppercased()
        if byCode[mark] != nil { return [mark] }
        let bare = mark.hasSuffix(".") ? String(mark.dropLast()) : mark
        return signs[bare]?.split(separator: " ").map { String($0) } ?? []
    }

    private static let byCode = Dictionary(
        uniqueKeysWithValues: codesByDecimals.flatMap { decimals, codes in
            codes.split(whereSeparator: { $0.isWhitespace }).map {
                (String($0), CurrencyUnit(code: String($0), decimals: decimals))
            }
        })

    private static let codesByDecimals = [
        0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
        2: """
        AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BMD BND BOB BOV BRL BSD BTN BWP BYN BZD CAD CDF CHE CHF
        CHW CNY COP COU CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL
        HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU
        MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR
        SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD USN UYU UZS VED
        VES WST XAD XCD XCG YER ZAR ZMW ZWG
        """,
        3: "BHD IQD JOD KWD LYD OMR TND",
        4: "CLF UYW",
    ]

    private static let signs = [
        "$": "USD ARS AUD BBD BMD BND BRL BSD BZD CAD CLP COP CUP DOP FJD GYD HKD JMD KYD LRD MXN NAD NZD SBD SGD SRD "
            + "TTD TWD UYU XCD",
        "US$": "USD", "A$": "AUD", "C$": "CAD NIO", "CA$": "CAD", "NZ$": "NZD", "HK$": "HKD", "MX$": "MXN", "R$": "BRL",
        "£": "GBP EGP FKP GIP SHP", "€": "EUR", "¥": "JPY CNY", "JP¥": "JPY", "CN¥": "CNY", "円": "JPY", "元": "CNY TWD",
        "RUR": "RUB", "NIS": "ILS", "RMB": "CNY", "CNH": "CNY", "NTD": "TWD", "STG": "GBP", "UKP": "GBP",
        "₽": "RUB", "Р": "RUB BYN", "РУБ": "RUB BYN", "₸": "KZT", "ТГ": "KZT", "ТЕНГЕ": "KZT", "ТЕҢГЕ": "KZT",
        "₴": "UAH", "ГРН": "UAH", "СОМ": "KGS", "₹": "INR", "RS": "INR LKR NPR PKR", "₩": "KRW", "₺": "TRY", "₪": "ILS",
        "฿": "THB", "₫": "VND", "₱": "PHP", "₦": "NGN", "₾": "GEL", "₼": "AZN", "֏": "AMD", "ZŁ": "PLN", "KČ": "CZK",
        "FT": "HUF", "KR": "DKK ISK NOK SEK", "FR": "CHF", "R": "ZAR", "RM": "MYR", "RP": "IDR", "LEI": "RON MDL",
        "د.ا": "JOD", "د.ك": "KWD", "د.إ": "AED", "ر.س": "SAR",
    ]
}
