/// Fits days before a target into the time that is left, keeping their order.
package struct OffsetFit<Key: Hashable> {
    package struct Item {
        let key: Key
        let offset: Int
        let leadDays: Int
        let waitsFor: [Key]

        package init(key: Key, offset: Int, leadDays: Int?, waitsFor: [Key]) {
            self.key = key
            self.offset = offset
            self.leadDays = leadDays ?? 0
            self.waitsFor = waitsFor
        }
    }

    /// Empty if they fit as they are.
    package private(set) var offsets: [Key: Int] = [:]

    /// The last quarter of the time stays as it is, since a final fitting belongs just before the day. A lead time cannot
    /// be squeezed, so what has one stays early enough for it, where the time allows.
    package init(_ items: [Item], into days: Int) {
        guard days >= 0, let longest = items.map(\.offset).max(), longest > days else { return }
        let kept = days / 4
        var neededBy: [Key: Int] = [:]
        var previous = Int.min
        for item in items.sorted(by: { $0.offset < $1.offset }) {
            let squeezed =
                item.offset <= kept ? item.offset : kept + (item.offset - kept) * (days - kept) / (longest - kept)
            let needed = min(item.offset, (neededBy[item.key] ?? 0) + item.leadDays)
            previous = min(days, max(previous, squeezed, needed))
            offsets[item.key] = previous
            for blocker in item.waitsFor { neededBy[blocker] = previous }
        }
    }
}
