/// How a project's manuscript is made into a file. Its texts say for themselves whether they go in.
public struct Compilation: Identifiable, Hashable, Sendable {
    public enum Preset: String, Choice, FieldType {
        /// As agents and magazines ask for it.
        case standard
        case paperback, ebook
    }

    public enum Paper: String, Choice, FieldType {
        case a4, letter
    }

    public var id = Identifier<Compilation>()
    public var projectID: Project.ID
    public var preset = Preset.standard
    public var paper = Paper.a4
    /// Nil for the project's name.
    public var title: Title?
    /// Nil for the name of the project's owner.
    public var author: Title?
    /// For the title page of a standard manuscript.
    public var contact = ""
    public var showsSceneTitles = false
    /// Nil for the one that the text's letters suggest.
    public var language: Language?
    /// A picture among the project's documents. Without one, an e-book's cover shows its title.
    public var coverID: Document.ID?

    public init(projectID: Project.ID) { self.projectID = projectID }
}

extension Compilation: Described {
    public static let recordDescription = RecordDescription<Compilation>(
        "compilations", id: \.id, blank: Compilation(projectID: .init())
    ) {
        Field("projectID", \.projectID).readOnly()
        Field("preset", \.preset)
        Field("paper", \.paper).noting("Of a standard manuscript.")
        Field("title", \.title).noting("Null for the project's name.")
        Field("author", \.author).noting("Null for the name of the project's owner.")
        Field.text("contact", \.contact).noting("For the title page of a standard manuscript.")
        Field("sceneTitles", \.showsSceneTitles, column: "shows_scene_titles")
        Field("language", \.language).noting("Null for the one that the text's letters suggest.")
        Field("coverID", \.coverID).noting("A picture among the project's documents.")
    }
}
