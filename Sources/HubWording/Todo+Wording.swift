import HubCore
import HubPhrases
import HubRules

extension Todo {
    /// Nil for a one-off, and for a rule that we cannot expand.
    package var writtenRepeat: Phrase? {
        guard let pattern = rule?.recurrence?.pattern else { return nil }
        let pace = Phrase(WrittenRepeat(pattern, quota: habit?.weeklyQuota, isAfterDone: repeatsAfterDone))
        guard let goal = habit?.goal, goal.isCounted else { return pace }
        let isDaily = pattern == .init(.day) && habit?.weeklyQuota == nil
        return Phrase(joining: [goal.phrase, isDaily ? nil : pace])
    }
}
