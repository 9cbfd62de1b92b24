import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

struct PiecePage: Component {
    private let piece: Piece
    private let detail: TodoDetail
    private let metrics: [Metric]
    private let costs: (expenses: [Expense], total: Money, perThousandViews: Money?)
    private let account: Account
    private let today: Day

    init(_ todo: Todo, _ workspace: Workspace) throws {
        piece = try workspace.content.piece(todo)
        detail = try workspace.todos.detail(of: todo)
        metrics = try workspace.metrics.all(of: todo.id)
        costs = try workspace.metrics.costs(of: todo)
        account = workspace.account
        today = workspace.today
    }

    var body: Markup {
        let todo = piece.todo
        div(.record(todo.id), .then(Address.content), .pending(piece.picture?.isWaiting == true)) {
            PageHeader(title: L(todo.title), back: (Address.content, L(.content))) {
                ActionButton(L(.edit), style: "text-button", .opensEdit(sheet: "todo"))
            }
            values
            div(.class("columns")) {
                section(.class("stack")) {
                    ul(.class("card rows")) {
                        PieceRow(piece: piece, today: today, namesProject: true, opensSheet: true)
                    }
                    Slot("notes", text: todo.notes, class: "prose card padded")
                    if let link = todo.link { SourceLink(link: link) }
                    div(.class("card")) {
                        RecordList(kind: .subtask, scope: "todoID", style: "rows", sorting: .editing) {
                            for step in detail.subtasks { EditableSubtask(subtask: step) }
                        }
                        AddRow(kind: .subtask, scope: "todoID", title: L(.addStep))
                    }
                    for push in piece.pushes { card(push) }
                }
                section(.class("stack")) {
                    spending
                    if !metrics.isEmpty { MetricCharts(metrics: metrics, today: today) }
                }
            }
        }
        PieceSheet(
            name: "todo", platforms: Set(account.platforms + piece.pushes.map(\.platform)).sorted(),
            project: piece.project, inbox: account.inboxID)
        RowTemplate(kind: .subtask) { EditableSubtask() }
        MetricSheet(platforms: [])
        RowTemplate(kind: .expense) { cost(nil) }
        RecordSheet(kind: .expense, newTitle: L(.newExpense), editTitle: L(.expense)) {
            HiddenField(name: "projectID", value: todo.projectID.text)
            HiddenField(name: "todoID", value: todo.id.text)
            AmountAndTitle(rates: piece.project.rates)
            div(.class("if-foreign")) { AmountField(name: "rate", title: L(.rate), currency: nil) }
        }
    }

    /// What the piece's form is filled from.
    private var values: Markup {
        let todo = piece.todo
        return span(.hidden()) {
            Slot("title", text: todo.title.text)
            Slot("format", raw: todo.format?.rawValue)
            Slot("dueDay", raw: todo.dueDay?.text)
            Slot("dueTime", raw: todo.dueTime?.text)
            Slot("tags", text: detail.tags.map(\.text).joined(separator: ", "))
            if let reminder = detail.reminder { reminder.slot }
            if detail.isSilent { Slot("remindMinutesBefore", raw: TodoEdit.silence) }
            RepeatValues(todo: todo)
            for push in piece.pushes {
                span(Attribute(Mark.field, "platform.\(push.platform.text)" as String)) { "true" }
            }
        }
    }

    private func card(_ push: ContentPush) -> Markup {
        div(.class("card padded stack push"), .record(push.id)) {
            div(.class("row")) {
                WriteForm(.update, .push, .autosave) {
                    input(
                        .type("checkbox"), .class("tick"), .name("done"), .field("done"), .checked(push.isPosted),
                        .ariaLabel(L(.postedOn(platform: push.platform.worded))), .flag(.named))
                }
                h2(.class("row-main marks")) { PlatformMark(platform: push.platform) }
                if let link = push.link { SourceLink(link: link) }
            }
            WriteForm(.update, .push, .class("fields"), .autosave) {
                div(.class("field")) {
                    textarea(
                        .name("caption"), .field("caption"), .ariaLabel(L(.caption)), .placeholder(L(.caption)),
                        Attribute("rows", "2"), .flag(.merges)
                    ) { "\n\(push.caption)" }
                    CopyButton()
                }
            }
            details(.class("fold"), Attribute("open", when: push.day != nil)) {
                summary { L(.moreOptions) }
                WriteForm(.update, .push, .class("fields"), Attribute(Mark.autosave, "change")) {
                    div(.class("pair")) {
                        Labelled(L(.date)) {
                            PickerInput.day(.ariaLabel(L(.date)), .name("day"), .field("day"), .value(push.day?.text))
                        }
                        Labelled(L(.dueTime)) {
                            PickerInput.time(
                                .ariaLabel(L(.dueTime)), .name("time"), .field("time"), .value(push.time?.text))
                        }
                    }
                    p(.class("hint")) { L(.pushDayHint) }
                    Labelled(L(.postedLink)) {
                        input(.name("url"), .field("url"), .value(push.link?.text), Attribute("inputmode", "url"))
                    }
                }
            }
            div(.class("spread")) {
                span(.class("meta")) { metrics.last { $0.pushID == push.id }.map { L($0.summary) } ?? "" }
                button(
                    .type("button"), .class("text-button"), .opensNew(.metric),
                    Attribute(Mark.presets, "pushID=\(push.id.text)" as String)
                ) { L(.addFigures) }
            }
        }
    }

    @MarkupBuilder private var spending: Markup {
        SectionHeader(L(.costs)) {
            if !costs.expenses.isEmpty {
                span(.class("aside piece-cost"), .serversFigure) {
                    L(Dotted(costs.total, costs.perThousandViews.map { Phrase.perThousandViews(amount: $0) }))
                }
            }
        }
        div(.class("card")) {
            RecordList(kind: .expense, scope: "todoID", style: "rows") {
                for expense in costs.expenses { cost(expense) }
            }
            ActionButton(L(.addExpense), icon: .plus, style: "row menu-row soft", .opensNew(.expense))
        }
    }

    private func cost(_ expense: Expense?) -> Markup {
        li(.class("row"), .record(expense?.id)) {
            a(.class("row-main"), .href("#"), .opensEdit(.expense)) { Slot("title", text: expense?.title.text) }
            Slot("amount", expense.map { L($0.amount) }, value: expense.map { L($0.amount.forEditing) })
            span(.hidden()) { Slot("currency", text: expense?.amount.currency.code) }
        }
    }
}
