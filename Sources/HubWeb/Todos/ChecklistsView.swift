import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

struct ChecklistsView: Component {
    static let firstPart = 100

    private let project: Project
    private let lists: [Checklist]
    private let part: ChecklistsPart
    private let limit: Int
    private let costs: [Checklist.ID: Money]
    private let categories: [ExpenseCategory]
    private let members: [Member]
    private let account: Account
    private let today: Day

    init(_ project: Project, limit: Int, _ workspace: Workspace) throws {
        self.project = project
        self.limit = limit
        lists = try workspace.todos.lists(in: project.id)
        part = try workspace.todos.checklists(in: project.id, limit: limit)
        costs = try workspace.budget.openCosts(of: part.checklists.map(\.checklist), in: project)
        categories = try workspace.budget.categories(in: project.id)
        members = try workspace.people.members(of: project.id)
        account = workspace.account
        today = workspace.today
    }

    var body: Markup {
        let more = ShowMore(Address.project(project, .checklists), after: limit)
        div(.class("toolbar")) {
            div(.behaviour("todo-filter")) {
                Segments(name: "show", title: L(.show), selected: TodoFilter.all, showsTitle: false)
            }
            div(.class("buttons")) {
                a(.class("text-button unless-editing"), .href("\(Address.focus)?project=\(project.id.text)")) {
                    L(.focus)
                }
                EditToggle()
            }
        }
        RecordList(kind: .checklist, scope: "projectID", style: "checklists", sorting: .editing) {
            for contents in part.checklists {
                ChecklistSection(contents: contents, cost: costs[contents.checklist.id], more: more) { todos in
                    .each(todos) { TodoRow(detail: $0, today: today) }
                }
            }
        }
        if part.hasMore { more }
        ActionButton(L(.newChecklist), icon: .plus, style: "button quiet unless-editing", .opensNew(.checklist))
        TodoTools(checklists: lists)
        ChecklistTemplates()
        TodoSheet(
            place: .project(project, checklists: lists, categories: categories, members: members),
            others: members.filter { $0.id != account.id })
        RecordSheet(
            kind: .checklist, newTitle: L(.newChecklist), editTitle: L(.checklist),
            fields: {
                HiddenField(name: "projectID", value: project.id.text)
                TitleField(title: L(.checklistTitle))
                div(.onlyWhenEditing) { CheckField(name: "countsInProgress", title: L(.countsInProgress)) }
            }, extras: ChecklistActions(project: project).body)
    }
}

private struct ChecklistActions: Component {
    let project: Project

    var body: Markup {
        WriteForm(.update, to: "/checklists/:id/reset", attributes: [.class("card rows"), .onlyWhenEditing]) {
            a(.class("row menu-row"), .href("\(Address.focus)?checklist=:id")) {
                Icon.target
                span { L(.focus) }
            }
            GenerateRow(subject: "checklistID=:id")
            MenuLink(icon: .download, title: L(.shareOutside), address: Address.project(project, page: .share))
            button(.class("row menu-row")) {
                Icon.restore
                span { L(.resetChecklist) }
            }
        }
    }
}

private struct ChecklistTemplates: FixedComponent {
    var content: Markup {
        RowTemplate(kind: .checklist) { ChecklistSection(contents: nil) { _ in .empty } }
        EditTools(kind: "checklist")
    }
}

enum TodoFilter: String, Named {
    case all, pending, completed

    var title: Text {
        switch self {
        case .all: L(.filterAll)
        case .pending: L(.filterPending)
        case .completed: L(.filterCompleted)
        }
    }
}

private struct ChecklistSection: Component {
    /// Nil in the template.
    let contents: ChecklistContents?
    var cost: Money?
    var more: ShowMore?
    let rows: ([TodoDetail]) -> Markup

    var body: Markup {
        let checklist = contents?.checklist
        let figures = ListFigures(count: (contents?.tally ?? Tally(done: 0, total: 0)).count, openCost: cost?.amount)
        li(.class("checklist"), .id(checklist?.id.text), .record(checklist?.id)) {
            div(.class("section-header"), .part("tools-here")) {
                h2 {
                    a(.href("#"), .opensEdit(.checklist)) {
                        Slot("title", checklist?.shownTitle)
                    }
                }
                figures.heading
            }
            span(.hidden()) { Slot("countsInProgress", raw: String(checklist?.countsInProgress ?? true)) }
            figures.meter
            div(.class("card")) {
                RecordList(
                    kind: .todo, scope: "checklistID", group: "\(RowGroup.open) \(RowGroup.unknown)",
                    style: "rows open-todos", sorting: .always
                ) {
                    rows(contents?.open ?? [])
                }
                AddRow(kind: .todo, scope: "checklistID", title: L(.addTodo))
                details(.class("done-todos unless-empty")) {
                    figures.doneHeading
                    RecordList(kind: .todo, scope: "checklistID", group: RowGroup.done, style: "rows") {
                        rows(contents?.done ?? [])
                    }
                    if let more, contents?.unlisted.done ?? 0 > 0 { more }
                }
                p(.class("none-done hint")) { L(.noneCompleted) }
                details(.class("done-todos unless-empty dropped-todos")) {
                    ListFigures.droppedHeading(count: contents?.droppedCount ?? 0)
                    RecordList(kind: .todo, scope: "checklistID", group: RowGroup.dropped, style: "rows") {
                        rows(contents?.dropped ?? [])
                    }
                    if let more, contents?.unlisted.dropped ?? 0 > 0 { more }
                }
                if let ended = contents?.ended, !ended.isEmpty {
                    details(.class("done-todos")) {
                        summary { L(.endedCount(count: ended.count)) }
                        RecordList(kind: .todo, scope: "checklistID", group: "ended", style: "rows") { rows(ended) }
                    }
                }
            }
        }
    }
}
