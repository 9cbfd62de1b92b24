public struct Subtask: Identifiable, Hashable, Sendable {
    public var id: Identifier<Subtask>
    public var todoID: Todo.ID
    public var title: Title
    public var isDone = false
    public var position = 0
    public var stamps = Stamps()

    public init(id: ID, todoID: Todo.ID, title: Title) {
        self.id = id
        self.todoID = todoID
        self.title = title
    }
}

public struct SubtaskEdit: Edit, Sendable {
    public var todoID: Todo.ID?
    public var title: Title?
    public var isDone: Bool?
    /// The day of a repeat that `isDone` is about.
    public var occurrence: Day?
    public var placement: Placement<Subtask>?

    public init(title: Title? = nil) { self.title = title }

    public init(_ fields: Fields) throws {
        todoID = try fields.value("todoID")
        title = try fields.value("title")
        isDone = try fields.flag("done")
        occurrence = try fields.optional("occurrence")
        placement = try fields.value("before")
    }
}
