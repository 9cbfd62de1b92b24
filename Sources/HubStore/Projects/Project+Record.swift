import HubCore
import HubSQL

extension ProjectKind: SQLConvertible {}
extension ProjectStatus: SQLConvertible {}
extension Role: SQLConvertible {}

extension Project: Record, UniquelyNamed {
    public static let recordKind = RecordKind.project

    public init(row: Row) throws {
        try self.init(id: row["id"], ownerID: row["owner_id"], name: row["name"], currency: row["currency"])
        isInbox = try row["is_inbox"]
        kind = try row["kind"]
        description = try row["description"]
        color = try row["color"]
        emoji = try row["emoji"]
        cover = try row["cover"]
        startDay = try row["start_day"]
        targetDay = try row["target_day"]
        status = try row["status"]
        budget = try row.money("budget", in: "budget_currency")
        timeZone = try row["time_zone"]
        writingGoal.words = try row["word_goal"]
        writingGoal.deadline = try row["goal_day"]
        writingGoal.isWeekdaysOnly = try row["is_goal_weekdays_only"]
        for pair in try (row["rates"] as String?)?.split(separator: " ").dropFirst() ?? [] {
            rates[try Currency(String(pair.prefix(3)))] = try Rate(String(pair.dropFirst(4)))
        }
        stamps = try row.stamps
    }

    public var columns: Columns {
        [
            "owner_id": ownerID, "name": name, "name_key": name.key, "is_inbox": isInbox, "kind": kind,
            "description": description, "color": color, "emoji": emoji, "cover": cover, "start_day": startDay,
            "target_day": targetDay, "status": status, "currency": currency, "budget": budget?.minorUnits,
            "budget_currency": budget?.currency, "time_zone": timeZone, "rates": storedRates,
            "word_goal": writingGoal.words, "goal_day": writingGoal.deadline,
            "is_goal_weekdays_only": writingGoal.isWeekdaysOnly,
        ]
    }

    /// "GBP EUR=0.86 USD=0.79". The home currency is there so that Undo cannot pair rates with another.
    private var storedRates: String? {
        let pairs = rates.byCurrency.map { "\($0.code)=\($1.text)" }.sorted()
        return pairs.isEmpty ? nil : ([currency.code] + pairs).joined(separator: " ")
    }

    var siblings: SQL { "owner_id = \(ownerID) AND NOT is_inbox" }
}

extension Membership: Record {
    public static let recordKind = RecordKind.membership

    public init(row: Row) throws {
        try self.init(projectID: row["project_id"], accountID: row["account_id"], role: row["role"])
        id = try row["id"]
        isPinned = try row["is_pinned"]
        isHiddenFromCalendar = try row["is_hidden_from_calendar"]
        position = try row["position"]
    }

    public var columns: Columns {
        [
            "project_id": projectID, "account_id": accountID, "role": role, "is_pinned": isPinned,
            "is_hidden_from_calendar": isHiddenFromCalendar, "position": position,
        ]
    }
}
