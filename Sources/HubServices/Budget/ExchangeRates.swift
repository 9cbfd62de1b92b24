import HubCore
import HubFormats

/// Today's rates from the European Central Bank or, for what it lacks, the National Bank of Kazakhstan.
package struct ExchangeRates: Sendable {
    package struct Quote: Sendable {
        package let currency: Currency
        package let rate: Rate
        package let source: OutsideService
    }

    let client: OutboundClient

    /// A currency that neither bank lists is left out. It is refused if that may be because a bank did not answer.
    package func quotes(for currencies: [Currency], in home: Currency, on day: Day) throws -> [Quote] {
        let (year, month, date) = day.parts
        let banks: [(OutsideService, String, ([UInt8]) -> RateTable?)] = [
            (.ecb, "", RateTable.init(europeanCentralBank:)),
            (
                .nbk, "?fdate=\(date.padded(to: 2)).\(month.padded(to: 2)).\(year)",
                RateTable.init(nationalBankOfKazakhstan:)
            ),
        ]
        var (quotes, hasFailed) = ([Quote](), false)
        for (bank, query, read) in banks {
            let wanted = currencies.filter { currency in !quotes.contains { $0.currency == currency } }
            guard !wanted.isEmpty else { break }
            let table = (try? client.get(client.address(of: bank, query), accept: "application/xml,text/xml")).flatMap {
                read($0.body)
            }
            hasFailed = hasFailed || table == nil
            quotes += wanted.compactMap { currency in
                table?.rate(of: currency, in: home).map { Quote(currency: currency, rate: $0, source: bank) }
            }
        }
        guard !quotes.isEmpty || !hasFailed else { throw Refusal(.ratesOutOfReach) }
        return quotes
    }
}
