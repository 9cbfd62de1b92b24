import HubCore
import HubRules
import HubSQL

/// A project's verdict, for where it is only named.
package struct Judgement: Sendable {
    package var verdict = Outlook.Verdict.unknown
    package var reason: Outlook.Reason?
    package var written = WordsOutlook.Written()

    package init() {}

    init(_ found: ProjectOutlook) {
        verdict = found.outlook.verdict
        reason = found.outlook.reasons.first
        written = found.written
    }
}

/// An outlook with what it was worked out from.
package struct ProjectOutlook: Sendable {
    package let outlook: Outlook
    package let ledger: Ledger
    package let written: WordsOutlook.Written
}

extension OutlookOperations {
    package func outlook(of project: Project, on day: Day? = nil) throws -> ProjectOutlook {
        let ledger = try ledger(of: project)
        let written = try written(in: project, through: day ?? today)
        return ProjectOutlook(
            outlook: Outlook(ledger, written: written, today: (day ?? today).civil), ledger: ledger, written: written)
    }

    /// Only an active project with a target has a verdict.
    package func judgement(of project: Project) throws -> Judgement {
        guard project.targetDay != nil, project.status == .active else { return Judgement() }
        return try workspace.remembered(in: \.judgements, of: project.id) { Judgement(try outlook(of: project)) }
    }

    package func judgements(of projects: [Project]) throws -> [Project.ID: Judgement] {
        Dictionary(uniqueKeysWithValues: try projects.map { ($0.id, try judgement(of: $0)) })
    }

    /// What is late, and then what can be started, the most pressing first.
    package func next(in found: ProjectOutlook, limit: Int) throws -> [TodoDetail] {
        let outlook = found.outlook
        let late = Set(outlook.late.map(\.id))
        let ranked = outlook.open.compactMap { todo -> (id: String, rank: (Int, Int))? in
            let place = outlook.order[todo.id]
            guard late.contains(todo.id) || (place.heldBy.isEmpty && !todo.isSomeday) else { return nil }
            let day = [todo.dueDay, place.latestDay].compactMap { $0?.number }.min()
            return (todo.id, (late.contains(todo.id) ? 0 : 1, day ?? .max))
        }
        return try ranked.sorted { $0.rank < $1.rank }.prefix(limit).map {
            try workspace.todos.detail(of: workspace.load(Todo.ID(stored: $0.id)), in: outlook.order)
        }
    }

    /// The hours a week that my running projects ask for, if that is more than I have.
    package func overbooking() throws -> (asked: Portion, had: Portion, projects: [Project])? {
        guard let had = account.hoursPerWeek?.portion else { return nil }
        let projects = try workspace.projects.myProjects(
            where:
                "status = \(ProjectStatus.active) AND hours_per_week NOT NULL AND role != \(Role.viewer) AND coalesce(target_day, '9') >= \(today)",
            orderedBy: "name_key")
        let asked = projects.compactMap { $0.hoursPerWeek?.portion }.reduce(Portion.zero, +)
        return asked > had ? (asked, had, projects) : nil
    }

    private func written(in project: Project, through day: Day) throws -> WordsOutlook.Written {
        guard project.writingGoal.words != nil else { return WordsOutlook.Written() }
        let recent: Int? = try sql.value(
            "SELECT sum(words) FROM words_written WHERE project_id = \(project.id) AND day > \(day + -WordsOutlook.paceDays) AND day <= \(day)"
        )
        return WordsOutlook.Written(
            total: try workspace.documents.writingProgress(of: project).total, recent: recent ?? 0)
    }
}
