import HubCore
import HubSQL

/// Stored as a rank, so that SQL can sort by it.
extension Priority: SQLConvertible {
    private static let ranks = allCases

    public var sqlValue: SQLValue { .integer(rank) }

    public init?(sqlValue: SQLValue) {
        guard let rank = Int(sqlValue: sqlValue), Self.ranks.indices.contains(rank) else { return nil }
        self = Self.ranks[rank]
    }
}

extension RepeatRule: StoredAsText {}

extension FormerSchedule {
    fileprivate var stored: String { "\(start.text) \(lastDay.text) \(dailyTarget) \(rule.text)" }

    fileprivate init(stored: Substring) throws {
        let parts = stored.split(separator: " ").map(String.init)
        guard parts.count == 4, let target = Int(parts[2]) else { throw Refusal(.serverFault) }
        try self.init(start: Day(parts[0]), lastDay: Day(parts[1]), rule: RepeatRule(parts[3]), dailyTarget: target)
    }
}

extension Checklist: Record {
    public static let recordKind = RecordKind.checklist

    public init(row: Row) throws {
        try self.init(id: row["id"], projectID: row["project_id"])
        title = try row["title"]
        countsInProgress = try row["counts_in_progress"]
        position = try row["position"]
        stamps = try row.stamps
    }

    public var columns: Columns {
        ["project_id": projectID, "title": title, "counts_in_progress": countsInProgress, "position": position]
    }
}

extension Todo: Record {
    public static let recordKind = RecordKind.todo

    public init(row: Row) throws {
        try self.init(
            id: row["id"], projectID: row["project_id"], checklistID: row["checklist_id"], title: row["title"])
        notes = try row["notes"]
        dueDay = try row["due_day"]
        dueTime = try row["due_time"]
        daysBeforeTarget = try row["days_before_target"]
        rule = try row["rule"]
        habit = try (row["daily_target"] as Int?).map { Habit(dailyTarget: $0, weeklyQuota: try row["weekly_quota"]) }
        formerSchedules =
            try (row["former_schedules"] as String?)?.split(separator: "\n").map { try FormerSchedule(stored: $0) }
            ?? []
        isMilestone = try row["is_milestone"]
        assigneeID = try row["assignee_id"]
        format = try row["format"]
        priority = try row["priority"]
        color = try row["color"]
        estimate = try row.money("estimate", in: "estimate_currency")
        quantity = try row["quantity"] ?? .one
        categoryID = try row["category_id"]
        ideaID = try row["idea_id"]
        link = try row["url"]
        picture = try row["picture"]
        position = try row["position"]
        doneOn = try row["done_on"]
        stamps = try row.stamps
    }

    public var columns: Columns {
        [
            "project_id": projectID, "checklist_id": checklistID, "title": title, "notes": notes, "due_day": dueDay,
            "due_time": dueTime, "days_before_target": daysBeforeTarget, "rule": rule,
            "daily_target": habit?.dailyTarget, "weekly_quota": habit?.weeklyQuota,
            "former_schedules": formerSchedules.isEmpty ? nil : formerSchedules.map(\.stored).joined(separator: "\n"),
            "is_milestone": isMilestone, "assignee_id": assigneeID, "format": format,
            "priority": priority, "color": color, "estimate": estimate?.minorUnits,
            "estimate_currency": estimate?.currency, "quantity": quantity == .one ? nil : quantity,
            "category_id": categoryID, "idea_id": ideaID, "url": link, "picture": picture, "position": position,
        ]
    }
}

extension Subtask: Record {
    public static let recordKind = RecordKind.subtask

    public init(row: Row) throws {
        try self.init(id: row["id"], todoID: row["todo_id"], title: row["title"])
        isDone = try row["is_done"]
        position = try row["position"]
        stamps = try row.stamps
    }

    public var columns: Columns { ["todo_id": todoID, "title": title, "is_done": isDone, "position": position] }
}

extension Completion: Record {
    public static let recordKind = RecordKind.completion

    public init(row: Row) throws {
        try self.init(
            todoID: row["todo_id"], day: row["day"], accountID: row["account_id"], completedAt: row["completed_at"])
        id = try row["id"]
        isOccurrence = try row["is_occurrence"]
        isSkipped = try row["is_skipped"]
    }

    public var columns: Columns {
        [
            "todo_id": todoID, "day": day, "account_id": accountID, "completed_at": completedAt,
            "is_occurrence": isOccurrence, "is_skipped": isSkipped,
        ]
    }
}
