import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// What falls on the chosen day.
struct CalendarDay: Component {
    let state: CalendarState
    let todos: [TodoRow]
    /// Payments, pushes, targets and the pieces that are still to follow one that repeats.
    let others: [AgendaEntry]
    let hasMore: Bool
    let today: Day
    let mood: MoodPicker?

    var body: Markup {
        let rank = { (row: TodoRow) in (row.detail.todo.dueTime?.text ?? "24", -row.detail.todo.priority.rank) }
        let sorted = todos.sorted { rank($0) < rank($1) }
        let open = sorted.filter(\.detail.isOpen)
        let closed = sorted.filter { !$0.detail.isOpen }
        // What waits to be sent cannot be held against the filters.
        let scope = state.hasMoreFilters || state.filter.priority != nil ? "none" : nil
        let group = { (isOpen: Bool) in RowGroup.calendar(state.day.civil, isOpen: isOpen) }
        section(.class("narrow calendar-day")) {
            SectionHeader(L(WrittenDay(state.day, .withWeekday, seenOn: today))) {
                div(.class("buttons")) {
                    if state.day == today { LinkButton(L(.focus), to: Address.focus, style: "text-button") }
                    EditToggle(title: L(.select))
                }
            }
            div(.class("card")) {
                if state.status != .completed {
                    RecordList(
                        kind: .todo, scope: scope, group: "\(group(true)) \(RowGroup.unknown)", style: "rows",
                        attributes: [.flag(.byTime)]
                    ) { Markup.each(open) { $0 } }
                    if others.isEmpty { p(.class("hint padded if-list-empty")) { L(.nothingOnDay) } }
                    ul(.class("rows")) {
                        for entry in others { row(entry) }
                    }
                }
                if state.status != .pending {
                    section(.class("unless-empty")) {
                        details(.class("done-todos"), Attribute("open", when: state.status == .completed)) {
                            RowSums(minutes: closed.map { _ in nil }).done
                            RecordList(kind: .todo, scope: scope, group: group(false), style: "rows") {
                                Markup.each(closed) { $0 }
                            }
                        }
                    }
                }
                if closed.isEmpty && state.status == .completed { p(.class("hint padded")) { L(.noneCompleted) } }
            }
            if hasMore { ShowMore(address: state.address { _ in } + "&all=true") }
            if let mood {
                SectionHeader(mood.question) {
                    LinkButton(L(.writeInJournal), to: Address.journal(on: state.day), style: "text-button")
                }
                mood
            }
        }
    }

    private func row(_ entry: AgendaEntry) -> EventRow {
        let project = entry.project
        let title = entry.title.text
        switch entry.subject {
        case .push(let push, _):
            let detail = Dotted(push.platform.worded, push.time?.text, push.isPosted ? Phrase.markDone : nil)
            return EventRow(icon: .play, title: title, detail: L(detail), address: Address.todo(push.todoID))
        case .todo(let piece):
            return EventRow(
                icon: .play, title: title, detail: L(Dotted(piece.writtenRepeat)), address: Address.todo(piece.id))
        case .payment(let payment):
            return EventRow(
                icon: .wallet, title: title, detail: L(Dotted(payment.status.phrase, project.worded)),
                address: Address.record(RecordKey(payment.id), in: project.id), tint: project.color,
                amount: payment.amount)
        case .target:
            return EventRow(
                icon: .flag, title: title, detail: L(.targetDate), address: Address.project(project),
                tint: project.color)
        }
    }
}
