import HubCore
import HubSQL

extension HabitEntry: DescribedRecord {
    public static let recordKind = RecordKind.entry
}

extension DayNote: DescribedRecord {
    public static let recordKind = RecordKind.dayNote
}
