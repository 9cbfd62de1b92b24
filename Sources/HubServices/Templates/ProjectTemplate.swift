import HubCore
import HubStore

/// A ready-made project. They are the data files in Assets/templates, in English, with a table for each other language.
package struct ProjectTemplate: Sendable {
    package enum Group: String, Choice {
        case habits, plans, lists, creative
    }

    package let key: String
    package let group: Group
    package let details: ProjectEdit
    /// How long such a project usually takes. Nil for one that has no target.
    package let daysToTarget: Int?
    package let checklists: [(title: Title?, todos: [TodoEdit])]
    package let categories: [Title]
    private let source: JSON

    package static func all(in language: Language) throws -> [ProjectTemplate] { try read(in: language) { _ in true } }

    private static func read(in language: Language, where isWanted: (JSON) -> Bool) throws -> [ProjectTemplate] {
        let words = try EmbeddedAssets.contents(of: "templates/\(language.rawValue).json").map(JSON.init(parsing:))
        return try Group.allCases.flatMap { group in
            let file = try JSON(parsing: EmbeddedAssets.contents(of: "templates/\(group.rawValue).json").orMissing())
            return try JSON.object(["all": file]).items("all").filter(isWanted).map {
                try ProjectTemplate($0.translated(by: words), group: group)
            }
        }
    }

    package static func named(_ key: String, in language: Language) throws -> ProjectTemplate {
        try read(in: language) { $0["key"] == .string(key) }.first.orMissing()
    }

    private init(_ source: JSON, group: Group) throws {
        let fields = { (json: JSON) in json.fields(today: Day(number: 0)) }
        self.source = source
        self.group = group
        key = try fields(source).required("key")
        details = try ProjectEdit(fields(source))
        daysToTarget = try fields(source).integer("daysToTarget", in: Todo.offsets)
        checklists = try source.items("checklists").map {
            (try fields($0).value("title"), try $0.items("todos").map { try TodoEdit(fields($0)) })
        }
        categories = try source.items("categories").map { try fields($0).required("name") }
    }

    /// Makes the project, which is then like any other. A name that is taken gets a suffix.
    @discardableResult
    package func create(_ id: Project.ID, target: Day?, fitting: Bool = false, in workspace: Workspace) throws
        -> Project
    {
        var edit = details
        let target: Day? = target ?? daysToTarget.map { workspace.today + $0 }
        edit.targetDay = target
        if let target, target >= workspace.today { edit.startDay = workspace.today }
        try workspace.projects.add(id, edit, renamingFreely: true)
        try ProjectBuilder(workspace: workspace, project: id).addStructure(of: source)
        if fitting { try workspace.projects.fitToTimeLeft(workspace.find(id)) }
        return try workspace.find(id)
    }

    /// What `fitting` will make of its todos' offsets, by their titles.
    package func offsets(fittedInto days: Int) -> [String: Int] {
        let edits = checklists.flatMap(\.todos)
        let items = zip(edits, source.items("checklists").flatMap { $0.items("todos") }).compactMap { todo, item in
            (todo.daysBeforeTarget ?? nil).map {
                OffsetFit.Item(
                    key: todo.title?.text ?? "", offset: $0, leadDays: todo.changes[\.leadDays] ?? nil,
                    waitsFor: item.items("after").compactMap(\.string))
            }
        }
        return OffsetFit(items, into: days).offsets
    }
}

extension JSON {
    fileprivate func translated(by words: JSON?) -> JSON {
        switch self {
        case .string(let text): words?[text] ?? self
        case .array(let items): .array(items.map { $0.translated(by: words) })
        case .object(let members): .object(members.mapValues { $0.translated(by: words) })
        default: self
        }
    }
}
