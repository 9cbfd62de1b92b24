import HubCore
import HubRules
import Synchronization

/// What takes a whole project to work out, kept in memory until that project changes.
struct ProjectMemos: Sendable {
    let orders = ProjectMemo<WorkOrder>(topic: .ledger)
    let judgements = ProjectMemo<Judgement>(topic: .anything)
}

final class ProjectMemo<Value: Sendable>: Sendable {
    /// A device asks for the pages of two weeks ahead.
    private static var mostDays: Int { 20 }

    private let topic: Topic
    private let entries = Mutex<[Project.ID: (version: Int, byDay: [Day: Value])]>([:])

    init(topic: Topic) { self.topic = topic }

    func value(of project: Project.ID, in workspace: Workspace, make: () throws -> Value) throws -> Value {
        let version = try workspace.offline.version(of: topic, in: project)
        let today = workspace.today
        var byDay = entries.withLock { $0[project].flatMap { $0.version == version ? $0.byDay : nil } } ?? [:]
        if let known = byDay[today] { return known }
        let made = try make()
        if byDay.count >= Self.mostDays { byDay = [:] }
        byDay[today] = made
        entries.withLock { [byDay] in $0[project] = (version, byDay) }
        return made
    }
}
