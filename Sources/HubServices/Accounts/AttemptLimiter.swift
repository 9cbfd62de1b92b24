import Foundation
import HubCore
import Synchronization

/// Slows the guessing of passwords. One address cannot lock a person out of their account at another.
final class AttemptLimiter: Sendable {
    struct Attempt: Equatable {
        let name: String
        let client: String
        let time: Date
    }

    private static let window: TimeInterval = 15 * 60
    private let failures = Mutex<[Attempt]>([])

    /// An attempt counts as failed until it succeeds, so that many at once gain nothing.
    func begin(name: String, client: String, at now: Date) throws -> Attempt {
        try failures.withLock { failures in
            failures.removeAll { now.timeIntervalSince($0.time) >= Self.window }
            let (byClient, byName) = (failures.filter { $0.client == client }, failures.filter { $0.name == name })
            guard byClient.count(where: { $0.name == name }) < 10, byClient.count < 30, byName.count < 100 else {
                throw Refusal(.tooManyAttempts, field: "password")
            }
            let attempt = Attempt(name: name, client: client, time: now)
            failures.append(attempt)
            return attempt
        }
    }

    func succeed(_ attempt: Attempt) {
        failures.withLock { $0.removeAll { $0.name == attempt.name && $0.client == attempt.client } }
    }
}
