import Foundation
import HubCore

/// What we model of a VTODO.
package struct TaskFields: Hashable, Sendable {
    package var title = ""
    package var notes = ""
    package var due: Moment?
    package var priority = Priority.unset
    /// Also true of one that is cancelled.
    package var isDone = false
    package var isCancelled = false
    package var rule: String?
    /// Minutes from when it is due, or from the start of its day. Negative is before.
    package var alarm: Int?
    package var order: Int?
    package var parentUID: String?
    package var tags: Set<String> = []

    package init() {}

    package init(_ task: ICalendar, in zone: TimeZone) {
        title = task["SUMMARY"]?.text ?? ""
        notes = task["DESCRIPTION"]?.text ?? ""
        rule = task["RRULE"]?.value
        due = (task["DUE"] ?? (rule == nil ? nil : task["DTSTART"]))?.moment(in: zone)
        if let due,
            let written = (task["DTSTART"] ?? task["DUE"]).flatMap({
                ICalendar.Line("", value: String($0.value.prefix(8))).moment(in: zone)
            })
        {
            rule = rule.map { Self.shifted($0, by: due.day - written.day) }
        }
        let level = task["PRIORITY"].flatMap { Int($0.value) } ?? 0
        priority = (1...4).contains(level) ? .high : level == 5 ? .medium : (6...9).contains(level) ? .low : .unset
        isDone =
            task["STATUS"].map { ["COMPLETED", "CANCELLED"].contains($0.value.uppercased()) }
            ?? (task["COMPLETED"] != nil || task["PERCENT-COMPLETE"]?.value == "100")
        isCancelled = task["STATUS"]?.value.uppercased() == "CANCELLED"
        order = task["X-APPLE-SORT-ORDER"].flatMap { Int($0.value) }.map { max(-1 << 40, min(1 << 40, $0)) }
        parentUID = task.lines.first(where: Self.isParentLink)?.text
        tags = Set(task.lines.filter { $0.name == "CATEGORIES" }.flatMap(\.texts))
        let due = due
        alarm = task.children.lazy.compactMap { Self.offset(of: $0, in: task, due: due, zone: zone) }.first
    }

    /// Rewrites in `task` only what differs from what it says, so that a client's own spelling of the rest stays.
    package func write(over task: inout ICalendar, in zone: ZoneName, doneAt: Date?) {
        typealias Line = ICalendar.Line
        let old = TaskFields(task, in: zone.zone)
        if title != old.title { task.replace("SUMMARY", with: [Line("SUMMARY", text: title)]) }
        if notes != old.notes {
            task.replace("DESCRIPTION", with: [notes.isEmpty ? nil : Line("DESCRIPTION", text: notes)])
        }
        if priority != old.priority {
            task.replace("PRIORITY", with: [Line("PRIORITY", value: ["0", "9", "5", "1"][priority.rank])])
        }
        if tags != old.tags {
            let list = tags.sorted().map { Line("", text: $0).value }.joined(separator: ",")
            task.replace("CATEGORIES", with: [tags.isEmpty ? nil : Line("CATEGORIES", value: list)])
        }
        if order != old.order {
            task.replace("X-APPLE-SORT-ORDER", with: [order.map { Line("X-APPLE-SORT-ORDER", value: String($0)) }])
        }

        let hasNewState = isDone != old.isDone || isCancelled != old.isCancelled
        if hasNewState || task["STATUS"] == nil {
            let isCompleted = isDone && !isCancelled
            let status = isCancelled ? "CANCELLED" : isDone ? "COMPLETED" : "NEEDS-ACTION"
            let end = task["COMPLETED"] ?? doneAt.map { Line("COMPLETED", instant: $0) }
            task.replace("STATUS", "COMPLETED", with: [Line("STATUS", value: status), isCompleted ? end : nil])
            if hasNewState {
                task.replace("PERCENT-COMPLETE", with: [isCompleted ? Line("PERCENT-COMPLETE", value: "100") : nil])
            }
        }
        if parentUID != old.parentUID {
            task.lines =
                task.lines.filter { !Self.isParentLink($0) }
                + (parentUID.map {
                    [Line("RELATED-TO", parameters: ";RELTYPE=PARENT", value: Line("", text: $0).value)]
                } ?? [])
        }
        if due != old.due || alarm != old.alarm {
            task.children =
                task.children.filter { Self.offset(of: $0, in: task, due: old.due, zone: zone.zone) == nil }
                + (due == nil ? [] : alarm.map { [alarmComponent($0)] } ?? [])
        }
        if due != old.due || rule != old.rule || (rule != nil && task["DTSTART"] == nil) {
            task.replace("RRULE", with: [rule.map { Line("RRULE", value: $0) }])
            writeDue(over: &task, in: zone)
        }
    }

    /// A repeat must have a start, and a start must be of the same sort as its due date and not after it.
    private func writeDue(over task: inout ICalendar, in zone: ZoneName) {
        let line = { (name: String) in due.map { ICalendar.Line(name, $0, in: zone, keepingZone: rule != nil) } }
        let start = task["DTSTART"]?.moment(in: zone.zone)
        let fits =
            due.flatMap { due in
                start.map { ($0.time == nil) == (due.time == nil) && $0.instant(in: .gmt) <= due.instant(in: .gmt) }
            } ?? true
        task.replace(
            "DUE", "DURATION", "DTSTART",
            with: [rule != nil ? line("DTSTART") : fits ? task["DTSTART"] : nil, line("DUE")])
    }

    private func alarmComponent(_ offset: Int) -> ICalendar {
        ICalendar(
            "VALARM",
            [
                .init("ACTION", value: "DISPLAY"), .init("DESCRIPTION", text: title),
                .init("TRIGGER", parameters: ";RELATED=END", value: "\(offset < 0 ? "-" : "")PT\(abs(offset))M"),
            ])
    }

    /// A rule names the weekdays of the start, in the start's zone. Ours names those on which it is due.
    private static func shifted(_ rule: String, by days: Int) -> String {
        guard days % 7 != 0, rule.contains("FREQ=WEEKLY") else { return rule }
        let names = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]
        return rule.replacing(/([=,])(MO|TU|WE|TH|FR|SA|SU)\b/.wordBoundaryKind(.simple)) {
            $0.1 + names[((names.firstIndex(of: String($0.2)) ?? 0) + days % 7 + 7) % 7]
        }
    }

    private static func isParentLink(_ line: ICalendar.Line) -> Bool {
        line.name == "RELATED-TO" && (line.parameter("RELTYPE")?.uppercased() ?? "PARENT") == "PARENT"
    }

    /// Nil for an alarm that no reminder of ours can stand for, such as Apple's placeholder in 1976.
    private static func offset(of alarm: ICalendar, in task: ICalendar, due: Moment?, zone: TimeZone) -> Int? {
        guard alarm.name == "VALARM", let trigger = alarm["TRIGGER"], let due else { return nil }
        let anchor =
            trigger.parameter("RELATED")?.uppercased() == "END" ? due : task["DTSTART"]?.moment(in: zone) ?? due
        guard
            let instant = trigger.minutes.map({ anchor.instant(in: zone) + Double($0 * 60) })
                ?? trigger.moment(in: zone)?.instant(in: zone)
        else { return nil }
        let minutes = Int(instant.timeIntervalSince(due.instant(in: zone)) / 60)
        return (-Reminder.leads.upperBound...(due.time == nil ? 1_439 : 0)).contains(minutes) ? minutes : nil
    }
}

