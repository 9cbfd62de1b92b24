import HubCore
import HubRules
import HubServices
import HubStore

/// The addresses that a device keeps for when the server is out of reach, each with a version that comes from the log.
struct KeepingList {
    static let days = 0...14
    private static let pastJournalDays = 1...7

    private typealias Item = (address: String, version: String)

    private let workspace: Workspace
    private let today: Day
    /// What every page depends on.
    private let frame: String

    init(_ workspace: Workspace) throws {
        self.workspace = workspace
        today = workspace.today
        frame = try digest(
            "\(Assets.version) \(workspace.offline.accountVersion) \(workspace.cursorOfRestore)")
    }

    /// The pages that draw on all projects, and a version for each project's own list. One that is not kept has none.
    func ofAccount() throws -> JSON {
        let (versions, projects) = try workspace.offline.versions()
        let notices = try workspace.notices.open()
        let noticed = digest(notices.map(\.notice.id.text).joined())
        // Losing a project changes pages without a word in the log of those that remain.
        let frame = digest("\(frame) \(projects.map(\.id.text).sorted())")
        let version = { (topic: Topic) in "\(frame) \(versions[topic])" }
        let daily = { (day: Day) -> [Item] in
            [
                ("\(Address.today)?on=\(day.text)", "\(version(.plans)) \(noticed)"),
                ("\(Address.calendar)?on=\(day.text)", version(.agenda)),
                ("\(Address.calendar)?day=\(day.text)", "\(version(.agenda)) \(today.text)"),
                ("\(Address.focus)?on=\(day.text)", version(.agenda)),
                ("\(Address.habits)?on=\(day.text)", version(.repeats)),
                ("\(Address.journal)?on=\(day.text)", version(.journal)),
            ] + (day - today <= 3 ? [("\(Address.upcoming)?on=\(day.text)", version(.agenda))] : [])
        }
        var soon: [Item] = [(Address.ledgers, version(.ledger))] + daily(today)
        soon += lists.map { ($0, "\(version(.plans)) \(today.text)") }
        soon.append(("\(Address.calendar)?view=month", "\(version(.agenda)) \(today.text)"))
        soon += [(Address.projectChoices, version(.repeats)), (Address.places, "\(version(.ledger)) \(today.text)")]
        soon += fixedPages.map { ($0, self.frame) }
        let wholeLists: [Item] = [
            Address.today, Address.upcoming, Address.projects, Address.allTodos, Address.someday, Address.logbook,
        ]
        .map { (LongList.whole($0), "\(version(.plans)) \(today.text)") }
        let pastEntries: [Item] = Self.pastJournalDays.map {
            (Address.journal(on: today + -$0), "\(version(.journal)) \(today.text)")
        }
        let ownLists = projects.map { id, isActive, versions -> JSON in
            [id.json, isActive ? .string("\(self.frame) \(versions[.anything]) \(today.text)") : .null]
        }
        return [
            "account": workspace.account.id.json, "release": .string(Assets.version),
            "cursor": try workspace.cursor.json,
            "badge": notices.count.json, "days": dayStarts, "placeholders": BlankProject.placeholders,
            "moneyless": workspace.projectsWithHiddenMoney.json, "soon": json(soon), "projects": .array(ownLists),
            "later": json(Self.days.dropFirst().flatMap { daily(today + $0) } + wholeLists + pastEntries),
        ]
    }

