import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// A todo's editor: its title, notes and steps, and a chip for each of the rest.
struct TodoSheet: Component {
    enum Place {
        /// A new todo goes to the Inbox unless another project is chosen.
        case anywhere(inbox: Project.ID)
        case project(Project, checklists: [Checklist], categories: [ExpenseCategory], members: [Member])
    }

    let place: Place
    /// Who can be named in a comment.
    var others: [Member] = []

    var body: Markup {
        RecordSheet(
            kind: .todo, newTitle: L(.newTodo), editTitle: L(.todo), isDeletable: false, style: "sheet editor",
            isBeside: true, fields: { fields }, extras: extras)
        DepositSheet()
    }

    @MarkupBuilder private var extras: Markup {
        Steps()
        CommentThread(others: others)
        EditorMenu()
    }

    @MarkupBuilder private var fields: Markup {
        Words()
        div(.class("fields editor-details"), .behaviour("panels")) {
            div(.class("panel-chips")) {
                Chips()
                if !assignees.isEmpty {
                    PanelChip(name: "assignee", icon: .people, title: L(.assignee), fields: "assigneeID")
                }
                PanelChip(name: "more", icon: .plus, title: L(.more))
            }
            Panel(name: "project") { placeFields }
            if !assignees.isEmpty {
                Panel(name: "assignee") {
                    RecordMenu(
                        name: "assigneeID", title: L(.assignee), none: L(.nobody),
                        choices: assignees.map { ($0.id.text, $0.name) })
                }
            }
            Panel(name: "cost") {
                costFields
                div(.class("unless-repeating"), .onlyWhenEditing) {
                    ActionButton(L(.payDeposit), icon: .wallet, style: "button quiet", .part("deposit"))
                }
            }
            Panels()
            if case .anywhere = place {
                a(.class("text-button"), .href(Address.quickNote), .onlyWhenNew) { L(.quickNote) }
            }
        }
    }

    @MarkupBuilder private var placeFields: Markup {
        switch place {
        case .anywhere(let inbox): projectMenu(Option(value: inbox.text, title: L(.inbox)))
        case .project(let project, let checklists, _, _):
            div(.onlyWhenEditing) { projectMenu(Option(value: project.id.text, title: project.title)) }
            Labelled(L(.checklist)) { ChecklistMenu(checklists: checklists) }
            // A project may have no checklist left to name.
            if checklists.isEmpty {
                span(.onlyWhenNew, .hidden()) { HiddenField(name: "projectID", value: project.id.text) }
            }
        }
    }

    /// None where the project is not shared.
    private var assignees: [Member] {
        if case .project(_, _, _, let members) = place, members.count > 1 { members } else { [] }
    }

    private var costFields: Markup {
        let own: (rates: Rates, categories: [ExpenseCategory])? =
            if case .project(let project, _, let categories, _) = place { (project.rates, categories) } else { nil }
        return div(.class("pair")) {
            AmountField(name: "estimate", title: L(.estimatedCost), currency: nil, companion: "estimateCurrency")
            CurrencyMenu(name: "estimateCurrency", rates: own?.rates)
            AmountField(name: "quantity", title: L(.quantity), currency: nil)
            if let own { CategoryMenu(categories: own.categories) }
            CheckField(name: "perGuest", title: L(.perGuest))
        }
    }

    private func projectMenu(_ selected: Option) -> LongMenu {
        LongMenu(name: "projectID", title: L(.project), source: Address.projectChoices, selected: selected)
    }
}

private struct Words: FixedComponent {
    var content: Markup {
        div(.class("editor-title")) {
            button(
                .type("button"), .class("editor-tick"), .behaviour("row-tick"), .ariaLabel(L(.complete)),
                .onlyWhenEditing)
            TitleField(title: L(.todoTitle))
        }
        QuickAddChips()
        p(.class("hint"), .onlyWhenNew) { L(.quickAddHint) }
        textarea(
            .class("editor-notes"), .name("notes"), .placeholder(L(.notes)), .ariaLabel(L(.notes)),
            Attribute("rows", "1"),
            .flag(.merges))
        div(.class("idea-preview"), .onlyWhenEditing, Attribute(Mark.mirror, "preview"))
    }
}

private struct Chips: FixedComponent {
    var content: Markup {
        PanelChip(
            name: "when", icon: .calendar, title: L(.when),
            fields: "dueDay daysBeforeTarget dueTime evening someday repeatFrequency"
        )
        PanelChip(name: "project", icon: .folder, title: L(.checklist), fields: "projectID")
        PanelChip(name: "minutes", icon: .clock, title: L(.duration), fields: "minutes")
        PanelChip(name: "cost", icon: .wallet, title: L(.cost), fields: "estimate")
        PanelChip(name: "priority", icon: .flag, title: L(.priority), fields: "priority")
        PanelChip(name: "tags", icon: .tag, title: L(.tag), fields: "tags")
        PanelChip(name: "order", icon: .link, title: L(.workOrder), fields: "waitsFor leadDays leadCause")
    }
}

