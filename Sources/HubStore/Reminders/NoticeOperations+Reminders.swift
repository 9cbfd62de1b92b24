import Foundation
import HubCore
import HubSQL

extension NoticeOperations {
    /// Stored in place of a lead, for a todo that is not to remind by default.
    static let silence = -1

    public func reminder(of key: RecordKey) throws -> Reminder? {
        try storedLead(of: key).flatMap { $0 == Self.silence ? nil : Reminder(minutesBefore: $0) }
    }

    /// By the id of their todo or expense.
    public func reminders() throws -> [String: Reminder] {
        try storedLeads().filter { $0.value != Self.silence }.mapValues(Reminder.init)
    }

    /// A reminder is the account's own, so a viewer may set one too.
    public func setReminder(_ reminder: Reminder?, of key: RecordKey) throws {
        try store(lead: reminder?.minutesBefore, of: key)
    }

    /// A reminder that was asked for stays.
    func setSilent(_ isSilent: Bool, _ todo: Todo.ID) throws {
        guard try reminder(of: RecordKey(todo)) == nil else { return }
        try store(lead: isSilent ? Self.silence : nil, of: RecordKey(todo))
    }

    func storedLead(of key: RecordKey) throws -> Int? {
        try sql.value("SELECT minutes_before FROM reminders WHERE account_id = \(account.id) AND record_id = \(key.id)")
    }

    func storedLeads() throws -> [String: Int] {
        Dictionary(
            uniqueKeysWithValues: try sql.all("SELECT * FROM reminders WHERE account_id = \(account.id)") {
                try ($0["record_id"], $0["minutes_before"])
            })
    }

    private func store(lead: Int?, of key: RecordKey) throws {
        try workspace.require(.view, to: key)
        guard try lead != storedLead(of: key) else { return }
        for old: String in try sql.column(
            "SELECT id FROM reminders WHERE account_id = \(account.id) AND record_id = \(key.id)")
        { try workspace.erase(RecordKey(.reminder, old)) }
        guard let lead else { return }
        try workspace.insertPart(
            .reminder,
            [
                "account_id": account.id, "todo_id": key.kind == .todo ? key.id : nil,
                "expense_id": key.kind == .expense ? key.id : nil, "record_id": key.id,
                "minutes_before": lead,
            ])
    }

    /// The reminders, and the summary, whose time came in the last day and that have not been given.
    func dueNotices() throws -> [NoticeDraft] {
        var drafts = try sql.all(
            """
            SELECT reminders.* FROM reminders LEFT JOIN todos ON todos.id = reminders.todo_id LEFT JOIN expenses ON expenses.id = expense_id
            WHERE account_id = \(account.id) AND minutes_before != \(Self.silence) AND \(workspace.shows("record_id")) AND (rule NOT NULL OR coalesce(due_day, day) BETWEEN \(today + -3) AND \(today + 31)
                OR todos.id NOT NULL AND due_day IS NULL AND done_on IS NULL)
            """
        ) { row in
            let key = try RecordKey((row["todo_id"] as String?) == nil ? .expense : .todo, row["record_id"])
            return try dueNotice(
                for: key, Reminder(minutesBefore: row["minutes_before"]),
                setAt: row["created_at"])
        }.compactMap { $0 }
        drafts += try defaultReminders() + workspace.quotes.expiryNotices() + workspace.submissions.askingNotices()
        let day = Day(now, in: account.timeZone.zone)
        if let time = account.notices.summaryTime,
            (0..<4 * 3_600).contains(now.timeIntervalSince(day.instant(at: time, in: account.timeZone.zone)))
        {
            drafts.append(NoticeDraft(kind: .summary, key: "summary \(day.text)", day: day))
        }
        if let time = account.notices.intentionTime, !account.platforms.isEmpty,
            day.weekday == account.notices.intentionWeekday, now >= day.instant(at: time, in: account.timeZone.zone)
        {
            // In a week's last three days it is about the next.
            let week = (day + 3).startOfWeek(account.firstWeekday)
            drafts.append(NoticeDraft(kind: .intention, key: "intention \(week.text)", day: week))
        }
        return try drafts.filter { draft in
            try !sql.exists("SELECT 1 FROM notices WHERE account_id = \(account.id) AND key = \(draft.key)")
                && describe(draft, as: .init()) != nil
        }
    }