    func ofProject(_ project: Project) throws -> JSON {
        let version = { (topic: Topic) in try "\(frame) \(workspace.offline.version(of: topic, in: project.id))" }
        let (plans, anything) = try (version(.plans), version(.anything))
        let records = try workspace.offline.recordsWithPages(
            in: project.id, version: workspace.offline.version(of: .anything, in: project.id))
        let hasRepeats = records.contains { $0.key.kind == .todo }
        let pages = { (address: String, section: ProjectSection) -> [Item] in
            // A repeat's row ticks one day, so its list is kept as it will be on each of the next few.
            guard section == .checklists && hasRepeats else {
                let showsWords =
                    [.notes, .documents].contains(section) || (section == .overview && project.writingGoal.words != nil)
                return [(address, showsWords ? anything : plans)]
            }
            return (0...3).map { ("\(address)?on=\((today + $0).text)", plans) }
        }
        let home = "\(Address.projects)/\(project.id.text)"
        let sections = try ProjectSection.offered(for: project, open: .checklists, in: workspace)
        var items: [Item] = [("\(home)/ledger.txt", try version(.ledger))]
        items += pages(home, sections[0]) + sections.flatMap { pages("\(home)/\($0.rawValue)", $0) }
        items += [
            ("\(Address.focus)?project=\(project.id.text)", plans),
            (Address.project(project, page: .words), anything),
        ]
        items += try longSections(among: sections, of: project).map { section in
            (LongList.whole(Address.project(project, section)), "\(section == .notes ? anything : plans) \(today.text)")
        }
        items += try pagesBeside(sections, of: project).map { ($0, plans) }
        if project.kind.isWriting || records.contains(where: { $0.key.kind == .document }) {
            items += [
                (Address.project(project, page: .outline), anything),
                (Address.project(project, page: .submissions), plans),
            ]
        }
        items += records.map { record in
            (
                "\(record.key.kind.address)/\(record.key.id)",
                record.key.kind == .todo ? plans : "\(frame) \(record.version)"
            )
        }
        items += try workspace.offline.thumbnails(in: project.id).map {
            (Address.picture(of: $0.key, hash: $0.hash), "")
        }
        return json(items)
    }

    /// Those whose own pages may show only their first rows.
    private func longSections(among sections: [ProjectSection], of project: Project) throws -> [ProjectSection] {
        let lists: [(section: ProjectSection, kind: RecordKind, shown: Int)] = [
            (.checklists, .todo, ChecklistsView.firstPart), (.budget, .expense, LongList.firstPart),
            (.ideas, .idea, LongList.firstPart), (.notes, .note, LongList.firstPart),
        ]
        return try lists.filter { section, kind, shown in
            try sections.contains(section) && workspace.projects.count(kind, in: project.id, upTo: shown + 1) > shown
        }
        .map(\.section)
    }

    /// Those of guests, quotes and payers are kept where they are in use, and for a plan, which may come to need them.
    private func pagesBeside(_ sections: [ProjectSection], of project: Project) throws -> [String] {
        let uses = { (kinds: [RecordKind]) in
            try project.kind == .plan
                || kinds.contains { try workspace.projects.count($0, in: project.id, upTo: 1) > 0 }
        }
        let groupings: [GuestList.Grouping] =
            try sections.contains(.guests) ? [.meals, .tables] : uses([]) ? [.households] : []
        let guests = groupings.map { Address.guests(of: project, by: $0) }
        guard workspace.seesMoney(in: project.id) else { return guests }
        let money: [Address.ProjectPage?] = try [
            .vendors, uses([.quote]) ? .quotes : nil, uses([.payer, .contribution]) ? .payers : nil,
        ]
        return guests + money.compactMap { $0 }.map { Address.project(project, page: $0) }
    }

    private var lists: [String] {
        let week = today.startOfWeek(workspace.account.firstWeekday)
        let studio =
            workspace.account.platforms.isEmpty ? [] : [Address.content, Address.week(week), Address.week(week + 7)]
        return [
            Address.projects, Address.allTodos, Address.assigned, Address.someday, Address.logbook, Address.tags,
            Address.review, Address.quickNote,
        ] + studio
    }

    private var fixedPages: [String] {
        [
            Address.more, Address.search, Address.capture, Address.settings, Address.device, Address.currencyChoices,
            Address.zoneChoices, Address.help,
        ] + BlankProject.sections.map { "\(Address.blankProject)/\($0.rawValue)" }
    }

    private var dayStarts: JSON {
        .array(
            Self.days.map { offset in
                let wait = workspace.account.start(of: today + offset).timeIntervalSince(workspace.now)
                return ["day": (today + offset).json, "startsIn": Int(wait * 1_000).json]
            })
    }

    private func json(_ items: [Item]) -> JSON { .array(items.map { [.string($0.address), .string($0.version)] }) }
}

private func digest(_ text: String) -> String { String(Crypto.hash(text).prefix(12)) }
