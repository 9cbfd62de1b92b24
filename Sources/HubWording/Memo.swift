import Synchronization

/// Remembers values that are slow to make, such as what Foundation's formatters give.
final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private let values = Mutex<[Key: Value]>([:])

    func value(for key: Key, make: () -> Value) -> Value {
        if let known = values.withLock({ $0[key] }) { return known }
        let value = make()
        values.withLock {
            if $0.count >= 5_000 { $0.removeAll() }
            $0[key] = value
        }
        return value
    }
}
