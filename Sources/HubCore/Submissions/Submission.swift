/// A piece, or the whole manuscript, that was sent to an agent, a magazine or a contest.
public struct Submission: Identifiable, Hashable, Sendable {
    public enum Status: String, Choice, FieldType {
        case out, accepted, declined, withdrawn
    }

    public static let waitingWeeks = 1...104

    public var id: Identifier<Submission>
    public var projectID: Project.ID
    /// Nil for the whole manuscript.
    public var documentID: Document.ID?
    public var sentTo = Title.untitled
    public var sentOn: Day
    /// After so many weeks with no answer, the members are reminded to ask.
    public var askAfterWeeks: Int?
    public var status = Status.out
    public var answeredOn: Day?
    public var notes = ""
    /// Its fee.
    public var expenseID: Expense.ID?
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, sentOn: Day) {
        self.id = id
        self.projectID = projectID
        self.sentOn = sentOn
    }

    /// Nil once there is an answer.
    public var askOn: Day? { status == .out ? askAfterWeeks.map { (sentOn + $0 * 7).clamped } : nil }

    /// An answer without a day came on `today`.
    public mutating func apply(_ edit: SubmissionEdit, today: Day) throws {
        let before = status
        edit.changes.apply(to: &self)
        if status == .out {
            answeredOn = nil
        } else if status != before && edit.changes[\.answeredOn] == nil {
            answeredOn = max(today, sentOn)
        }
        guard sentOn <= answeredOn ?? sentOn else { throw Refusal(.endBeforeStart, field: "answeredOn") }
    }

    /// If it is still out, the one among `all` by which its piece has been accepted elsewhere.
    public func acceptance(among all: [Submission]) -> Submission? {
        status == .out ? all.first { $0.status == .accepted && $0.documentID == documentID } : nil
    }
}

public struct SubmissionEdit: Edit, Sendable {
    package let changes: FieldChanges<Submission>
    /// It is kept as a paid expense.
    public let fee: AmountInput??

    public init(_ fields: Fields) throws {
        changes = try FieldChanges(fields)
        fee = try fields.amount("fee")
    }
}

extension Submission: Described {
    public static let recordDescription = RecordDescription<Submission>(
        "submissions", id: \.id, stamps: \.stamps,
        blank: Submission(id: .init(), projectID: .init(), sentOn: Day(number: 0))
    ) {
        Field("projectID", \.projectID).required().ruled()
        Field("documentID", \.documentID).noting("Null for the whole manuscript.")
        Field("sentTo", \.sentTo).required().searched(as: .title)
        Field("sentOn", \.sentOn).ignoringBlank().searched(as: .day).noting("Today, if not given.")
        Field("askAfterWeeks", \.askAfterWeeks, in: Submission.waitingWeeks)
        Field("status", \.status)
        Field("answeredOn", \.answeredOn)
        Field.text("notes", \.notes).searched(as: .body)
        Field("expenseID", \.expenseID).readOnly().noting("The expense that its fee is.")
    }
}