    /// Once a device gets notifications, a todo with a time reminds at that time, unless it is somebody else's.
    private func defaultReminders() throws -> [NoticeDraft] {
        guard account.notices.remindsAtTimes,
            try sql.exists("SELECT 1 FROM push_subscriptions WHERE account_id = \(account.id)")
        else { return [] }
        let isMine: SQL = """
            due_time NOT NULL AND done_on IS NULL AND coalesce(assignee_id, iif(role = \(Role.viewer), '', \(account.id))) = \(account.id)
            AND todos.id NOT IN (SELECT record_id FROM reminders WHERE account_id = \(account.id))
            """
        let todos =
            try workspace.todos.activeTodos(
                where: "rule IS NULL AND due_day BETWEEN \(today + -1) AND \(today + 2) AND \(isMine)")
            + workspace.todos.activeTodos(where: "rule NOT NULL AND \(isMine)")
        // Nobody asked for these, so none comes for a time that had passed when it was set, or that is long gone.
        return try todos.compactMap { todo in
            try dueNotice(
                for: RecordKey(todo.id), Reminder(minutesBefore: 0), setAt: max(todo.stamps.modified, now - 3_600))
        }
    }

    private func dueNotice(for key: RecordKey, _ reminder: Reminder, setAt: Date) throws -> NoticeDraft? {
        let start = max(setAt, now.adding(days: -1))
        let todo = try key.kind == .todo ? workspace.load(Todo.ID(stored: key.id)) : nil
        let near = today + -2...today + (reminder.minutesBefore / 1_440 + 3)
        let ownDay =
            try todo.map { try $0.dueDay ?? workspace.order.standInDay(of: $0) }
            ?? workspace.load(Expense.ID(stored: key.id)).day
        let days = todo?.series?.days(in: near) ?? [ownDay].compactMap { $0 }
        let zone =
            try todo.flatMap { $0.dueTime == nil ? nil : try workspace.projects.timeZone(of: $0) } ?? account.timeZone
        let due = days.map { day in
            let time = todo?.dueTime ?? account.notices.allDayTime
            let instant = reminder.instant(for: day, at: time, in: zone.zone)
            // One that was set too late for its lead comes at the time itself.
            return (day: day, instant: instant < setAt ? day.instant(at: time, in: zone.zone) : instant)
        }
        // A new time for it is a new reminder, but a new time zone is not.
        return due.last { start <= $0.instant && $0.instant <= now }.map {
            NoticeDraft(
                kind: .reminder, key: "\(key.id) \($0.day.text) \(todo?.dueTime?.text ?? "") \(reminder.minutesBefore)",
                record: key, day: $0.day)
        }
    }
}

extension Store {
    /// Turns what is due into notices, each once. It writes only if there are any, and answers whether there were.
    public func raiseDueNotices() throws -> Bool {
        let waiting: [Account] = try database.read {
            try $0.all(
                "SELECT * FROM accounts WHERE summary_time NOT NULL OR platforms != '' OR id IN (SELECT account_id FROM reminders UNION SELECT account_id FROM push_subscriptions UNION SELECT account_id FROM notices WHERE snoozed_until NOT NULL UNION SELECT account_id FROM quotes JOIN memberships USING (project_id) WHERE NOT is_accepted UNION SELECT account_id FROM submissions JOIN memberships USING (project_id) WHERE status = 'out')"
            )
        }
        let due = try waiting.filter { account in
            try read(as: account) { try !$0.notices.dueNotices().isEmpty || !$0.notices.dueSnoozes().isEmpty }
        }
        for account in due {
            try write(as: account) { workspace in
                for draft in try workspace.notices.dueNotices() { try workspace.notices.raise(draft, for: account.id) }
                for id in try workspace.notices.dueSnoozes() { try workspace.notices.wake(id) }
            }
        }
        return !due.isEmpty
    }
}
