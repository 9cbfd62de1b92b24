import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

struct ProjectDetails: Component {
    let summary: ProjectSummary
    /// Nil where the money is hidden.
    let forecast: Forecast?
    let account: Account
    let today: Day

    var body: Markup {
        let project = summary.project
        div(.class("columns")) {
            section {
                SectionHeader(L(.about)) { ActionButton(L(.editProject), style: "text-button", .opensEdit(.project)) }
                div(.class("card padded stack")) {
                    Slot("description", text: project.description, class: "prose")
                    if project.description.isEmpty { p(.class("hint")) { L(.noDescriptionHint) } }
                }
                summary.figures(on: today).progressCard
            }
            section {
                SectionHeader(L(.details))
                div(.class("stack")) {
                    if let forecast {
                        dl(.class("card rows facts")) { Fact(name: L(.forecast)) { forecast.totals.forecastTotal } }
                    }
                    dl(.class("card rows facts"), .serversFigure) {
                        for (name, value) in facts { Fact(name: L(name)) { L(value) } }
                    }
                }
            }
        }
    }

    private var facts: [(Phrase, any Worded)] {
        let project = summary.project
        let written = { (day: Day?) in day.map { WrittenDay($0, .withShortWeekday, seenOn: today) } }
        let all: [(Phrase, (any Worded)?)] = [
            (.kind, project.kind.phrase), (.status, project.status.phrase), (.startDate, written(project.startDay)),
            (.targetDate, written(project.targetDay)), (.timeZone, project.timeZone), (.budget, project.budget),
            (.currency, project.currency.code), (.sortCreated, written(account.day(at: project.stamps.created))),
            (.sortModified, written(account.day(at: project.stamps.modified))),
        ]
        return all.compactMap { name, value in value.map { (name, $0) } }
    }
}
