import HubHTML
import HubPhrases
import HubRules

/// What the server will show once the waiting changes have arrived.
struct Foresight {
    enum Verdict {
        /// No waiting change bears on it.
        case same
        /// One does, in a way that cannot be told here.
        case stale
        case fresh(Markup)
    }

    let books: Books
    let today: CivilDay
    private let icons: Icons
    /// Of the projects whose figures have changed and are known.
    private var reckonings: [String: Reckoning] = [:]
    /// Of the projects whose rows have changed.
    private(set) var orders: [String: WorkOrder] = [:]

    init(_ books: Books, today: CivilDay, icons: Icons) {
        self.books = books
        self.today = today
        self.icons = icons
        for id in books.affected { orders[id] = books.ledgers[id].map { WorkOrder($0, today: today) } }
        for id in books.affected.subtracting(books.doubted) {
            reckonings[id] = books.ledgers[id].map { Reckoning($0, today: today) }
        }
    }

    /// `id` is the record that the figure lies in, and `day` the occurrence that it shows.
    func figure(_ name: FigureName, of id: String, on day: CivilDay?, value: String) -> Verdict {
        switch name {
        case .habitsDone: return habitsDone(value.split(separator: " ").map { String($0) })
        case .overdueCount: return .fresh(RowSums(value).overdue)
        case .doneCount: return .fresh(RowSums(value).done)
        case .timeNeeded: return .fresh(RowSums(value).time)
        default: break
        }
        guard let ledger = books.ledger(of: id) else { return books.doubted.isEmpty && books.isOpen ? .same : .stale }
        // The work that such a habit counts may be in any project.
        if !books.affected.isEmpty, ledger.todos.contains(where: { $0.id == id && $0.followsWork }) { return .stale }
        guard books.affected.contains(ledger.id) else { return .same }
        let markup = reckonings[ledger.id].flatMap {
            draw(name, of: id, in: ledger, $0, on: day ?? today, value: value)
        }
        return markup.map { .fresh($0) } ?? .stale
    }

    private func draw(
        _ name: FigureName, of id: String, in ledger: Ledger, _ reckoning: Reckoning, on day: CivilDay, value: String
    ) -> Markup? {
        lazy var category = ShareFigures(reckoning.categories.first { $0.category.id == id }?.totals)
        lazy var list = ListFigures(
            count: ledger.progress(ofList: id), openCost: ledger.openCost(ofList: id, on: today))
        lazy var project = ProjectFigures(
            target: ledger.target, isActive: ledger.isActive, count: ledger.progress, kind: .plain(value), today: today)
        lazy var written = WordsOutlook.Written(value)
        lazy var outlook = Outlook(ledger, written: written, today: today)
        return switch name {
        case .overview: Overview(outlook, of: ledger, written: written, icons: icons).body
        case .verdict: (ledger.isActive ? outlook.verdict : .unknown).mark(written: written)
        case .costsToEnter: reckoning.costsToEnterList
        case .headcount: HeadcountCard(ledger).body
        case .guestGroups: GuestGroups(ledger.guestList, by: GuestList.Grouping(rawValue: value) ?? .households).body
        case .balance: PayerFigures(ledger).balance(of: id)
        case .transfers: PayerFigures(ledger).transfers
        case .ownPart: ledger.kitty.ownPartCard(of: reckoning.totals)
        case .timeline: WorkTimeline(ledger, today: today).body
        case .listDropped:
            ListFigures.droppedHeading(count: ledger.todos.count { $0.checklistID == id && $0.isDropped })
        case .forecast: ForecastCard(totals: reckoning.totals).body
        case .forecastTotal: reckoning.totals.forecastTotal
        case .warnings: reckoning.warningList(icon: icons["warning"].body)
        case .categoryChart: reckoning.categoryChart
        case .unallocated: reckoning.unallocatedNote
        case .monthChart: MonthChart(reckoning: reckoning, today: today).body
        case .categoryTotal: category.categoryTotal
        case .categoryParts: category.categoryParts
        case .vendor: ShareFigures(reckoning.byVendor[id]).vendor
        case .projectHeading: project.heading
        case .projectBrief: project.brief
        case .projectOutlook: project.outlook(free: reckoning.totals.free)
        case .projectRing: project.ring
        case .projectProgress: project.progressCard
        case .listCount: list.heading
        case .listMeter: list.meter
        case .listDone: list.doneHeading
        default:
            knownRepeat(id).flatMap { draw(name, of: $0, on: day, value: value) }
        }
    }

    private func draw(_ name: FigureName, of todo: Ledger.Todo, on day: CivilDay, value: String) -> Markup? {
        guard let routine = todo.routine else { return nil }
        let marks = todo.marks
        let week = today.startOfWeek(books.settings.firstWeekday)
        let standing = Standing(of: routine, log: todo.log, on: day, firstWeekday: books.settings.firstWeekday)
        lazy var streak = StreakCount(
            of: routine, log: todo.log, today: today, firstWeekday: books.settings.firstWeekday)
        return switch name {
        case .counter: standing.counter(title: value)
        case .dayCount: standing.inWords
        case .pause: routine.days?.pauseNote(today: today)
        case .week:
            routine.weeklyQuota.map {
                DoneCount(done: (week...week + 6).count { marks[$0] == .done }, total: $0).weekRing
            }
        case .streak: streak?.line(isSkipped: marks[day] == .skipped)
        case .streakCard: streak?.card
        case .heatMap:
            HeatMap(
                routine: routine, log: todo.log, today: today, firstWeekday: books.settings.firstWeekday, address: value
            )
            .body
        default: nil
        }
    }

    private func habitsDone(_ ids: [String]) -> Verdict {
        let ledgers = ids.compactMap { books.ledger(of: $0) }
        guard ledgers.count == ids.count else { return books.affected.isEmpty && books.isOpen ? .same : .stale }
        guard ledgers.contains(where: { books.affected.contains($0.id) }) else { return .same }
        let habits = ids.compactMap { knownRepeat($0) }
        guard habits.count == ids.count else { return .stale }
        let standings = habits.compactMap { habit in
            habit.routine.map { Standing(of: $0, log: habit.log, on: today, firstWeekday: books.settings.firstWeekday) }
        }
        return .fresh(DoneCount(done: standings.count { $0.isMet }, total: ids.count).ofHabits(ids))
    }

    private func knownRepeat(_ id: String) -> Ledger.Todo? {
        guard let ledger = books.ledger(of: id), !books.doubted.contains(ledger.id) else { return nil }
        return ledger.todos.first { $0.id == id && $0.isRoutineKnown }
    }
}
