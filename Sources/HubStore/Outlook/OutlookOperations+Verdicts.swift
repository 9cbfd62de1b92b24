import Foundation
import HubCore
import HubRules
import HubSQL

extension OutlookOperations {
    private static let daysKept = 70

    /// The last one that was noted up to that day.
    func notedVerdict(of project: Project.ID, on day: Day) throws -> Outlook.Verdict? {
        let noted: String? = try sql.value(
            "SELECT verdict FROM verdicts WHERE project_id = \(project) AND day <= \(day) ORDER BY day DESC LIMIT 1")
        return noted.flatMap(Outlook.Verdict.init(rawValue:))
    }

    /// Notes what the edits since cursor `seen` made of the project, and then what the days since have.
    fileprivate func noteVerdicts(of id: Project.ID, since seen: Int) throws {
        let project = try workspace.load(id)
        let edits = try sql.all(
            """
            SELECT actions.account_id, max(logged_at) AS last FROM changes JOIN actions ON number = action
            WHERE project_id = \(id) AND sequence > \(seen) AND changes.account_id IS NULL GROUP BY actions.account_id
            """
        ) { (editor: try $0["account_id"] as Account.ID, at: try $0["last"] as Date) }
        let editDay = edits.map { min(today, account.day(at: $0.at)) }.max()
        if let editDay { try noteVerdict(of: project, on: editDay, seenBy: edits.map(\.editor)) }
        if editDay != today { try noteVerdict(of: project, on: today, seenBy: []) }
        try sql.run(
            "DELETE FROM verdicts WHERE project_id = \(id) AND day NOT BETWEEN \(today + -Self.daysKept) AND \(today)")
    }

    private func noteVerdict(of project: Project, on day: Day, seenBy editors: [Account.ID]) throws {
        let before = try notedVerdict(of: project.id, on: day)
        let verdict = try outlook(of: project, on: day).outlook.verdict
        let version = try workspace.offline.version(of: .anything, in: project.id)
        try sql.run("REPLACE INTO verdicts VALUES (\(project.id), \(day), \(verdict.rawValue), \(version))")
        guard verdict == .behind, before != .behind else { return }
        try sql.run(
            "UPDATE notices SET is_dismissed = 1 WHERE kind = \(Notice.Kind.behind) AND record_id = \(project.id)")
        let members: [Account] = try sql.all(
            "SELECT accounts.* FROM memberships JOIN accounts ON accounts.id = account_id WHERE project_id = \(project.id)"
        )
        for member in members where !editors.contains(member.id) {
            var draft = NoticeDraft(
                kind: .behind, key: "behind \(project.id.text) \(day.text) \(version)", record: RecordKey(project.id))
            // A new day is the usual cause, and nobody should be woken for that.
            let zone = member.timeZone.zone
            draft.pushAt = Day(now, in: zone).instant(at: member.notices.allDayTime, in: zone)
            try workspace.notices.raise(draft, for: member.id)
        }
    }
}

extension Store {
    /// Judges the projects that have changed, or whose day has, and tells the members of those that have fallen behind.
    /// Answers whether any push is to be sent.
    package func noteVerdicts() throws -> Bool {
        let projects = try database.read { sql in
            try sql.all(
                """
                SELECT projects.id, owner_id, last.day, last.version AS seen,
                    (SELECT sequence FROM versions WHERE owner = projects.id AND topic = \(Topic.anything)) AS version
                FROM projects LEFT JOIN verdicts AS last ON last.project_id = projects.id
                    AND last.day = (SELECT max(day) FROM verdicts WHERE project_id = projects.id)
                WHERE target_day NOT NULL AND status = \(ProjectStatus.active) AND deleted_at IS NULL
                """
            ) { row -> (id: Project.ID, owner: Account, seen: Int)? in
                let owner = try sql.account(row["owner_id"])
                let seen = try row["seen"] as Int? ?? 0
                let isCurrent =
                    try row["day"] as Day? == owner.day(at: clock()) && (row["version"] as Int? ?? 0) == seen
                return isCurrent ? nil : (try row["id"], owner, seen)
            }
        }
        var hasAddedJobs = false
        for case let project? in projects {
            try write(as: project.owner) { workspace in
                // It may have been deleted, or handed over, since it was listed.
                guard try workspace.role(in: project.id) != nil else { return }
                try workspace.outlooks.noteVerdicts(of: project.id, since: project.seen)
                hasAddedJobs = hasAddedJobs || workspace.hasAddedJobs
            }
        }
        return hasAddedJobs
    }
}
