import HubCore

/// Other people's services. Each address can be replaced, as tests do with servers of their own.
package enum OutsideService: String, Choice {
    case ecb, nbk

    var usualAddress: String {
        switch self {
        case .ecb: "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml"
        case .nbk: "https://nationalbank.kz/rss/get_rates.cfm"
        }
    }
}
