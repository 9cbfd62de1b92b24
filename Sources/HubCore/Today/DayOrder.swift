/// A day's tasks in the order in which they are to be done.
package struct DayOrder: Sendable {
    package struct Item: Sendable {
        let id: Todo.ID
        let time: TimeOfDay?
        let priority: Priority
        let isEvening: Bool

        package init(_ todo: Todo, on day: Day) {
            id = todo.id
            time = todo.dueTime
            priority = todo.priority
            isEvening = todo.isEvening(on: day)
        }

        /// What has no time comes last.
        fileprivate var minute: Int { time?.minutes ?? .max }
    }

    package static let usualFirstCount = 3

    private var sections: [DayPlan.Section: [Todo.ID]]

    /// Until the person has ordered the day, the three with the highest priority come first, and all go by their time.
    /// `items` include those that are done, so that a tick promotes no other.
    package init(_ items: [Item], plan: DayPlan?) {
        let byTime = items.sorted { ($0.minute, -$0.priority.rank) < ($1.minute, -$1.priority.rank) }
        let urgent = byTime.filter { !$0.isEvening }.sorted { $0.priority.rank > $1.priority.rank }
        let first = Set(plan?.first ?? urgent.prefix(Self.usualFirstCount).map(\.id))
        let places = Dictionary((plan?.order ?? []).enumerated().map { ($1, $0) }) { earlier, _ in earlier }
        let grouped = Dictionary(grouping: byTime) { item -> DayPlan.Section in
            item.isEvening ? .evening : first.contains(item.id) ? .first : .then
        }
        sections = grouped.mapValues { items in
            var ordered = items.filter { places[$0.id] != nil }.sorted { places[$0.id] ?? 0 < places[$1.id] ?? 0 }
            for item in items where places[item.id] == nil {
                let later = item.time == nil ? nil : ordered.firstIndex { $0.minute > item.minute }
                ordered.insert(item, at: later ?? ordered.count)
            }
            return ordered.map(\.id)
        }
    }

    package subscript(section: DayPlan.Section) -> [Todo.ID] { sections[section] ?? [] }

    /// Without a `successor` that is in that section, it goes to the end.
    package mutating func put(_ id: Todo.ID, in section: DayPlan.Section, before successor: Todo.ID?) {
        sections = sections.mapValues { $0.filter { $0 != id } }
        let place = self[section].firstIndex { $0 == successor } ?? self[section].count
        sections[section, default: []].insert(id, at: place)
    }

    package func write(to plan: inout DayPlan) {
        plan.first = self[.first]
        plan.order = DayPlan.Section.allCases.flatMap { self[$0] }
    }
}
