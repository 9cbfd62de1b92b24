/// A few words on one day of a repeat.
public struct DayNote: Identifiable, Hashable, Sendable {
    public var id = Identifier<DayNote>()
    public var todoID: Todo.ID
    public var day: Day
    public var text = ""

    public init(todoID: Todo.ID, day: Day) {
        self.todoID = todoID
        self.day = day
    }
}

extension DayNote: Described {
    public static let recordDescription = RecordDescription<DayNote>(
        "day_notes", id: \.id, blank: DayNote(todoID: .init(), day: Day(number: 0))
    ) {
        Field("todoID", \.todoID).readOnly()
        Field("day", \.day).readOnly()
        Field.text("text", \.text).searched(as: .body).noting("A blank removes the note.")
    }
}
