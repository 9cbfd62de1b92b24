import HubCore
import HubRules
import HubStore
import HubWording

/// All that an excerpt shows, on paper or behind a link. It holds no price.
package struct Handout {
    package struct Row {
        /// A time, a box or a head count.
        package var lead = ""
        package let title: String
        package var details: [String?] = []
        package var end: [String?] = []
    }

    package struct Section {
        package var heading: String?
        package let rows: [Row]
    }

    package let project: Project
    package private(set) var title: String
    package private(set) var sections: [Section] = []
    package private(set) var pictures: [(idea: Idea, thumbnail: Picture.Thumbnail)] = []

    private let language: Language

    package init(_ excerpt: Excerpt, of project: Project, in workspace: Workspace, language: Language) throws {
        self.project = project
        self.language = language
        title = ""
        switch excerpt.kind {
        case .checklist:
            let id = try Refusal.naming("subject") { try Checklist.ID(excerpt.subject) }
            add(try workspace.todos.checklists(in: project.id).first { $0.checklist.id == id }.orMissing())
        case .moodboard: add(try workspace.ideas.all(in: project.id))
        case .guests: add(try workspace.guests.list(in: project.id))
        case .runSheet:
            let day = try Refusal.naming("subject") { try Day(excerpt.subject) }
            try add(
                workspace.links.runSheet(of: project.id, on: day), on: day,
                vendors: workspace.budget.vendors(in: project.id))
        case .reply: throw Refusal(.missing)
        }
        sections.removeAll { $0.rows.isEmpty }
    }

    private mutating func add(_ contents: ChecklistContents) {
        title = contents.checklist.title?.text ?? say(Phrase.defaultChecklist)
        let rows = (contents.open + contents.done).map { detail in
            let todo = detail.todo
            let steps = detail.subtasks.map { ($0.isDone ? "☑ " : "☐ ") + $0.title.text }
            let day = detail.dueDay.map { WrittenDay($0, withYear: .shortDate) }
            return Row(
                lead: detail.isDone ? "☑" : "☐",
                title: say(Dotted(todo.title, todo.statedQuantity.map { "× " + say($0) })),
                details: [todo.location?.text, todo.notes] + steps,
                end: [say(Dotted(day, todo.dueTime?.text)), detail.assignee?.text])
        }
        sections = [Section(rows: rows)]
    }

    private mutating func add(_ ideas: [IdeaDetail]) {
        title = say(Phrase.moodboard)
        pictures = ideas.compactMap { detail in detail.picture?.thumbnail.map { (detail.idea, $0) } }
        let others = ideas.filter { $0.picture?.thumbnail == nil }.map(\.idea)
        sections = [Section(rows: others.map { Row(title: $0.label, details: [$0.link?.text]) })]
    }

    private mutating func add(_ list: GuestList) {
        title = say(Dotted(Phrase.guests, Phrase.guestsExpected(number: Figure(list.expected))))
        sections = list.groups(by: .households).map { group in
            let rows = group.guests.map {
                Row(
                    lead: String($0.count), title: $0.name, details: [say(Dotted($0.meal, $0.table))],
                    end: [say($0.reply.phrase)])
            }
            return Section(heading: group.name, rows: rows)
        }
        for grouping in [GuestList.Grouping.meals, .tables] where !list.names(of: grouping).isEmpty {
            let rows = list.groups(by: grouping).filter { !$0.guests.isEmpty }.map { group in
                let names = grouping == .tables ? group.guests.map(\.name).joined(separator: ", ") : nil
                return Row(
                    lead: String(group.expected), title: group.name ?? say(grouping.restPhrase), details: [names])
            }
            sections.append(Section(heading: say(grouping.phrase), rows: rows))
        }
    }

    private mutating func add(_ items: [RunSheetItem], on day: Day, vendors: [Vendor]) {
        title = say(Dotted(Phrase.runSheet, WrittenDay(day, withYear: .date)))
        let rows = items.map { item in
            let todo = item.todo
            return Row(
                lead: todo.dueTime?.text ?? "", title: todo.title.text,
                details: [say(Dotted(todo.location, todo.minutes.map { Phrase.length(minutes: $0) })), todo.notes],
                end: [item.assignee?.text] + item.vendors.flatMap { [$0.name.text, $0.phone?.text] })
        }
        let contacts = vendors.filter { $0.phone != nil }.map { Row(title: $0.name.text, end: [$0.phone?.text]) }
        sections = [Section(rows: rows), Section(heading: say(Phrase.phoneNumbers), rows: contacts)]
    }

    private func say(_ worded: any Worded) -> String { worded.text(in: language) }
}

extension [String?] {
    /// Those that say anything, one to a line.
    package var asLines: String { compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: "\n") }
}
