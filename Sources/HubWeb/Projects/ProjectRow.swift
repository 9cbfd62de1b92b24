import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// A project's emoji, or else its first letter, on its colour.
struct ProjectBadge: Component {
    let project: Project

    var body: Markup {
        span(.class("badge"), .ariaHidden) {
            if project.isInbox { Icon.inbox } else { project.emoji?.text ?? project.name.text.prefix(1).uppercased() }
        }
    }
}

/// A project in a list. In a grid the same markup is laid out as a card.
struct ProjectRow: Component {
    let summary: ProjectSummary
    let today: Day
    let judgement: Judgement
    /// Set where the row also says what is free.
    var forecast: Forecast?

    var body: Markup {
        let project = summary.project
        let figures = summary.figures(on: today)
        li(.class("row project"), .record(project.id), .tint(project.color)) {
            span(.class("project-art"), .pending(summary.cover?.isWaiting == true)) {
                if let cover = summary.coverAddress {
                    img(.src(cover), Attribute("alt", ""), Attribute("loading", "lazy"))
                }
                ProjectBadge(project: project)
            }
            a(.class("row-main"), .href(Address.project(project))) {
                Slot("name", text: project.name.text, class: "row-title")
                span(.class("meta")) {
                    if summary.isPinned { PinMark() }
                    forecast.map { figures.outlook(free: $0.free?.amount) } ?? figures.brief
                    judgement.mark
                }
            }
            figures.ring
        }
    }
}

/// The row of a project that the server has not seen yet.
struct WaitingProjectRow: Component {
    let today: Day

    var body: Markup {
        let figures = ProjectFigures(
            target: nil, isActive: true, count: Tally(done: 0, total: 0).count, kind: "", today: today.civil)
        li(.class("row project")) {
            span(.class("project-art")) { Slot("emoji", text: nil, class: "badge") }
            a(.class("row-main"), .href("\(Address.projects)/:id")) {
                Slot("name", text: nil, class: "row-title")
                span(.class("meta")) { figures.brief }
            }
            figures.ring
        }
    }
}

struct PinMark: Component {
    var body: Markup {
        span(.class("pin-mark")) {
            Icon.pin
            span(.class("unseen")) { L(.pinned) }
        }
    }
}

/// The values that a project's form is filled from.
struct ProjectValues: Component {
    let project: Project

    var body: Markup {
        span(.hidden()) {
            Slot("kind", raw: project.kind.rawValue)
            Slot("description", text: project.description)
            Slot("color", raw: project.color.rawValue)
            Slot("emoji", text: project.emoji?.text)
            Slot("startDay", raw: project.startDay?.text)
            Slot("targetDay", raw: project.targetDay?.text)
            Slot("timeZone", project.timeZone.map { L($0) }, raw: project.timeZone?.text)
            Slot("hoursPerWeek", project.hoursPerWeek.map { L($0.portion.exact) })
            Slot("bufferDays", raw: project.bufferDays == 0 ? nil : String(project.bufferDays))
            Slot("status", raw: project.status.rawValue)
            Slot("currency", text: project.currency.code)
            Slot("budget", nil, value: project.budget.map { L($0.forEditing) })
        }
    }
}
