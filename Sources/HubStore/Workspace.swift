import Foundation
import HubCore
import HubSQL

/// The data as one account sees it, for the length of one transaction. What the account may not see is missing.
public final class Workspace {
    let sql: Connection
    public internal(set) var account: Account
    public let now: Date
    public let action: Action
    /// What this action has changed so far.
    var touched: Set<RecordKey> = []
    var touchedProjects: Set<Project.ID> = []
    /// By the id of the project, the account or the repeat.
    var touchedTopics: [String: Set<Topic>] = [:]
    /// The projects to which it needed access, and to which a replay of it needs access again.
    var consultedProjects: Set<Project.ID> = []
    /// Todos that came back from the trash because an expense arrived for them. The person should be told.
    public internal(set) var restoredTodos: [Title] = []
    /// It changed something that is in the trash, which the person may not know.
    public internal(set) var hasEditedTrash = false
    /// A paragraph that it changed had also been changed elsewhere.
    public internal(set) var hasKeptBothVersions = false
    public internal(set) var hasAddedJobs = false
    /// A person ticks without thinking of the budget, so the cost stays in the forecast. A program says what it means.
    package var leavesCostsOpen = false
    /// Only a read has them, since a write would outdate them as it goes.
    var memos: Memos?
    /// The projects that a read has loaded for the rows of its lists.
    var listedProjects: [Project.ID: Project] = [:]
    /// The ids and names of what it has purged.
    var purgedWords: Set<String> = []
    /// It deletes something for good, so every copy of that must go with it.
    var mustLeaveNoTrace = false
    private(set) var followUps: [() -> Void] = []
    /// The action's row, which is made with its first change.
    var actionNumber: Int?

    init(sql: Connection, account: Account, now: Date, action: Action) {
        self.sql = sql
        self.account = account
        self.now = now
        self.action = action
    }

    public var today: Day { account.day(at: now) }

    /// When the person acted. A device's clock is not believed when it is ahead of ours.
    var madeAt: Date { min(action.madeAt ?? now, now) }

    package var dayOfAction: Day { account.day(at: madeAt) }

    /// Runs `work` to see what it would give, and leaves no trace of it.
    public func rehearse<Result>(_ work: () throws -> Result) throws -> Result {
        let before = (touched, touchedProjects, touchedTopics, actionNumber)
        try sql.run("SAVEPOINT rehearsal")
        let result = try work()
        try sql.run("ROLLBACK TO rehearsal")
        (touched, touchedProjects, touchedTopics, actionNumber) = before
        return result
    }

    /// For what cannot be rolled back, such as removing a file.
    package func afterCommit(_ work: @escaping () -> Void) { followUps.append(work) }

    func finishAction() throws {
        try search.updateIndex(for: touched)
        try raiseVersions()
        for project in touchedProjects {
            try sql.run("UPDATE projects SET modified_at = \(now) WHERE id = \(project)")
        }
    }
}
