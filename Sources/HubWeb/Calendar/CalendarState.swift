import HubCore
import HubStore

/// What the calendar shows. All of it is in the address.
struct CalendarState {
    enum Span: String, Choice {
        case week, month

        /// Of one day, where there is room for titles.
        var mostTitles: Int { self == .week ? 20 : 3 }
    }

    var day: Day
    var span: Span
    var status: TodoFilter?
    var filter = AgendaFilter()
    private let today: Day

    init(_ fields: Fields, today: Day) throws {
        self.today = today
        day = try fields.optional("day") ?? today
        if let year = try fields.integer("year", in: 1_001...9_998), let month = try fields.integer("month", in: 1...12)
        {
            day = Month(year: year, month: month).firstDay
        }
        span = try fields.optional("view") ?? .week
        status = try fields.optional("status")
        filter.priority = try fields.optional("priority")
        filter.kind = try fields.optional("kind")
        filter.project = try fields.optional("project")
    }

    var parameters: [(name: String, value: String)] {
        let all: KeyValuePairs = [
            "day": day.text, "view": span == .week ? nil : span.rawValue, "priority": filter.priority?.rawValue,
            "status": status == .all ? nil : status?.rawValue, "kind": filter.kind?.rawValue,
            "project": filter.project?.text,
        ]
        return all.compactMap { name, value in value.map { (name, $0) } }
    }

    var hasMoreFilters: Bool { (status ?? .all) != .all || filter.kind != nil || filter.project != nil }

    func address(_ change: (inout CalendarState) -> Void) -> String {
        var state = self
        change(&state)
        state.day = state.day.clamped
        // Today goes without saying, so that the page that a device keeps is found.
        let parameters = state.parameters.filter { $0.name != "day" || state.day != today || state.span == .week }
        return Address.calendar + "?" + parameters.map { "\($0)=\($1)" }.joined(separator: "&")
    }

    /// Whole weeks.
    func days(firstWeekday: Weekday) -> ClosedRange<Day> {
        let (first, last) = span == .week ? (day, day) : (day.month.firstDay, day.month.lastDay)
        return first.startOfWeek(firstWeekday)...last.startOfWeek(firstWeekday) + 6
    }

}

extension AgendaEntry {
    var todo: Todo? {
        if case .todo(let todo) = subject { todo } else { nil }
    }

    var title: Title {
        switch subject {
        case .todo(let todo): todo.title
        case .payment(let expense): expense.title
        case .push(_, let title): title
        case .target: project.name
        }
    }

    var time: TimeOfDay? {
        if case .push(let push, _) = subject { push.time } else { todo?.dueTime }
    }
}
