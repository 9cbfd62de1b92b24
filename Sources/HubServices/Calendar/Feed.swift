import Foundation
import HubCore
import HubFormats
import HubHTTP
import HubStore
import HubWording

/// The calendar as events, from a year back to four years on. An event's UID is its record's id, so a moved date moves the event.
package enum Feed {
    package static func calendar(of project: Project.ID?, in workspace: Workspace) throws -> ICalendar {
        let name = try project.map { try workspace.find($0).name.text } ?? "CreativityHub"
        let language = workspace.account.language
        var zones: [String: ICalendar] = [:]
        let days = workspace.today + -365...workspace.today + 1_460
        let entries = try workspace.calendar.agenda(in: days).filter {
            (project ?? $0.project.id) == $0.project.id
        }
        let events = try entries.compactMap { entry -> ICalendar? in
            let zone = try workspace.projects.timeZone(of: entry.project)
            let event = { (id: String, title: String, start: Moment, rule: String?, changed: Date) in
                let end = start.time == nil ? "P1D" : "PT30M"
                let lines: [ICalendar.Line?] = [
                    .init("UID", value: id), .init("DTSTAMP", instant: changed),
                    .init("LAST-MODIFIED", instant: changed), .init("SUMMARY", text: title),
                    .init("DTSTART", start, in: zone, keepingZone: rule != nil), .init("DURATION", value: end),
                    rule.map { .init("RRULE", value: $0) },
                    entry.project.isInbox ? nil : .init("DESCRIPTION", text: entry.project.name.text),
                    .init("TRANSP", value: "TRANSPARENT"),
                ]
                return ICalendar("VEVENT", lines.compactMap { $0 })
            }
            let day = entry.days[0].day
            switch entry.subject {
            case .target:
                return event(
                    entry.project.id.text, entry.project.name.text, Moment(day: day, time: nil), nil,
                    entry.project.stamps.modified)
            case .payment(let expense):
                return event(
                    expense.id.text, Dotted(expense.title, expense.amount).text(in: language),
                    Moment(day: day, time: nil), nil, expense.stamps.modified)
            case .push(let push, let title):
                return event(
                    push.id.text, "\(title.text) · \(push.platform.text)", Moment(day: day, time: push.time), nil,
                    push.stamps.modified)
            case .todo(let todo):
                guard todo.habit?.weeklyQuota == nil, todo.habit?.isCounted != true else { return nil }
                let series = todo.repeatsAfterDone ? nil : todo.series
                let first =
                    series?.regular.first(from: series?.start ?? day) ?? entry.days.first { !$0.isClosed }?.day ?? day
                if series != nil && todo.dueTime != nil && zones[zone.text] == nil {
                    zones[zone.text] = .timeZone(zone, from: workspace.today)
                }
                var calendar = event(
                    todo.id.text, (todo.isDone ? "✓ " : "") + todo.title.text,
                    Moment(day: first, time: todo.dueTime),
                    series?.portableRule(from: first, at: todo.dueTime, in: zone.zone), todo.stamps.modified)
                guard let series else { return calendar }
                let line = { (name: String, day: Day) in
                    ICalendar.Line(name, Moment(day: day, time: todo.dueTime), in: zone, keepingZone: true)
                }
                let skipped = try workspace.repeats.history(of: todo).marks.filter { $0.value == .skipped }.keys
                let ours = Set(entry.days.map(\.day)).subtracting(skipped)
                let regular = Set(series.regular.days(in: days))
                let leftOut = regular.subtracting(series.days(in: days)).union(skipped)
                calendar.lines += leftOut.sorted().map { line("EXDATE", $0) }
                calendar.lines += ours.intersection(series.movedDays.map(\.to)).subtracting(regular).sorted().map {
                    line("RDATE", $0)
                }
                return calendar
            }
        }
        var calendar = ICalendar.calendar(zones.sorted { $0.key < $1.key }.map(\.value) + events)
        calendar.lines += [
            .init("X-WR-CALNAME", text: name), .init("REFRESH-INTERVAL", parameters: ";VALUE=DURATION", value: "PT1H"),
        ]
        return calendar
    }

    /// Google's form for a new event, filled in.
    package static func googleAddress(of todo: Todo, in workspace: Workspace) throws -> String {
        let day = try workspace.todos.detail(of: todo).dueDay.required("dueDay")
        let zone = try workspace.projects.timeZone(of: todo)
        let start = Moment(day: day, time: todo.dueTime).instant(in: .gmt)
        let dates =
            todo.dueTime == nil
            ? [start, start + 86_400].map { String($0.basicText.prefix(8)) } : [start, start + 1_800].map(\.basicText)
        var query = [
            "action": "TEMPLATE", "text": todo.title.text.start(withinBytes: 1_000),
            "dates": dates.joined(separator: "/"), "ctz": zone.text,
            "details": todo.notes.start(withinBytes: 1_000),
        ]
        if let series = todo.series, !todo.repeatsAfterDone, series.regular.occurs(on: day) {
            query["recur"] = "RRULE:" + series.portableRule(from: day, at: todo.dueTime, in: zone.zone)
        }
        return "https://calendar.google.com/calendar/render?" + URLCoding.query(query.sorted { $0.key < $1.key })
    }
}

extension String {
    /// Whole characters. Each byte may take three in an address, and servers refuse one of more than 8,000.
    fileprivate func start(withinBytes most: Int) -> String {
        var room = most
        return String(
            prefix { character in
                room -= character.utf8.count
                return room >= 0
            })
    }
}
