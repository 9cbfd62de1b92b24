import HubCore
import HubFront
import HubHTML
import HubStore

extension Routes {
    mutating func addJournal() {
        page(Address.journal) { call, workspace in
            let today = workspace.today
            let day = try call.fields.optional("day") ?? today
            let limit = try call.listLimit(first: JournalView.pageSize)
            let view = try JournalView(
                day: day, today: today, firstWeekday: workspace.account.firstWeekday,
                month: workspace.journal.entries(through: day.month.lastDay, limit: 31),
                recent: workspace.journal.entries(through: max(day, today), limit: limit + 1), limit: limit)
            return Screen(title: L(.journal), tab: .more, hasAddButton: false) { view }
        }
        write("/journal/:day") { call, workspace in try workspace.journal.write(on: call.parameter("day"), call.edit())
        }
        write("/journal/:day/delete") { call, workspace in
            if let entry = try workspace.journal.entry(on: call.parameter("day")) { try workspace.delete(entry.id) }
        }
    }
}
