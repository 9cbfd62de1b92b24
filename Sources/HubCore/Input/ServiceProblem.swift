/// Why an outside service gave no usable answer.
public enum ServiceProblem: Hashable, Sendable, Codable {
    case notSetUp, unreachable, forbidden, slow, badKey, outOfCredit, allowanceUsed, cutOff, refused, unusable
    case youTubeQuota, youTubeExpired, noSuchChannel, emptyChannel
    case busy(seconds: Int)
    case said(String)
}

extension Refusal {
    public init(service problem: ServiceProblem, field: String? = nil) { self.init(.service(problem), field: field) }
}
