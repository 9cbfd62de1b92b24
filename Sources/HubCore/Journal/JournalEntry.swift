/// An account's words and mood for one day. It is never shared.
public struct JournalEntry: Identifiable, Hashable, Sendable {
    public var id = Identifier<JournalEntry>()
    /// The account's Inbox, which nobody else can be let into.
    public var projectID: Project.ID
    public var day: Day
    public var mood: Mood?
    public var body = ""
    public var stamps = Stamps()

    public init(projectID: Project.ID, day: Day) {
        self.projectID = projectID
        self.day = day
    }
}

public enum Mood: String, Choice {
    case happy, calm, neutral, sad, stressed, angry
}

public struct JournalEdit: Edit, Sendable {
    public var mood: Mood??
    public var body: TextEdit?

    public init(_ fields: Fields) throws {
        mood = try fields.clearable("mood")
        body = try fields.text("body")
    }
}
