import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubStore
import HubWording

/// The ideas of one project or, with none, of all.
struct IdeasView: Component {
    /// A board shows all its cards at once.
    private static let firstOnBoard = 200

    private let project: Project?
    private let ideas: [IdeaDetail]
    private let tags: [IdeaTag]
    private let filter: IdeaFilter
    private let choices: (sources: [IdeaSource], tags: [IdeaTag])
    private let projects: [Project.ID: Project]
    private let account: Account
    private let limit: Int
    private let others: [Member]
    private let today: Day

    init(_ project: Project?, _ call: Call, _ workspace: Workspace) throws {
        self.project = project
        account = workspace.account
        today = workspace.today
        others = try project.map { try workspace.people.others(in: $0.id) } ?? []
        choices = try workspace.ideas.filters(in: project?.id)
        // A tag that has been renamed or merged since no longer filters.
        var asked = try IdeaFilter(call.fields)
        asked.tags = Set(choices.tags.map(\.name.key)).intersection(asked.tags.map(\.key)).sorted().compactMap {
            try? Title($0)
        }
        filter = asked
        let isBoard = project != nil && account.ideaLayout == .board
        limit = try call.listLimit(first: isBoard ? Self.firstOnBoard : LongList.firstPart)
        ideas = try workspace.ideas.all(in: project?.id, matching: filter, limit: limit + 1)
        tags = try project.map { try workspace.ideas.tags(in: $0.id) } ?? []
        projects = try Dictionary(
            uniqueKeysWithValues: Set(ideas.map(\.idea.projectID)).map { ($0, try workspace.find($0)) })
    }

    /// A board belongs to one project.
    private var layout: IdeaLayout { project == nil && account.ideaLayout == .board ? .grid : account.ideaLayout }
    private var hasHearts: Bool { filter.isByHearts || ideas.contains { !$0.hearts.isEmpty } }
    private var isFiltered: Bool { filter.source != nil || !filter.tags.isEmpty }

    var body: Markup {
        if project != nil { pasteBox }
        if !ideas.isEmpty || isFiltered {
            div(.class("toolbar"), .record(account.id)) {
                WriteForm(.update, to: Address.settings, attributes: [.autosave]) {
                    Segments(
                        name: "ideaLayout", title: L(.layout), selected: layout, showsTitle: false,
                        choices: project == nil ? [.grid, .list] : nil)
                }
            }
        }
        if choices.sources.count > 1 || !choices.tags.isEmpty || isFiltered || hasHearts { filters }
        if layout == .board && !ideas.isEmpty { Board { cards } } else { cards }
        if ideas.isEmpty {
            div(.class("if-list-empty")) {
                isFiltered
                    ? p(.class("hint padded")) { L(.noMatchingIdeas) }
                    : emptyState
            }
        }
        if ideas.count > limit { ShowMore(address(filter), after: limit) }
        if !tags.isEmpty { TagList(tags: tags) }
        RowTemplate(kind: .idea) { IdeaCard(detail: nil, isShared: !others.isEmpty) }
        CommentTemplate()
        PictureViewer()
        IdeaSheets(project: project, tags: tags, isOnBoard: layout == .board, account: account, others: others)
    }

    private var emptyState: Markup {
        guard project == nil else { return EmptyState(.bulb, L(.noIdeasTitle), L(.noIdeasHint)).body }
        return EmptyState(.bulb, L(.noIdeasTitle), L(.noIdeasAnywhereHint)) {
            LinkButton(L(.inbox), to: "\(Address.projects)/\(account.inboxID.text)/ideas")
        }
        .body
    }

    private var pasteBox: Markup {
        div(.class("paste-box needs-script")) {
            WriteForm(.create, .idea, .behaviour("send-on-paste")) {
                HiddenField(name: "projectID")
                label(.class("box")) {
                    Icon.link
                    LinkInput(placeholder: L(.pasteLink))
                }
            }
            UploadButton(
                kind: .idea, field: "picture", title: L(.addPictures), icon: .picture, style: "icon-button",
                accepts: FileField.pictures
            ) { HiddenField(name: "projectID") }
        }
    }

