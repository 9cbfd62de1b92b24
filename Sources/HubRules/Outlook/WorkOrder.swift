/// What follows from todos that wait for others, and from lead times. Only one-offs take part.
package struct WorkOrder: Sendable {
    package struct Place: Hashable, Sendable {
        /// The last day on which it can be done without holding up what follows.
        package var latestDay: CivilDay?
        /// The titles of those that it still waits for: they are open, or their lead time is running.
        package var heldBy: [String] = []

        package init() {}
    }

    package static let leadDays = 0...3_650

    /// By the ids of the open todos that have a latest day or are held up.
    package private(set) var places: [String: Place] = [:]

    package init() {}

    package init(_ ledger: Ledger, today: CivilDay) {
        let todos = ledger.todos
        guard todos.contains(where: { $0.lead.days != nil || !$0.waitsFor.isEmpty }) else { return }
        let indices = todos.map { $0.id }.indicesByValue
        let blockers = todos.map { $0.isOpenOneOff ? $0.waitsFor.compactMap { indices[$0] } : [] }
        let latestDays = Self.latestDays(of: todos, blockers: blockers, finishDay: ledger.finishDay)
        for index in todos.indices where todos[index].isOpenOneOff {
            var place = Place()
            place.latestDay = latestDays[index]
            place.heldBy = blockers[index].filter { todos[$0].holdsUp(on: today) }.map { todos[$0].title }
            if place != Place() { places[todos[index].id] = place }
        }
    }

    package subscript(id: String) -> Place { places[id] ?? Place() }

    /// All that wait for `id`, however distantly, each once and the nearest first. With each is the one that it waits for.
    package static func followers(of id: String, waiters: [String: [String]]) -> [(id: String, blocker: String)] {
        var found: [(id: String, blocker: String)] = []
        var seen: Set = [id]
        var queue = [id][...]
        while let blocker = queue.popFirst() {
            for waiter in waiters[blocker] ?? [] where seen.insert(waiter).inserted {
                found.append((waiter, blocker))
                queue.append(waiter)
            }
        }
        return found
    }

    /// The circle that would close if `id` waited for `blocker`: from `id`, each waiting for the next, and back to it.
    package static func circle(if id: String, waitedFor blocker: String, waiters: [String: [String]]) -> [String]? {
        var towardsStart: [String: String] = [:]
        for follower in followers(of: id, waiters: waiters) { towardsStart[follower.id] = follower.blocker }
        guard blocker == id || towardsStart[blocker] != nil else { return nil }
        var circle = [id, blocker]
        while let next = towardsStart[circle[circle.count - 1]] { circle.append(next) }
        return circle
    }

    /// A todo is settled once all that wait for it are, so a chain of any length needs no recursion.
    private static func latestDays(of todos: [Ledger.Todo], blockers: [[Int]], finishDay: CivilDay?) -> [CivilDay?] {
        var unsettledWaiters = [Int](repeating: 0, count: todos.count)
        for blocker in blockers.joined() { unsettledWaiters[blocker] += 1 }
        var neededBy = [CivilDay?](repeating: nil, count: todos.count)
        var latest = neededBy
        var ready = todos.indices.filter { unsettledWaiters[$0] == 0 }
        while let index = ready.popLast() {
            let lead = todos[index].lead.days ?? 0
            latest[index] = (neededBy[index] ?? (lead > 0 ? finishDay : nil)).map { ($0 + -lead).clamped }
            let own = [todos[index].dueDay, latest[index]].compactMap { $0 }.min()
            for blocker in blockers[index] {
                if let own { neededBy[blocker] = min(neededBy[blocker] ?? own, own) }
                unsettledWaiters[blocker] -= 1
                if unsettledWaiters[blocker] == 0 { ready.append(blocker) }
            }
        }
        return latest
    }
}

/// The time that has to pass after a todo is done, before what follows can start.
package struct Lead: Hashable, Sendable {
    package enum Cause: String, CaseIterable, Sendable {
        case delivery, drying, reply
    }

    package var days: Int?
    package var cause: Cause?

    package init(days: Int? = nil, cause: Cause? = nil) {
        self.days = days
        self.cause = cause
    }
}

extension Ledger {
    /// The ids of those that wait for each todo.
    package var waiters: [String: [String]] {
        var waiters: [String: [String]] = [:]
        for todo in todos {
            for blocker in todo.waitsFor { waiters[blocker, default: []].append(todo.id) }
        }
        return waiters
    }

    /// Moves the open, dated todos that follow from `id`, and answers with them as they then are.
    @discardableResult
    package mutating func moveFollowers(of id: String, by days: Int) -> [Todo] {
        let followers = Set(WorkOrder.followers(of: id, waiters: waiters).map { $0.id })
        let moving = todos.indices.filter {
            followers.contains(todos[$0].id) && todos[$0].isOpenOneOff && todos[$0].dating.day != nil
        }
        for index in moving { todos[index].dating.move(by: days) }
        return moving.map { todos[$0] }
    }
}

extension Ledger.Todo {
    fileprivate func holdsUp(on today: CivilDay) -> Bool {
        isOpenOneOff || doneOn.map { $0 + (lead.days ?? 0) > today } == true
    }
}

extension [String] {
    /// `Dictionary`'s own initialisers for this cannot be compiled for a browser.
    package var indicesByValue: [String: Int] {
        var found: [String: Int] = Dictionary(minimumCapacity: count)
        for index in indices { found[self[index]] = index }
        return found
    }
}
