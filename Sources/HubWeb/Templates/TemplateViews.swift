import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubServices
import HubStore
import HubWording

struct TemplateGallery: Component {
    let templates: [ProjectTemplate]

    var body: Markup {
        PageHeader(L(.templates), back: (Address.projects, L(.projects)))
        for (group, title) in [
            (ProjectTemplate.Group.creative, Phrase.groupCreative), (.plans, .groupPlans), (.lists, .groupLists),
            (.habits, .habits),
        ] {
            SectionHeader(L(title))
            TemplateCards(templates: templates.filter { $0.group == group })
        }
    }
}

struct TemplateCards: Component {
    let templates: [ProjectTemplate]

    var body: Markup {
        ul(.class("note-grid")) {
            for template in templates { card(template) }
        }
    }

    private func card(_ template: ProjectTemplate) -> Markup {
        li(.class("card row wraps template"), .tint(template.details.color)) {
            span(.class("badge"), .ariaHidden) { template.emoji }
            a(.class("row-main"), .href(template.address)) {
                strong(.class("row-title")) { template.name }
                span(.class("meta")) { template.details.description?.text ?? "" }
            }
            UseTemplateForm(template: template) { button(.class("text-button")) { L(.useTemplateShort) } }
        }
    }
}

struct TemplatePreview: Component {
    let template: ProjectTemplate
    /// Nil for a template that has none.
    let target: Day?
    let today: Day

    var body: Markup {
        let fitted = target.map { template.offsets(fittedInto: $0 - today) } ?? [:]
        PageHeader(.plain("\(template.emoji) \(template.name)"), back: (Address.templates, L(.templates)))
        div(.class("narrow")) {
            UseTemplateForm(template: template) {
                p(.class("hint")) { template.details.description?.text ?? "" }
                if let target {
                    div(.behaviour("preview")) { DayField(name: "targetDay", title: L(.targetDate), value: target) }
                    p(.class("hint"), Attribute("aria-live", "polite")) { if !fitted.isEmpty { L(.daysSqueezed) } }
                }
                button(.class("button")) { L(.useTemplate) }
            }
            for checklist in template.checklists {
                SectionHeader(checklist.title.map(L) ?? L(.defaultChecklist))
                ul(.class("card rows")) {
                    for todo in checklist.todos {
                        row(todo, offset: fitted[todo.title?.text ?? ""] ?? todo.daysBeforeTarget ?? nil)
                    }
                }
            }
            if !template.categories.isEmpty {
                SectionHeader(L(.categories))
                p(.class("card padded")) { template.categories.map(\.text).joined(separator: " · ") }
            }
        }
    }

    private func row(_ todo: TodoEdit, offset: Int?) -> Markup {
        let day = offset.flatMap { offset in target.map { WrittenDay(($0 + -offset).clamped, seenOn: today) } }
        let length = (todo.changes[\.minutes] ?? nil).map { Phrase.length(minutes: $0) }
        let cause = (todo.changes[\.leadCause] ?? nil).flatMap { Lead.Cause(rawValue: $0.rawValue) }
        let lead = Lead(days: todo.changes[\.leadDays] ?? nil, cause: cause)
        let rule = (todo.rule ?? nil)?.recurrence.map { WrittenRepeat($0, quota: todo.weeklyQuota ?? nil) }
        return li(.class("row")) {
            span(.class("row-main")) {
                span(.class("row-title")) { todo.title?.text ?? "" }
                span(.class("meta")) {
                    L(
                        Dotted(
                            day, rule, (todo.dueTime ?? nil)?.text, length, lead.phrase,
                            todo.dailyTarget.map { "× \($0)" },
                            todo.isMilestone == true ? Phrase.milestone : nil))
                }
            }
        }
    }
}

/// One tap makes the project and opens it.
private struct UseTemplateForm: Component {
    let template: ProjectTemplate
    @MarkupBuilder let fields: () -> Markup

    var body: Markup {
        WriteForm(
            .save, to: template.address,
            attributes: [.class("fields"), Attribute(Mark.kind, "project"), .landsInProject]
        ) {
            // For the row that stands in the list while it waits.
            HiddenField(name: "name", value: template.name)
            fields()
        }
    }
}

/// "Use as template", from a project's menu.
struct CopyProjectSheet: Component {
    let project: Project

    var body: Markup {
        RecordSheet(
            kind: .project, newTitle: L(.useAsTemplate), editTitle: L(.useAsTemplate), name: "copy",
            address: "\(Address.projects)/\(project.id.text)/copies", isDeletable: false
        ) {
            TitleField(name: "name", title: L(.projectName))
            DayField(name: "targetDay", title: L(.targetDate))
            CheckField(name: "fit", title: L(.fitToTime), isOn: true)
            CheckField(name: "useActuals", title: L(.useActuals), isOn: true)
            p(.class("hint")) { L(.useAsTemplateHint) }
        }
    }
}

extension ProjectTemplate {
    var name: String { details.name?.text ?? key }
    fileprivate var emoji: String { (details.emoji ?? nil)?.text ?? "" }
    fileprivate var address: String { "\(Address.templates)/\(key)" }
}
