import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

/// Whether the project will make it, and what to do next.
struct OverviewPage: Component {
    private static let nextCount = 6

    private let project: Project
    private let found: ProjectOutlook
    private let next: [TodoDetail]
    private let editor: TodoSheet
    private let today: Day

    init(_ project: Project, _ workspace: Workspace) throws {
        self.project = project
        today = workspace.today
        found = try workspace.outlooks.outlook(of: project)
        next = try workspace.outlooks.next(in: found, limit: Self.nextCount + min(found.outlook.late.count, 10))
        editor = try TodoSheet(
            place: .project(
                project, checklists: workspace.todos.lists(in: project.id),
                categories: workspace.budget.categories(in: project.id),
                members: workspace.people.members(of: project.id)),
            others: workspace.people.others(in: project.id))
    }

    var body: Markup {
        div(.class("columns")) {
            Overview(found.outlook, of: found.ledger, written: found.written, icons: Icons(sprite: Icon.sprite))
            div {
                section(.class("unless-empty next-up")) {
                    SectionHeader(L(.nextUp)) {
                        LinkButton(L(.seeAll), to: Address.project(project, .checklists), style: "text-button soft")
                    }
                    RecordList(kind: .todo, scope: "none", group: RowGroup.open) {
                        for detail in next { TodoRow(detail: detail, today: today) }
                    }
                }
                found.outlook.reckoning.costsToEnterList
            }
        }
        RecordSheet(
            kind: .project, newTitle: L(.hoursAndSlack), editTitle: L(.hoursAndSlack), name: "pace", isDeletable: false
        ) {
            if project.targetDay == nil { DayField(name: "targetDay", title: L(.targetDate)) }
            PaceFields()
            p(.class("hint")) { L(.paceHint) }
        }
        TodoTools()
        editor
    }
}

struct PaceFields: FixedComponent {
    var content: Markup {
        div(.class("pair")) {
            AmountField(name: "hoursPerWeek", title: L(.hoursPerWeek), currency: nil)
            NumberField(name: "bufferDays", title: L(.bufferDays))
        }
    }
}

extension Judgement {
    var mark: Markup { verdict.mark(written: written) }
}
