import HubCore
import HubHTML
import HubStore
import HubWording

/// Shows what a new target date would move, before one confirmation moves it all.
struct MoveView: Component {
    let project: Project
    let target: Day?
    let move: Result<TargetMove, Refusal>?
    let today: Day

    var body: Markup {
        PageHeader(
            L(.moveTheDate), eyebrow: project.targetDay.map(written), back: (Address.project(project), project.title))
        div(.class("narrow stack")) {
            QueryForm(address: Address.project(project, page: .move), style: "card fields padded") {
                DayField(name: "to", title: L(.newDate), value: target ?? project.targetDay)
                button(.class("button quiet")) { L(.showChanges) }
            }
            switch move {
            case .success(let move): preview(move)
            case .failure(let refusal): Callout(text: L(refusal))
            case nil:
                ConfirmForm(
                    title: L(.removeTarget), values: [("targetDay", "")], destination: Address.project(project),
                    style: "text-button danger")
            }
        }
    }

    @MarkupBuilder private func preview(_ move: TargetMove) -> Markup {
        if move.moving.isEmpty { p(.class("hint")) { L(.nothingMoves) } }
        list(move.moving, title: .thingsMove(count: move.moving.count), id: "moving")
        list(move.staying, title: .staysPut, id: "staying")
        if move.finishedCount > 0 { p(.class("hint")) { L(.finishedStay(count: move.finishedCount)) } }
        if !move.vendors.isEmpty {
            SectionHeader(L(.vendorsToTell))
            ul(.class("card rows"), .id("to-tell")) {
                for vendor in move.vendors { VendorRow(vendor: vendor, opens: false) }
            }
        }
        if let target {
            ConfirmForm(
                title: L(.moveToDay(day: WrittenDay(target, seenOn: today))),
                values: [("targetDay", .plain(target.text))],
                destination: Address.project(project))
        }
    }

    @MarkupBuilder private func list(_ items: [TargetMove.Item], title: Phrase, id: String) -> Markup {
        if !items.isEmpty {
            SectionHeader(L(title))
            ul(.class("card rows"), .id(id)) {
                for item in items { row(item) }
            }
        }
    }

    private func row(_ item: TargetMove.Item) -> Markup {
        let (title, icon, aside): (Title, Icon, Text?) =
            switch item.subject {
            case .todo(let todo): (todo.title, .list, todo.dueTime.map { .plain($0.text) })
            case .payment(let expense): (expense.title, .wallet, L(expense.amount.worded(in: project.currency)))
            }
        return li(.class("row")) {
            span(.class("row-icon")) { icon }
            span(.class("row-main")) {
                span(.class("row-title")) { title.text }
                span(.class("meta")) {
                    FromTo(from: item.from == item.to ? nil : item.from.map(written), to: item.to.map(written) ?? "")
                }
            }
            if let aside { span(.class("aside")) { aside } }
        }
    }

    private func written(_ day: Day) -> Text { L(WrittenDay(day, .withShortWeekday, seenOn: today)) }
}
