import Foundation
import HubCore
import HubStore

/// Works through the job table in the background, and tries again with back-off after a failure that may pass.
package final class JobRunner: @unchecked Sendable {
    /// The wait before each further attempt.
    private static let delays: [TimeInterval] = [30, 300, 3_600]
    private static let threadCount = 3

    private let store: Store
    private let log: Log
    private let work: JobWork
    private let condition = NSCondition()
    /// Kept in memory alone, so that after a crash the jobs that were running are due again at once.
    private var running: Set<Job.ID> = []
    private var isStopping = false
    /// The minute in which reminders were last looked for.
    private var checkedMinute = 0
    private var lastFailure = ""
    private let threads = DispatchGroup()

    init(store: Store, log: Log, work: JobWork) {
        self.store = store
        self.log = log
        self.work = work
    }

    package func start() throws {
        try store.ensureJob(.housekeeping)
        try store.ensureJob(.backup, after: 600)
        for _ in 0..<Self.threadCount {
            threads.enter()
            Thread.detachNewThread { [self] in
                while !condition.withLock({ isStopping }) {
                    // Looking again after a while finds retries, and jobs that a command added from another process.
                    if !runNext() { condition.withLock { if !isStopping { _ = condition.wait(until: Date() + 2) } } }
                }
                threads.leave()
            }
        }
    }

    /// Says that a job may have been added.
    package func wake() { condition.withLock { condition.signal() } }

    /// What is cut short stays in the table for the next start.
    package func stop() {
        condition.withLock {
            isStopping = true
            condition.broadcast()
        }
        work.interrupt()
        _ = threads.wait(timeout: .now() + 5)
    }

    /// Runs one job that is due, on this thread. False if there is none, or the store cannot be used.
    package func runNext() -> Bool {
        do {
            let minute = Int(store.clock().timeIntervalSince1970 / 60)
            if condition.withLock({ exchange(&checkedMinute, with: minute) }) != minute,
                try [store.raiseDueNotices(), store.noteVerdicts()].contains(true)
            {
                wake()
            }
            guard let job = try claimNext() else { return false }
            defer { condition.withLock { _ = running.remove(job.id) } }
            try run(job)
            condition.withLock { lastFailure = "" }
            return true
        } catch {
            // A full disk fails every look, and would fill the log too.
            if condition.withLock({ exchange(&lastFailure, with: "\(error)") }) != "\(error)" {
                log.error("jobs: \(error)")
            }
            return false
        }
    }

    private func claimNext() throws -> Job? {
        try condition.withLock {
            let job = try store.dueJobs(limit: Self.threadCount + 1).first { !running.contains($0.id) }
            if let job { running.insert(job.id) }
            return job
        }
    }

    private func run(_ job: Job) throws {
        if job.attempts <= Self.delays.count {
            try store.begin(job)
            do { try work.perform(job) } catch OutboundClient.Failure.stopped { return } catch {
                log.info("job \(job.kind.rawValue) \(job.subject) failed: \(error)")
                let mayPass = (error as? OutboundClient.Failure)?.isPassing ?? !(error is Refusal)
                if mayPass && job.attempts < Self.delays.count {
                    let asked =
                        if case OutboundClient.Failure.busy(let seconds) = error {
                            TimeInterval(min(seconds, 6 * 3_600))
                        } else { 0.0 }
                    return try store.postpone(job, by: max(asked, Self.delays[job.attempts]))
                }
            }
        }
        try job.kind.period.map { try store.postpone(job, by: $0, afresh: true) } ?? store.finish(job)
    }
}
