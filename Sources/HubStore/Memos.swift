import HubCore
import HubRules
import Synchronization

/// What takes a whole project, or a habit's whole past, to work out. It is kept in memory until that changes.
struct Memos: Sendable {
    let orders = Memo<WorkOrder>(topic: .ledger, holdsMoney: false)
    let judgements = Memo<Judgement>(topic: .anything)
    let forecasts = Memo<Forecast>(topic: .ledger)
    /// These are as large as their projects, so only the last few stay.
    let ledgers = Memo<Ledger>(topic: .ledger, mostOwners: 2, mostVariants: 1)
    let budgets = Memo<Budget>(topic: .ledger, mostOwners: 1, mostVariants: 1)
    let habits = Memo<HabitRecord>(topic: .repeats)
    let habitDays = Memo<Int>(topic: .repeats)
}

/// An owner is whatever has a version in the log. Its values differ by a variant, such as the day.
final class Memo<Value: Sendable>: Sendable {
    typealias Outdated = (value: Value, version: Int)

    private struct Entry {
        let version: Int
        var variants: [String: Value] = [:]
    }

    let topic: Topic
    let holdsMoney: Bool
    private let mostOwners: Int
    private let mostVariants: Int
    private let entries = Mutex<[String: Entry]>([:])

    /// A device asks for the pages of two weeks ahead, which is why there are so many variants.
    init(topic: Topic, holdsMoney: Bool = true, mostOwners: Int = 5_000, mostVariants: Int = 40) {
        self.topic = topic
        self.holdsMoney = holdsMoney
        self.mostOwners = mostOwners
        self.mostVariants = mostVariants
    }

    /// `make` is handed the value of another version, if that is still here.
    func value(of owner: String, version: Int, variant: String, make: (Outdated?) throws -> Value) throws -> Value {
        let known: Outdated? = entries.withLock { entries in
            entries[owner].flatMap { entry in entry.variants[variant].map { ($0, entry.version) } }
        }
        if let known, known.version == version { return known.value }
        let made = try make(known)
        entries.withLock { entries in
            var entry = entries.removeValue(forKey: owner) ?? Entry(version: version)
            if entry.version != version || entry.variants.count >= mostVariants { entry = Entry(version: version) }
            if entries.count >= mostOwners { entries.remove(at: entries.startIndex) }
            entry.variants[variant] = made
            entries[owner] = entry
        }
        return made
    }
}

extension Workspace {
    /// The value for today. Whoever does not see the project's money neither gets nor leaves one that holds any.
    func remembered<Value>(in memo: KeyPath<Memos, Memo<Value>>, of project: Project.ID, make: () throws -> Value)
        throws -> Value
    {
        try remembered(in: memo, of: project, renew: { _ in try make() })
    }

    /// For a value that is quicker to bring up to date than to make.
    func remembered<Value>(
        in memo: KeyPath<Memos, Memo<Value>>, of project: Project.ID, renew: (Memo<Value>.Outdated?) throws -> Value
    ) throws -> Value {
        guard let memo = memos?[keyPath: memo], !memo.holdsMoney || seesMoney(in: project) else {
            return try renew(nil)
        }
        let version = try offline.version(of: memo.topic, in: project)
        return try memo.value(of: project.text, version: version, variant: today.text, make: renew)
    }

    /// The value for this account and today. A repeat has a version of its own, so a tick leaves the others' values alone.
    func remembered<Value>(in memo: KeyPath<Memos, Memo<Value>>, of habit: Todo, make: () throws -> Value) throws
        -> Value
    {
        guard let memo = memos?[keyPath: memo] else { return try make() }
        // Work that a habit follows is noted for its project.
        let owner = habit.habit?.follows == nil ? habit.id.text : habit.projectID.text
        let version: Int? = try sql.value(
            "SELECT sequence FROM versions WHERE owner = \(owner) AND topic = \(memo.topic)")
        let variant = "\(account.id.text) \(account.firstWeekday.index) \(today.text)"
        return try memo.value(of: habit.id.text, version: version ?? 0, variant: variant) { _ in try make() }
    }
}
