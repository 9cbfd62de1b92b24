import Foundation
import HubCore
import Synchronization

/// Bounds what one address can ask of the links that need no account.
package final class LinkLimiter: Sendable {
    package enum Cost: Int, Sendable {
        /// A page may have some hundreds.
        case picture = 1
        case page = 10
        /// A reply, or a link that leads nowhere.
        case attempt = 30
    }

    private static let perMinute = 600

    private let spent = Mutex<(minute: Int, byClient: [String: Int])>((0, [:]))

    package func charge(_ cost: Cost, to client: String, at now: Date) throws {
        let minute = Int(now.timeIntervalSince1970 / 60)
        try spent.withLock { spent in
            if spent.minute != minute { spent = (minute, [:]) }
            guard spent.byClient[client, default: 0] < Self.perMinute else { throw Refusal(.tooManyAttempts) }
            spent.byClient[client, default: 0] += cost.rawValue
        }
    }
}
