import Foundation

/// Tasks and links as another app's file gives them.
public struct ImportedProject: Sendable {
    /// Nil where the file names none.
    public var name: Title?
    public var kind = ProjectKind.plan
    /// Its sections in order, the empty ones too.
    public var lists: [Title] = []
    public var todos: [ImportedTodo] = []
    public var ideas: [ImportedIdea] = []
    public var texts: [ImportedText] = []
    package var notes: [ImportedNote] = []
    package var guests: [ImportedGuest] = []

    public init(name: Title? = nil) { self.name = name }

    public var count: Int { todos.count + ideas.count + texts.count + notes.count + guests.count }
}

public struct ImportedTodo: Sendable {
    /// Its identity: its source's id, else its content and its place among equal rows.
    public var key = ""
    public var list: Title?
    public var title: Title
    public var notes = ""
    public var day: Day?
    public var time: TimeOfDay?
    public var rule: RepeatRule?
    package var repeatsAfterDone = false
    public var habit: Habit?
    public var priority = Priority.unset
    public var reminder: Reminder?
    public var isDone = false
    public var doneOn: Day?
    public var isDropped = false
    public var subtasks: [(title: Title, isDone: Bool)] = []
    public var history = History(marks: [:])
    public var dayNotes: [Day: String] = [:]

    /// What does not fit in a title goes into the notes.
    public init(title text: String, list: Title? = nil) {
        title = Title(shortening: text) ?? .untitled
        self.list = list
        note(Title.overflow(of: text))
    }

    /// Adds a paragraph, unless `text` is blank.
    public mutating func note(_ text: String, as label: String? = nil) {
        let text = text.trimmingCharacters(in: .whitespacesAndNewlines)
        if !text.isEmpty {
            notes += (notes.isEmpty ? "" : "\n\n") + (label.map { $0.isEmpty ? "" : "\($0): " } ?? "") + text
        }
    }

    public mutating func note(labels: [String]) {
        note(
            labels.map { $0.trimmingCharacters(in: .whitespaces) }.filter { !$0.isEmpty }.map { "#" + $0 }.joined(
                separator: " "))
    }

    /// Subtasks have one level and only a title. A date stays in the title, and notes go into this todo's.
    public mutating func adopt(_ child: ImportedTodo) {
        let when = [child.day?.text, child.time?.text, child.rule?.text].compactMap { $0 }.joined(separator: " ")
        subtasks +=
            [(when.isEmpty ? child.title : child.title.adding(" (\(when.prefix(100)))"), child.isDone)] + child.subtasks
        note(child.notes, as: child.title.text)
    }
}

public struct ImportedIdea: Sendable {
    public var key = ""
    public let link: WebLink
    public var title: Title?
    public var notes = ""
    public var tags: [Title] = []
    public var addedAt: Date?

    public init(link: WebLink) { self.link = link }
}

package struct ImportedNote: Sendable {
    package var key = ""
    package let title: Title?
    /// Markdown.
    package let body: String
    package var isPinned = false

    package init(title: String, body: String) {
        self.title = Title(shortening: title)
        self.body = body.trimmingCharacters(in: .whitespacesAndNewlines)
    }
}

package struct ImportedGuest: Sendable {
    package var key = ""
    /// Its ids are given when it is stored.
    package var guest: Guest

    package init(name: Title) { guest = Guest(id: .init(), projectID: .init(), name: name) }
}

/// A chapter, a scene or a poem.
public struct ImportedText: Equatable, Sendable {
    public var key = ""
    /// From the outermost inwards. Neighbours with the same folders share them.
    public var folders: [Title] = []
    public var name: Title
    public var body: String

    public init(name: Title, body: String) {
        self.name = name
        self.body = body
    }
}

/// Something in a file that did not come through as it was.
public struct ImportRemark: Hashable, Sendable {
    public enum Reason: String, Choice {
        case notALink, notATask, attachment, date, archived, frequency, rounded
        case file, value, target
    }

    public let subject: String
    public let reason: Reason

    public init(_ subject: String, _ reason: Reason) {
        self.subject = String(subject.prefix(80))
        self.reason = reason
    }
}
