import Foundation
import HubCore
import HubFormats
import HubRules
import HubStore

/// A project's todos as iCalendar tasks, for one account and one transaction.
package struct TaskListView {
    package let list: TaskList
    package let workspace: Workspace
    package let zone: ZoneName

    package init(_ list: TaskList, in workspace: Workspace) throws {
        self.list = list
        self.workspace = workspace
        zone = try workspace.projects.timeZone(of: list.project)
    }

    /// The client's own text, with our values laid over it.
    package func calendar(of item: TaskItem) throws -> ICalendar {
        let stamps = item.stamps
        var calendar =
            try clientText(of: item)
            ?? .calendar([
                ICalendar("VTODO", [.init("UID", text: item.identity.uid), .init("CREATED", instant: stamps.created)])
            ])
        calendar.children.removeAll { $0.isClosedOccurrence(in: zone.zone) }
        let index = try calendar.masterIndex.orMissing()
        let fields = try fields(of: item)
        fields.write(over: &calendar.children[index], in: zone, doneAt: item.doneAt ?? stamps.modified)
        let changed = max(stamps.modified, item.doneAt ?? .distantPast).basicText + "Z"
        calendar.children[index].replace(
            "DTSTAMP", "LAST-MODIFIED",
            with: [.init("DTSTAMP", value: changed), .init("LAST-MODIFIED", value: changed)])
        // Some clients send back the PRODID that they got, and would be taken for the one that wrote last.
        calendar.replace("METHOD", "PRODID", Self.ownAlarmMark, Self.tagsMark, with: [ICalendar.calendar([])["PRODID"]])
        if let due = fields.due, calendar.children[index]["DUE"]?.parameter("TZID") == zone.text,
            !calendar.children.contains(where: { $0["TZID"]?.value == zone.text })
        {
            calendar.children.insert(.timeZone(zone, from: due.day), at: 0)
        }
        return calendar
    }

    /// It is made from what the text is made from, so that listing needs no texts.
    package func tag(of item: TaskItem) -> String {
        var hash: UInt64 = 0xCBF2_9CE4_8422_2325
        func add(_ number: Int) { hash = (hash ^ UInt64(truncatingIfNeeded: number)) &* 0x100_0000_01B3 }
        add(Int(item.stamps.modified.timeIntervalSince1970 * 1_000))
        add(Int((item.doneAt?.timeIntervalSince1970 ?? 0) * 1_000))
        switch item.subject {
        case .todo(let todo, let next, let reminder):
            for number in [next?.number, alarm(for: reminder, isTimed: todo.dueTime != nil), todo.isDone ? 1 : 0] {
                add(number ?? .min)
            }
        case .subtask(let subtask, _): add(subtask.isDone ? 1 : 0)
        }
        for text in [zone.text, item.identity.text ?? ""] + item.tags.map(\.text) {
            for byte in text.utf8 { add(Int(byte)) }
        }
        return "\"\(String(hash, radix: 36))\""
    }

    package func fields(of item: TaskItem) throws -> TaskFields {
        // What a subtask has no place for stays as its client wrote it.
        let text = try clientText(of: item)
        let written = text.flatMap { whole in
            whole.masterIndex.map { TaskFields(whole.children[$0], in: zone.zone) }
        }
        var fields = written ?? TaskFields()
        switch item.subject {
        case .subtask(let subtask, let parent):
            fields.title = subtask.title.text
            fields.isDone = subtask.isDone
            fields.order = subtask.position >> Self.orderShift
            fields.parentUID = parent
        case .todo(let todo, let next, let reminder):
            fields.title = todo.title.text
            fields.notes = todo.notes
            fields.priority = todo.priority
            // Categories that format 1 kept only in the client's text stay there, until the todo has tags of its own.
            let isClientsSpelling = Set(tagNames(in: fields).map(\.key)) == Set(item.tags.map(\.key))
            let predatesTags = item.tags.isEmpty && text?[Self.tagsMark] == nil
            if !isClientsSpelling && !predatesTags { fields.tags = Set(item.tags.map(\.text)) }
            fields.order = todo.position >> Self.orderShift
            fields.due = (next ?? todo.series?.lastDay ?? todo.dueDay).map { Moment(day: $0, time: todo.dueTime) }
            // Format 1 took a cancelled task as done, and it goes on being served as it came.
            fields.isCancelled = todo.isDropped || (fields.isCancelled && todo.isDone && text?[Self.tagsMark] == nil)
            fields.isDone = todo.isDone || todo.isDropped || (todo.series != nil && next == nil)
            // One rule that repeats by the second has been known to break a whole account on an iPhone.
            fields.rule =
                fields.due.flatMap { todo.series?.portableRule(from: $0.day, at: $0.time, in: zone.zone) }
                ?? todo.rule.flatMap { $0.text.contains(/SECONDLY|MINUTELY/) ? nil : $0.text }
            // A client would count on from a day that the rule did not give, so that day is served as a one-off.
            let isMoved = next.map { todo.series?.regular.occurs(on: $0) == false } ?? false
            if isMoved || todo.hasRuleOfOurOwn { fields.rule = nil }
            let isTimed = todo.dueTime != nil
            let ours = todo.dueDay == nil ? nil : alarm(for: reminder, isTimed: isTimed)
            let saysTheSame = ours != nil && alarm(for: self.reminder(for: fields), isTimed: isTimed) == ours
            let isClientsOwn = ours == nil && text.map(hasOwnAlarm) == true
            if !saysTheSame && !isClientsOwn { fields.alarm = ours }
        }
        return fields
    }

    func clientText(of item: TaskItem) throws -> ICalendar? {
        try item.identity.text.map { try ICalendar(parsing: Array($0.utf8)) }
    }

    /// In the stored text, it names an account that set the alarm on a device while ours were switched off.
    static let ownAlarmMark = "X-CREATIVITYHUB-ALARM-OF"

    /// In the stored text, it says that the categories were taken as tags.
    static let tagsMark = "X-CREATIVITYHUB-TAGGED"

    func tagNames(in fields: TaskFields) -> [Title] {
        fields.tags.sorted().compactMap { Title(shortening: TagNames.all(in: $0).joined(separator: " ")) }
    }

    func hasOwnAlarm(_ text: ICalendar) -> Bool { text[Self.ownAlarmMark]?.value == workspace.account.id.text }

    /// Positions are far apart, and clients' numbers must stay small.
    static let orderShift = 10

    func reminder(for fields: TaskFields) -> Reminder? {
        fields.alarm.map {
            Reminder(
                minutesBefore: min(
                    Reminder.leads.upperBound,
                    max(0, (fields.due?.time == nil ? workspace.account.notices.allDayTime.minutes : 0) - $0)))
        }
    }

    private func alarm(for reminder: Reminder?, isTimed: Bool) -> Int? {
        reminder.flatMap {
            workspace.account.notices.sendsAlarms
                ? (isTimed ? 0 : workspace.account.notices.allDayTime.minutes) - $0.minutesBefore : nil
        }
    }
}

extension TaskItem {
    fileprivate var stamps: Stamps {
        switch subject {
        case .todo(let todo, _, _): todo.stamps
        case .subtask(let subtask, _): subtask.stamps
        }
    }
}

extension Todo {
    /// No RRULE says how a repeat after done goes on, or that a piece is followed by another.
    var hasRuleOfOurOwn: Bool { repeatsAfterDone || (format != nil && rule?.recurrence != nil) }
}
