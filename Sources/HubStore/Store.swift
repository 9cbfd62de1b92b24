import Foundation
import HubCore
import HubSQL
import Synchronization

/// All the data of one server. It is reached through a `Workspace`, which lasts for one transaction.
public final class Store: Sendable {
    let database: Database
    /// What the upgrade from format 1, if there was one just now, had to bring within the limits.
    package let mendedOnOpening: [Mending]
    package let fileRemover = Mutex<(any FileRemover)?>(nil)
    private let memos = Memos()
    public let clock: @Sendable () -> Date

    public init(
        path: String, clock: @escaping @Sendable () -> Date = { Date() }, beforeMigrating: () throws -> Void = {}
    ) throws {
        var mendings: [Mending] = []
        var wasUpgraded = false
        database = try Database(path: path, migrations: Migration.all, beforeMigrating: beforeMigrating) {
            sql, version in
            guard version == 1 else { return }
            mendings = try sql.mendEveryRow()
            try sql.measureEveryText()
            try sql.rebuildSearchIndex(at: clock())
            try sql.forgetAnswersAboutRecordsThatAreGone()
            _ = try sql.eraseTraces(of: [], at: clock())
            wasUpgraded = true
        }
        // It takes as much room again as the file has. Without that, the next time will do.
        if wasUpgraded { try? database.compact() }
        mendedOnOpening = mendings
        self.clock = clock
    }

    public static func isDiskFull(_ error: any Error) -> Bool { (error as? SQLError)?.isDiskFull == true }

    package static func isBusy(_ error: any Error) -> Bool { (error as? SQLError)?.isBusy == true }

    public static func isDamage(_ error: any Error) -> Bool { (error as? SQLError)?.isDamage == true }

    /// With `day`, it is read as it will be in the middle of that day, if nothing changes until then.
    public func read<Result>(as account: Account, on day: Day? = nil, _ work: (Workspace) throws -> Result) throws
        -> Result
    {
        let now =
            day.flatMap { $0 == account.day(at: clock()) ? nil : $0.instant(at: .morning, in: account.timeZone.zone) }
            ?? clock()
        return try database.read { sql in
            let workspace = Workspace(sql: sql, account: account, now: now, action: Action())
            workspace.memos = memos
            return try workspace.hidingMoney { try work(workspace) }
        }
    }

    /// Runs `work` as one action: its access checks, changes, search entries and log rows are committed together.
    public func write<Result>(as account: Account, action: Action = Action(), _ work: (Workspace) throws -> Result)
        throws -> Result
    {
        try write(as: account, action: action, startingBy: .distantFuture, work)
    }

    /// It throws an error that `isBusy` if its turn has not come by `deadline`.
    package func write<Result>(
        as account: Account, action: Action, startingBy deadline: DispatchTime, _ work: (Workspace) throws -> Result
    ) throws -> Result {
        var followUps: [() -> Void] = []
        var releasedFiles: Set<UploadHash>?
        let result = try database.write(startingBy: deadline) { sql in
            let workspace = Workspace(sql: sql, account: try sql.account(account.id), now: clock(), action: action)
            let result = try workspace.hidingMoney { try work(workspace) }
            try workspace.finishAction()
            followUps = workspace.followUps
            if workspace.mustLeaveNoTrace {
                releasedFiles = try sql.eraseTraces(of: workspace.purgedWords, at: workspace.now)
            }
            return result
        }
        for work in followUps { work() }
        if let releasedFiles {
            fileRemover.withLock { $0 }?.remove(releasedFiles)
            // The action is committed, so it must not fail for want of the room that this takes.
            try? database.compact()
        }
        return result
    }
}

/// It is told which files nothing needs any more, once something has been deleted for good.
package protocol FileRemover: Sendable {
    func remove(_ hashes: Set<UploadHash>)
}

/// One thing that a person did. Undo takes back a whole action.
public struct Action: Identifiable, Sendable {
    public let id: Identifier<Action>
    /// When the person did it, if that was before it arrived.
    public let madeAt: Date?
    /// It waited on a device, so nobody is there to correct it: a name that is taken gets a suffix, not a refusal.
    public let isLate: Bool

    public init(id: ID = ID(), madeAt: Date? = nil, isLate: Bool = false) {
        self.id = id
        self.madeAt = madeAt
        self.isLate = isLate
    }
}