extension ICalendar {
    /// The task itself, and not one of its days. It need not come first.
    package var masterIndex: Int? { children.firstIndex { $0.name == "VTODO" && $0["RECURRENCE-ID"] == nil } }

    /// Whether this component is a day of a repeat that was done or cancelled, as Thunderbird writes it.
    package func isClosedOccurrence(in zone: TimeZone) -> Bool {
        name == "VTODO" && self["RECURRENCE-ID"] != nil && TaskFields(self, in: zone).isDone
    }

    /// The days of this repeating task that were done, and those that were cancelled or left out.
    /// They are named by when they start, and ours by when they are due.
    package func marks(with occurrences: [ICalendar], in zone: TimeZone) -> [Day: History.Mark] {
        let start = self["DTSTART"]?.moment(in: zone)?.day
        let due = self["DUE"]?.moment(in: zone)?.day
        let lead = start.flatMap { start in due.map { $0 - start } } ?? 0
        var marks: [Day: History.Mark] = [:]
        let mark = { (line: Line?, mark: History.Mark) in
            if let day = line?.moment(in: zone)?.day { marks[(day + lead).clamped] = mark }
        }
        for line in lines where line.name == "EXDATE" {
            for value in line.value.split(separator: ",").prefix(Limit.rangeDays) {
                var single = Line(line.name, parameters: line.parameters, value: String(value))
                single.observances = line.observances
                mark(single, .skipped)
            }
        }
        for occurrence in occurrences where occurrence.isClosedOccurrence(in: zone) {
            mark(
                occurrence["RECURRENCE-ID"], occurrence["STATUS"]?.value.uppercased() == "CANCELLED" ? .skipped : .done)
        }
        return marks
    }
}
