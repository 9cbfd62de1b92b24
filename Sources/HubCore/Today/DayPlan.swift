/// The order that one account has given to a day's tasks. It lies in the Inbox.
public struct DayPlan: Identifiable, Hashable, Sendable {
    public enum Section: String, Choice {
        case first, then, evening
    }

    public var id = Identifier<DayPlan>()
    public var projectID: Project.ID
    public var day: Day
    /// Those that come first.
    public var first: [Todo.ID] = []
    /// All of them.
    public var order: [Todo.ID] = []

    public init(projectID: Project.ID, day: Day) {
        self.projectID = projectID
        self.day = day
    }
}

extension DayPlan: Described {
    public static let recordDescription = RecordDescription<DayPlan>(
        "day_plans", id: \.id, blank: DayPlan(projectID: .init(), day: Day(number: 0))
    ) {
        Field("projectID", \.projectID).hidden()
        Field("day", \.day).readOnly()
        ids(\.first, in: "first_ids")
        ids(\.order, in: "ordered_ids")
    }

    private static func ids(_ path: FieldPath<DayPlan, [Todo.ID]>, in column: String) -> Field<DayPlan> {
        .stored(in: Column(column, mendingText: { $0 })) { plan, row in
            plan[keyPath: path] = try (row[column] as String).split(separator: " ").compactMap {
                try? Todo.ID(String($0))
            }
        } store: { plan in
            [.text(plan[keyPath: path].map(\.text).joined(separator: " "))]
        }
    }
}
