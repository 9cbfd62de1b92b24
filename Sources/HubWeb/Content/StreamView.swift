import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubHTTP
import HubStore
import HubWording

/// Pieces by when they are due: of one project, or of all.
struct StreamView: Component {
    private static let pageSize = 100

    private let home: Project?
    private let filtered: Project?
    private let platform: Platform?
    private let isCompleted: Bool
    private let limit: Int
    private let pieces: [Piece]
    private let account: Account
    private let today: Day

    init(_ project: Project?, _ call: Call, _ workspace: Workspace) throws {
        home = project
        account = workspace.account
        today = workspace.today
        filtered = try project ?? call.fields.optional("project").map { (id: Project.ID) in try workspace.find(id) }
        platform = try call.fields.optional("platform")
        isCompleted = try call.fields.optional("status") == TodoFilter.completed
        limit = try call.listLimit(first: Self.pageSize)
        pieces = try workspace.content.pieces(in: filtered?.id, on: platform, completed: isCompleted, limit: limit + 1)
    }

    private var address: String { home.map { Address.project($0, .content) } ?? Address.content }

    var body: Markup {
        let stretches: [(title: Phrase, lastDay: Day)] = [
            (.overdue, today + -1), (.thisWeek, today.startOfWeek(account.firstWeekday) + 6),
            (.thisMonth, today.month.lastDay), (.later, Day(number: .max)),
        ]
        let shown = pieces.prefix(limit)
        let groups = Dictionary(
            grouping: isCompleted ? [] : shown.sorted { ($0.day?.number ?? .max) < ($1.day?.number ?? .max) }
        ) { piece in
            piece.todo.isDone ? 1 : stretches.firstIndex { (piece.day?.number ?? .max) <= $0.lastDay.number }
        }
        filters
        div(.behaviour("double-tap")) {
            if let platform {
                p(.class("aside push-count")) { L(Dotted(platform.worded, Phrase.pushCount(count: shown.count))) }
            }
            RecordList(kind: .todo, scope: home == nil ? nil : "projectID", style: "card rows waiting-pieces") {}
            for (index, stretch) in stretches.enumerated() where groups[index] != nil {
                SectionHeader(L(stretch.title))
                list(groups[index] ?? [])
            }
            if isCompleted { list(Array(shown)) }
            if pieces.isEmpty { EmptyState(.play, isCompleted ? L(.nothingHere) : L(.noPiecesTitle), L(.noPiecesHint)) }
        }
        if pieces.count > limit {
            let query = "platform=\(URLCoding.encode(platform?.text ?? ""))&project=\(filtered?.id.text ?? "")"
            ShowMore("\(address)?\(query)&status=\(isCompleted ? "completed" : "")", after: limit)
        }
        RowTemplate(kind: .todo) { PieceRow(piece: nil, today: today) }
        PieceSheet(name: "todo", platforms: account.platforms, project: filtered, inbox: account.inboxID)
    }

    private var filters: QueryForm {
        QueryForm(address: address, style: "filters", sendsOnChange: true) {
            FilterMenu(
                name: "platform", title: L(.platform), selected: platform?.text,
                choices: account.platforms.map { ($0.text, L($0.worded)) })
            if home == nil {
                select(.name("project"), .ariaLabel(L(.project)), .options(from: Address.projectChoices)) {
                    Option(value: "", title: filtered == nil ? L(.project) : L(.filterAll))
                    if let filtered { Option(value: filtered.id.text, title: filtered.title, isSelected: true) }
                }
            }
            FilterMenu(
                name: "status", title: L(.status), selected: isCompleted ? "completed" : nil,
                choices: [("completed", L(.filterCompleted))])
        }
    }

    private func list(_ pieces: [Piece]) -> RecordList {
        RecordList(kind: .todo, scope: "none") {
            Markup.each(pieces) { PieceRow(piece: $0, today: today, namesProject: home == nil) }
        }
    }
}

struct PieceRow: Component {
    /// Nil in the template. A piece that the server has not seen has no page, so its row opens its form.
    let piece: Piece?
    let today: Day
    var namesProject = false
    var opensSheet = false

    var body: Markup {
        let todo = piece?.todo
        let address = opensSheet ? nil : todo.map { Address.todo($0.id) }
        li(.class("row todo piece"), .record(todo?.id), .tint(todo?.format?.tint)) {
            Tick(kind: .todo, title: todo?.title, isDone: todo?.isDone == true)
            a(.class("row-main"), .href(address ?? "#"), Attribute(Mark.edit, address == nil ? "todo" : nil)) {
                Slot("title", text: todo?.title.text, class: "row-title")
                span(.class("meta")) {
                    Slot("format", todo?.format?.title, raw: todo?.format?.rawValue, class: "format")
                    Slot("dueDay", piece?.day.map { L($0.worded(seenOn: today)) }, raw: todo?.dueDay?.text ?? "")
                    Slot("dueTime", text: todo?.dueTime?.text)
                    if let rule = todo?.writtenRepeat { span { L(rule) } }
                    if let posted = piece?.posted, posted.total > 1 {
                        span { L(.countOf(done: posted.done, total: posted.total)) }
                    }
                    if namesProject, let project = piece?.project, !project.isInbox { span { project.title } }
                }
                span(.class("marks")) {
                    for push in piece?.pushes ?? [] { PlatformMark(platform: push.platform, isPosted: push.isPosted) }
                }
            }
            if let todo, let thumbnail = piece?.picture?.thumbnail {
                span(.class("badge")) {
                    img(
                        .src(Address.picture(of: RecordKey(todo.id), thumbnail)), Attribute("alt", ""),
                        Attribute("loading", "lazy"))
                }
            }
        }
    }
}
