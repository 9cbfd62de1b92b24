import Foundation
import HubCore
import HubSQL

extension Submission.Status: SQLConvertible {}

extension Submission: DescribedRecord {
    public static let recordKind = RecordKind.submission
}

public struct SubmissionDetail: Sendable {
    public let submission: Submission
    /// Nil for the whole manuscript.
    public let piece: Title?
    public let fee: Money?
    /// Where its piece has been accepted, while it is still out here.
    public let acceptedElsewhere: Submission?
}

extension SubmissionOperations {
    @discardableResult
    public func add(_ id: Submission.ID = .init(), _ edit: SubmissionEdit) throws -> Submission {
        let project = try workspace.project(toHold: edit.changes)
        var submission = Submission(id: id, projectID: project.id, sentOn: workspace.dayOfAction)
        try apply(edit, to: &submission)
        return try workspace.insert(submission)
    }

    @discardableResult
    public func update(_ id: Submission.ID, _ edit: SubmissionEdit) throws -> Submission {
        var submission = try workspace.editable(id)
        try workspace.requireSameProject(edit.changes[\.projectID], as: submission.projectID)
        try apply(edit, to: &submission)
        return try workspace.save(submission)
    }

    /// The last sent first.
    public func all(in project: Project.ID) throws -> [Submission] {
        try workspace.require(.view, in: project)
        return try workspace.records(in: project, orderedBy: "sent_on DESC, rowid DESC")
    }

    public func detail(of submission: Submission) throws -> SubmissionDetail {
        let acceptances: [Submission] = try sql.all(
            "SELECT * FROM submissions WHERE project_id = \(submission.projectID) AND status = \(Submission.Status.accepted) AND deleted_at IS NULL"
        )
        return try SubmissionDetail(
            submission: submission,
            piece: sql.value("SELECT name FROM documents WHERE id = \(submission.documentID)"),
            fee: fee(of: submission)?.amount, acceptedElsewhere: submission.acceptance(among: acceptances))
    }

    func transfer(from piece: Document.ID, to other: Document.ID) throws {
        for id: Submission.ID in try sql.column("SELECT id FROM submissions WHERE document_id = \(piece)") {
            try workspace.update(RecordKey(id), ["document_id": other])
        }
    }

    /// For those that have waited long enough, in the projects that I may edit.
    func askingNotices() throws -> [NoticeDraft] {
        let waiting: [Submission] = try sql.all(
            """
            SELECT submissions.* FROM submissions \(workspace.joinMyProject(on: "submissions.project_id"))
            WHERE submissions.status = \(Submission.Status.out) AND ask_after_weeks NOT NULL
                AND submissions.deleted_at IS NULL AND role != \(Role.viewer)
            """)
        return waiting.compactMap { submission in
            // Notices are not kept for ever, so an old one would come again.
            guard let day = submission.askOn, today - day < 7,
                now >= day.instant(at: account.notices.allDayTime, in: account.timeZone.zone)
            else { return nil }
            return NoticeDraft(
                kind: .submission, key: "\(submission.id.text) \(day.text)", record: RecordKey(submission.id), day: day)
        }
    }

    private func apply(_ edit: SubmissionEdit, to submission: inout Submission) throws {
        let before = submission
        try submission.apply(edit, today: workspace.dayOfAction)
        if let piece = submission.documentID, piece != before.documentID {
            try workspace.require(RecordKey(piece), field: "documentID", in: submission.projectID)
        }
        guard let amount = edit.fee else { return }
        do { submission.expenseID = try setFee(amount, of: submission) } catch let refusal as Refusal {
            throw Refusal(refusal.cause, field: "fee")
        }
    }

    private func setFee(_ amount: AmountInput?, of submission: Submission) throws -> Expense.ID? {
        let existing = try fee(of: submission)
        guard let amount else {
            if let existing { try workspace.delete(existing.id) }
            return nil
        }
        var edit = ExpenseEdit()
        edit.amount = amount
        if let existing { return try workspace.budget.updateExpense(existing.id, edit).id }
        edit.projectID = submission.projectID
        edit.title = submission.sentTo
        edit.day = submission.sentOn
        return try workspace.budget.addExpense(.init(), edit).id
    }

    private func fee(of submission: Submission) throws -> Expense? {
        try sql.first("SELECT * FROM expenses WHERE id = \(submission.expenseID) AND deleted_at IS NULL")
    }
}