private struct Panels: FixedComponent {
    var content: Markup {
        Panel(name: "when") { when }
        Panel(name: "minutes") {
            div(.class("panel-chips")) {
                for minutes in [15, 30, 60, 120, 240, 480] {
                    ActionButton(L(.length(minutes: minutes)), style: "panel-chip", .presets("minutes=\(minutes)"))
                }
            }
            div(.class("pair")) {
                Labelled(L(.todoHours)) {
                    input(
                        Attribute("inputmode", "decimal"), Attribute("autocomplete", "off"), .behaviour("in-hours"),
                        Attribute(Mark.message, L(.hoursAreANumber)))
                }
                NumberField(name: "minutes", title: L(.todoMinutes))
            }
            div(.onlyWhenEditing) { NumberField(name: "minutesSpent", title: L(.minutesSpent)) }
            p(.class("hint"), .onlyWhenNew) { L(.hoursInTitleHint) }
        }
        Panel(name: "order") { OrderFields() }
        Panel(name: "priority") { Segments(name: "priority", title: L(.priority), selected: Priority.unset) }
        Panel(name: "tags") { TagsField(name: "tags") }
        Panel(name: "more") {
            Labelled(L(.location)) { input(.name("location"), Attribute("autocomplete", "off")) }
            TintPicker(allowsNone: true)
            div {
                div(.class("unless-repeating")) { CheckField(name: "milestone", title: L(.milestone)) }
                CheckField(name: "hiddenFromCalendar", title: L(.hideFromCalendar), isPersonal: true)
            }
            div(.onlyWhenNew) {
                Labelled(L(.steps), hint: L(.stepsHint)) { textarea(.name("steps"), Attribute("rows", "2")) }
            }
        }
    }

    @MarkupBuilder private var when: Markup {
        div(.class("fields unless-repeating"), .behaviour("when"))
        div(.hidden()) {
            CheckField(name: "evening", title: L(.evening))
            CheckField(name: "someday", title: L(.someday))
            CheckField(name: "dropped", title: L(.dropped))
        }
        div(.class("panel-chips")) {
            PanelChip(name: "time", icon: .clock, title: L(.dayAndTime), fields: "dueTime")
            PanelChip(name: "repeat", icon: .loop, title: L(.repeats), fields: "repeatFrequency")
            PanelChip(name: "remind", icon: .bell, title: L(.remind), fields: "remindMinutesBefore")
            ActionButton(L(.clear), style: "text-button strong unless-repeating", WhenChoices.clearing)
        }
        Panel(name: "time") {
            div(.class("pair")) {
                label(.class("field")) {
                    span(.class("field-name label-due")) { L(.dueDate) }
                    span(.class("field-name label-starts")) { L(.starts) }
                    PickerInput.day(.name("dueDay"))
                }
                TimeField(name: "dueTime", title: L(.dueTime))
            }
            div(.class("unless-repeating")) {
                NumberField(name: "daysBeforeTarget", title: L(.daysBeforeTarget), hint: L(.daysBeforeTargetHint))
            }
        }
        Panel(name: "repeat") { RepeatFields(purpose: .todo) }
        Panel(name: "remind") { ReminderMenu(isForTodo: true) }
    }
}

/// What has forms of its own, and so cannot lie in the todo's.
private struct Steps: FixedComponent {
    var content: Markup {
        LinkedMirror()
        section(.class("steps"), .onlyWhenEditing) {
            h3(.class("unseen")) { L(.steps) }
            ul(
                .class("rows"), Attribute(Mark.mirror, "subtask"), Attribute(Mark.list, "step"),
                Attribute(Mark.sorting, RecordList.Sorting.editing.rawValue),
                Attribute(Mark.address, RecordKind.subtask.address))
            template(Attribute(Mark.row, "mirrored-subtask")) { EditableSubtask() }
            AddRow(kind: .subtask, scope: "todoID", title: L(.addStep))
        }
    }
}

private struct EditorMenu: FixedComponent {
    var content: Markup {
        div(.class("editor-menu"), .onlyWhenEditing) {
            DropMenu(title: L(.moreOptions)) {
                GenerateRow(subject: "todoID=:id")
                a(.class("row menu-row if-dated"), .href("/todos/:id/google-calendar"), Attribute("target", "_blank")) {
                    Icon.calendar
                    span { L(.addToGoogleCalendar) }
                }
                WriteForm(.update, .todo, .class("unless-dropped")) {
                    SetButton(title: L(.dropTodo), icon: .minus, field: "dropped", value: "true")
                }
                WriteForm(.update, .todo, .class("if-dropped")) {
                    SetButton(title: L(.takeBack), icon: .restore, field: "dropped", value: "false")
                }
                WriteForm(.remove, .todo) { DangerButton(title: L(.delete), icon: .trash) }
            }
        }
    }
}

struct ChecklistMenu: Component {
    let checklists: [Checklist]
    /// Its first option asks for a choice.
    var asks = false

    var body: Markup {
        select(.name("checklistID")) {
            if asks { Option(value: "", title: L(.choose)) }
            for checklist in checklists { Option(value: checklist.id.text, title: checklist.shownTitle) }
        }
    }
}

extension Checklist {
    var shownTitle: Text { title.map { .plain($0.text) } ?? L(.defaultChecklist) }
}
