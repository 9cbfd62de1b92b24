import Foundation
import HubCore
import HubStore
import Synchronization

/// SplitMix64, so that a failing property test fails again the same way.
package struct Seeded: RandomNumberGenerator {
    private var state: UInt64

    package init(_ seed: Int) { state = UInt64(seed) }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var value = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        value = (value ^ (value >> 27)) &* 0x94D0_49BB_1331_11EB
        return value ^ (value >> 31)
    }

    package mutating func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &self) }
    package mutating func pick<Item>(_ items: [Item]) -> Item { items[number(0...items.count - 1)] }

    package mutating func text(of pieces: [String], upTo count: Int) -> String {
        (0..<number(0...count)).map { _ in pick(pieces) }.joined()
    }
}

/// A folder that is removed with this object.
package final class ScratchFolder: Sendable {
    package let path = FileManager.default.temporaryDirectory.appending(path: "hub-\(UUID())").path

    package init() throws { try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(atPath: path) }
}

/// It stands at noon UTC on Monday 8 March 2027 until it is moved.
package final class TestClock: Sendable {
    private let time = Mutex(Date(timeIntervalSince1970: 1_804_507_200))

    package init() {}

    package var now: Date { time.withLock { $0 } }

    package func advance(days: Double = 0, seconds: Double = 0) { time.withLock { $0 += days * 86_400 + seconds } }
}

/// A real store with one account, Ana, who has a project "Wedding" in pounds.
package final class World: Sendable {
    package let folder: ScratchFolder
    package let clock = TestClock()
    package let store: Store
    package let ana: Account
    package let wedding: Project

    package init() throws {
        folder = try ScratchFolder()
        store = try Store(path: "\(folder.path)/test.sqlite") { [clock] in clock.now }
        ana = Account(name: try Title("Ana"))
        try store.addAccount(ana, passwordHash: "")
        wedding = try store.write(as: ana) { try $0.addProject(.init(), edit(["name": "Wedding", "currency": "GBP"])) }
    }

    package func read<Result>(_ work: (Workspace) throws -> Result) throws -> Result {
        try store.read(as: store.account(ana.id), work)
    }

    @discardableResult
    package func write<Result>(_ action: Action = Action(), _ work: (Workspace) throws -> Result) throws -> Result {
        try store.write(as: ana, action: action, work)
    }

    /// Answers with the action's id, for Undo.
    package func act<Result>(_ work: (Workspace) throws -> Result) throws -> Action.ID {
        let action = Action()
        try write(action, work)
        return action.id
    }

    /// An edit for something new in the wedding.
    package func inWedding<Changes: Edit>(_ values: [String: JSON]) throws -> Changes {
        try edit(["projectID": wedding.id.asJSON].merging(values) { $1 })
    }

    @discardableResult
    package func addTodo(_ title: String, _ values: [String: JSON] = [:]) throws -> Todo {
        try write { try $0.addTodo(.init(), inWedding(values.merging(["title": .string(title)]) { $1 })) }
    }

    /// The titles of the wedding's open todos, by checklist.
    package func openTitles() throws -> [[String]] {
        try read { try $0.checklists(in: wedding.id).map { $0.open.map(\.todo.title.text) } }
    }
}

package func edit<Changes: Edit>(_ values: [String: JSON]) throws -> Changes { try Changes(Fields(values)) }

extension Identifier {
    package var asJSON: JSON { .string(text) }
}
