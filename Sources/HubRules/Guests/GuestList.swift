/// Who is invited, and where they sit.
package struct GuestList: Hashable, Sendable {
    package enum Reply: String, CaseIterable, Sendable {
        case yes, maybe, waiting, no
    }

    /// One name, which may stand for several people.
    package struct Guest: Hashable, Sendable {
        package static let counts = 1...999

        package var id: String
        package var name: String
        package var household: String?
        package var count = 1
        package var reply = Reply.waiting
        package var meal: String?
        /// Its name.
        package var table: String?
        package var phone: String?
        package var email: String?
        package var notes = ""

        package init(id: String, name: String) {
            self.id = id
            self.name = name
        }

        /// All who have not said no.
        package var expected: Int { reply == .no ? 0 : count }

        /// Its rows once so many have given each reply. The others keep theirs. Nil if that is more than there are.
        package func parts(answering answers: [Reply: Int]) -> [(reply: Reply, count: Int)]? {
            var counts = answers
            let rest = count - answers.values.reduce(0, +)
            counts[reply, default: 0] += rest
            return rest < 0 ? nil : Reply.allCases.map { ($0, counts[$0] ?? 0) }.filter { $0.1 > 0 }
        }
    }

    package struct Table: Hashable, Sendable {
        package let id: String
        package var name: String
        package var seats: Int?

        package init(id: String, name: String, seats: Int? = nil) {
            self.id = id
            self.name = name
            self.seats = seats
        }
    }

    package enum Grouping: String, CaseIterable, Sendable {
        case households, meals, tables
    }

    package struct Group: Sendable {
        /// Nil for those who have no household, meal or table.
        package let name: String?
        package let table: Table?
        package let guests: [Guest]

        package var expected: Int { guests.reduce(0) { $0 + $1.expected } }
    }

    package var guests: [Guest] = []
    package var tables: [Table] = []

    package init() {}

    package var invited: Int { guests.reduce(0) { $0 + $1.count } }
    package var expected: Int { guests.reduce(0) { $0 + $1.expected } }

    package func count(replying reply: Reply) -> Int { guests.reduce(0) { $0 + ($1.reply == reply ? $1.count : 0) } }

    /// Those in no group come first. Whoever has said no needs no meal and no seat.
    package func groups(by grouping: Grouping) -> [Group] {
        var members: [String: [Guest]] = [:]
        for guest in byName where grouping == .households || guest.reply != .no {
            members[guest.group(by: grouping)?.lowercased() ?? "", default: []].append(guest)
        }
        var groups = [Group(name: nil, table: nil, guests: members.removeValue(forKey: "") ?? [])]
        for table in tables where grouping == .tables {
            let seated = members.removeValue(forKey: table.name.lowercased()) ?? []
            groups.append(Group(name: table.name, table: table, guests: seated))
        }
        let others = members.sorted { $0.key < $1.key }
        return groups + others.map { Group(name: $1[0].group(by: grouping), table: nil, guests: $1) }
    }

    /// Those that are in use, each once.
    package func names(of grouping: Grouping) -> [String] {
        let empty = grouping == .tables ? tables.map { $0.name } : []
        return Set(guests.compactMap { $0.group(by: grouping) } + empty).sorted()
    }

    private var byName: [Guest] {
        let keyed = guests.map { (key: "\($0.name.lowercased())\t\($0.reply.rawValue)\($0.id)", guest: $0) }
        return keyed.sorted { $0.key.utf8.lexicographicallyPrecedes($1.key.utf8) }.map { $0.guest }
    }
}

extension GuestList.Guest {
    fileprivate func group(by grouping: GuestList.Grouping) -> String? {
        switch grouping {
        case .households: household
        case .meals: meal
        case .tables: table
        }
    }
}

extension Ledger {
    /// Gives each cost per guest that is not paid its quantity, and answers with the ids of those costs.
    mutating func followGuests() -> [String] {
        let expected = FixedPoint(guests: guestList.expected)
        let unpaid = expenses.indices.filter { expenses[$0].spending.followsGuests }
        let open = todos.indices.filter { todos[$0].isPerGuest && (!todos[$0].isDone || todos[$0].isCostOpen) }
        for index in unpaid { try? expenses[index].spending.follow(guests: expected) }
        for index in open { todos[index].quantity = expected }
        return unpaid.flatMap { [expenses[$0].id, expenses[$0].todoID] }.compactMap { $0 } + open.map { todos[$0].id }
    }
}

extension FixedPoint {
    /// A head count as a quantity, of which there can be a million.
    package init(guests: Int) { self.init(Int32(min(guests, 1_000_000))) }
}
