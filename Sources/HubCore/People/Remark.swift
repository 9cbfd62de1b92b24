/// A comment on a todo, an idea, an expense or a note. It has the id of just one of them.
public struct Remark: Identifiable, Hashable, Sendable {
    public var id: Identifier<Remark>
    public var todoID: Todo.ID?
    public var ideaID: Idea.ID?
    public var expenseID: Expense.ID?
    public var noteID: ProjectNote.ID?
    /// Nil for someone who has no account here.
    public var authorID: Account.ID?
    public var text = ""
    public var stamps = Stamps()

    public init(id: ID) { self.id = id }

    /// What it is about.
    public var recordID: String { todoID?.text ?? ideaID?.text ?? expenseID?.text ?? noteID?.text ?? "" }

    /// Those that follow an `@`. Of "Ann" and "Ann Lee", the longer one that fits is meant.
    package func names(among known: [Title]) -> Set<Title> {
        let mentions = Title(stored: text).key.matches(of: /(?:^|[^\w.])@/).map {
            $0.output.base[$0.range.upperBound...]
        }
        let named = mentions.compactMap { rest in
            let fitting = known.filter { name in
                rest.hasPrefix(name.key)
                    && rest.dropFirst(name.key.count).first.map { $0.isLetter || $0.isNumber } != true
            }
            return fitting.max { $0.key.count < $1.key.count }
        }
        return Set(named)
    }
}

extension Remark: Described {
    public static let recordDescription = RecordDescription<Remark>(
        "remarks", id: \.id, stamps: \.stamps, blank: Remark(id: .init())
    ) {
        Field.beside("recordID", Identifier<Remark>.self).required().noting("A todo, an idea, an expense or a note.")
        Field("todoID", \.todoID).hidden()
        Field("ideaID", \.ideaID).hidden()
        Field("expenseID", \.expenseID).hidden()
        Field("noteID", \.noteID).hidden()
        Field("authorID", \.authorID, column: "account_id").readOnly()
        Field.text("text", \.text).required().neverBlank().searched(as: .body)
    }
}
