import Foundation

public struct Todo: Identifiable, Hashable, Sendable {
    public var id: Identifier<Todo>
    public var projectID: Project.ID
    public var checklistID: Checklist.ID
    public var title: Title
    public var notes = ""
    public var dueDay: Day?
    public var dueTime: TimeOfDay?
    public var priority = Priority.unset
    public var color: Tint?
    public var estimate: Money?
    public var position = 0
    /// The day of its completion. Ticking adds a `Completion`; the store keeps this in step.
    public var doneOn: Day?
    public var stamps = Stamps()

    public init(id: ID, projectID: Project.ID, checklistID: Checklist.ID, title: Title) {
        self.id = id
        self.projectID = projectID
        self.checklistID = checklistID
        self.title = title
    }

    public var isDone: Bool { doneOn != nil }

    public func isOverdue(on today: Day) -> Bool { !isDone && dueDay.map { $0 < today } == true }

    /// `currency` is that of the project in which the todo is to be.
    public mutating func apply(_ edit: TodoEdit, currency: Currency) throws {
        title = edit.title ?? title
        notes = edit.notes?.applied(to: notes) ?? notes
        dueDay = edit.dueDay ?? dueDay
        dueTime = edit.dueTime ?? (dueDay == nil ? nil : dueTime)
        priority = edit.priority ?? priority
        color = edit.color ?? color
        if let input = edit.estimate { estimate = try input?.nonNegativeMoney(in: currency, field: "estimate") }
        guard dueTime == nil || dueDay != nil else { throw Refusal(.timeWithoutDay, field: "dueTime") }
        guard estimate?.currency ?? currency == currency else {
            throw Refusal(.foreignAmount(home: currency), field: "estimate")
        }
    }
}

public enum Priority: String, Choice {
    case unset = "none"
    case low, medium, high
}

/// That a todo was done on a day, by whom and when.
public struct Completion: Identifiable, Hashable, Sendable {
    public var id = Identifier<Completion>()
    public var todoID: Todo.ID
    public var day: Day
    public var accountID: Account.ID
    public var completedAt: Date

    public init(todoID: Todo.ID, day: Day, accountID: Account.ID, completedAt: Date) {
        self.todoID = todoID
        self.day = day
        self.accountID = accountID
        self.completedAt = completedAt
    }
}

public struct TodoEdit: Edit, Sendable {
    public var projectID: Project.ID?
    public var checklistID: Checklist.ID?
    public var title: Title?
    public var notes: TextEdit?
    public var dueDay: Day??
    public var dueTime: TimeOfDay??
    public var priority: Priority?
    public var color: Tint??
    public var estimate: AmountInput??
    public var isDone: Bool?
    public var placement: Placement<Todo>?
    /// The whole list, in order. Subtasks that it leaves out go to the trash.
    public var subtasks: [(id: Subtask.ID?, edit: SubtaskEdit)]?

    public init() {}

    public init(_ fields: Fields) throws {
        projectID = try fields.optional("projectID")
        checklistID = try fields.optional("checklistID")
        title = try fields.value("title")
        notes = try fields.text("notes")
        dueDay = try fields.clearable("dueDay")
        dueTime = try fields.clearable("dueTime")
        priority = try fields.value("priority")
        color = try fields.clearable("color")
        estimate = try fields.amount("estimate")
        isDone = try fields.flag("done")
        placement = try fields.value("before")
        subtasks = try fields.list("subtasks") { json in
            let subtask = if case .object(let members) = json { Fields(members) } else { Fields(["title": json]) }
            do { return (try subtask.value("id"), try SubtaskEdit(subtask)) } catch let refusal as Refusal {
                throw Refusal(refusal.cause, field: "subtasks")
            }
        }
    }
}