    private var cards: RecordList {
        RecordList(
            kind: .idea, scope: project == nil ? "none" : "projectID",
            style: layout == .list
                ? "idea-list narrow" : layout == .board && !ideas.isEmpty ? "board-cards" : "masonry", addsFirst: true
        ) {
            Markup.each(Array(ideas.prefix(limit))) {
                IdeaCard(
                    detail: $0, project: projects[$0.idea.projectID], namesProject: project == nil,
                    reader: (account.id, today), isShared: !others.isEmpty)
            }
        }
    }

    /// A second tap takes a filter off again.
    private var filters: Markup {
        nav(.class("pills chips"), .ariaLabel(L(.filters))) {
            chip(L(.filterAll), isOn: !isFiltered) { ($0.source, $0.tags) = (nil, []) }
            if hasHearts { chip(L(.mostHearts), isOn: filter.isByHearts) { $0.isByHearts.toggle() } }
            for source in choices.sources where choices.sources.count > 1 {
                chip(source.siteName.map(Text.plain) ?? L(.sourceWeb), isOn: source == filter.source) {
                    $0.source = $0.source == source ? nil : source
                }
            }
            for tag in choices.tags {
                let others = filter.tags.filter { $0.key != tag.name.key }
                let isOn = others.count < filter.tags.count
                chip(.plain("#\(tag.name.text)"), isOn: isOn, tint: tag.color) {
                    $0.tags = isOn ? others : others + [tag.name]
                }
            }
        }
    }

    private func chip(_ title: Text, isOn: Bool, tint: Tint? = nil, _ change: (inout IdeaFilter) -> Void) -> Markup {
        var changed = filter
        change(&changed)
        return a(.href(address(changed)), .ariaCurrent(isOn), .tint(tint), .flag(.inPlace)) {
            span { title }
        }
    }

    private func address(_ filter: IdeaFilter) -> String {
        (project.map { Address.project($0, .ideas) } ?? Address.ideas) + "?source=\(filter.source?.rawValue ?? "")"
            + filter.tags.map { "&tag=\(URLCoding.encode($0.text))" }.joined()
            + (filter.isByHearts ? "&byHearts=true" : "")
    }
}

/// Cards that are placed by hand. A script puts them where their rows say, and does the panning and zooming.
private struct Board: Component {
    @MarkupBuilder let cards: () -> Markup

    var body: Markup {
        div(.class("board"), .behaviour("board")) {
            cards()
            div(.class("board-tools card needs-script")) {
                IconButton(icon: .minus, name: L(.zoomOut), action: .part("zoom", key: "0.8"))
                ActionButton(L(.showAll), style: "text-button", .part("zoom", key: "fit"))
                IconButton(icon: .plus, name: L(.zoomIn), action: .part("zoom", key: "1.25"))
            }
        }
        p(.class("hint padded")) { L(.boardHint) }
    }
}

private struct TagList: Component {
    let tags: [IdeaTag]

    var body: Markup {
        details(.class("fold narrow")) {
            summary { L(.editTags) }
            RecordList(kind: .tag, scope: "projectID") {
                for tag in tags {
                    li(.class("row"), .record(tag.id)) {
                        Slot("color", tag.color.title, raw: tag.color.rawValue, class: "dot")
                        a(.class("row-main"), .href("#"), .opensEdit(.tag)) { Slot("name", text: tag.name.text) }
                    }
                }
            }
        }
        RecordSheet(kind: .tag, newTitle: L(.tag), editTitle: L(.tag)) {
            TitleField(name: "name", title: L(.tagName))
            TintPicker()
            if tags.count > 1 {
                RecordMenu(
                    name: "mergeInto", title: L(.mergeInto), none: L(.dontMerge),
                    choices: tags.map { ($0.id.text, $0.name) })
            }
        }
    }
}

extension IdeaLayout: Named {
    var title: Text { self == .grid ? L(.layoutGrid) : self == .list ? L(.layoutList) : L(.layoutBoard) }
}
