import Foundation
import HubCore
import HubSQL

/// Slow or outside work. It is a row, so it survives a restart and never holds up a save.
public struct Job: Identifiable, Sendable {
    public enum Kind: String, Choice, SQLConvertible {
        /// Its subject is an idea's id.
        case linkPreview
        /// Its subject is an upload's hash.
        case thumbnail, readText
        /// Its subject is a notice's id and a subscription's.
        case push
        /// Its subject is a plan's id.
        case plan
        case housekeeping, backup

        /// For the server's own jobs, which never end: the seconds from one run to the next.
        public var period: TimeInterval? { [.housekeeping: 6 * 3_600, .backup: 3_600][self] }
    }

    public let id: Int
    public let kind: Kind
    public let subject: String
    public let accountID: Account.ID?
    /// How often it has been started before.
    public let attempts: Int
}

extension Workspace {
    /// Asking again for the same work replaces the job that waits.
    func enqueue(_ kind: Job.Kind, subject: String, at time: Date? = nil) throws {
        hasAddedJobs = true
        try sql.run(
            "REPLACE INTO jobs (kind, subject, account_id, run_at) VALUES (\(kind), \(subject), \(account.id), \(max(now, time ?? now)))"
        )
    }
}

extension Store {
    /// Adds a job of the server's own, unless one of its kind waits already.
    public func ensureJob(_ kind: Job.Kind, after delay: TimeInterval = 0) throws {
        try database.write {
            try $0.run("INSERT OR IGNORE INTO jobs (kind, subject, run_at) VALUES (\(kind), '', \(clock() + delay))")
        }
    }

    /// The jobs whose time has come, pushes and then the longest waiting first. Reading texts comes last.
    public func dueJobs(limit: Int) throws -> [Job] {
        try database.read { sql in
            try sql.all(
                "SELECT * FROM jobs WHERE run_at <= \(clock()) ORDER BY kind != 'push', kind = 'readText', run_at, id LIMIT \(limit)"
            ) {
                try Job(
                    id: $0["id"], kind: $0["kind"], subject: $0["subject"], accountID: $0["account_id"],
                    attempts: $0["attempts"])
            }
        }
    }

    /// Counts the attempt before the work starts, so that a job that brings the server down is not tried for ever.
    public func begin(_ job: Job) throws {
        try database.write { try $0.run("UPDATE jobs SET attempts = attempts + 1 WHERE id = \(job.id)") }
    }

    public func postpone(_ job: Job, by delay: TimeInterval, afresh: Bool = false) throws {
        try database.write {
            try $0.run(
                "UPDATE jobs SET run_at = \(clock() + delay), attempts = iif(\(afresh), 0, attempts) WHERE id = \(job.id)"
            )
        }
    }

    public func finish(_ job: Job) throws { try database.write { try $0.run("DELETE FROM jobs WHERE id = \(job.id)") } }
}
