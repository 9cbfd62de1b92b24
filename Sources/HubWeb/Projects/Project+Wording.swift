import HubCore
import HubHTML
import HubStore
import HubWording

enum ProjectSection: String, CaseIterable {
    case overview, checklists, content, ideas, budget, guests, notes, documents, timeline, details

    private static let mostInALine = 4
    private static let lettersInALine = 30

    /// In the order that suits the project's kind. Once it has a target, the overview comes first.
    static func all(for project: Project) -> [ProjectSection] {
        if project.isInbox { return [.checklists, .ideas, .notes, .documents] }
        let hasTimeline = [.plan, .content].contains(project.kind) || project.targetDay != nil
        let own: [ProjectSection] =
            project.kind.isWriting
            ? [.documents, .notes, .checklists, .ideas, .budget]
            : [.checklists, .content, .ideas, .budget, .notes, .documents]
        let rest = own.filter { $0 != .content || project.kind == .content } + (hasTimeline ? [.timeline] : [])
        return project.targetDay == nil ? rest + [.overview, .details] : [.overview] + rest + [.details]
    }

    /// Those of `all` that the account may see, and the guests where there are any.
    static func offered(for project: Project, open: ProjectSection, in workspace: Workspace) throws -> [ProjectSection]
    {
        let hasGuests = try open == .guests || workspace.projects.count(.guest, in: project.id, upTo: 1) > 0
        return all(for: project).flatMap { $0 == .budget && hasGuests ? [.budget, .guests] : [$0] }
            .filter { $0 != .budget || workspace.seesMoney(in: project.id) }
    }

    /// What fits in one line on a phone: the first section, the open one, and those that hold the most.
    static func main(among all: [ProjectSection], of project: Project, open: ProjectSection, in workspace: Workspace)
        throws -> [ProjectSection]
    {
        let uses = try all.dropFirst().map { section in
            // A content project has its section for a reason, and the others' counts would say nothing of it.
            let kind = [.content, .overview].contains(section) ? nil : section.adds
            let count = try kind.map { try workspace.projects.count($0, in: project.id, upTo: 50) }
            return (
                section: section,
                count: section == .content || (all[0] == .overview && section == all[1]) ? .max : count ?? 0
            )
        }
        var shown: Set = [all[0], open]
        for candidate in uses.sorted(by: { $0.count > $1.count }).map(\.section) where shown.count < mostInALine {
            let letters = shown.union([candidate]).reduce(0) {
                $0 + $1.phrase.text(in: workspace.account.language.code).count
            }
            if letters <= lettersInALine { shown.insert(candidate) }
        }
        return all.filter(shown.contains)
    }

    var phrase: Phrase {
        switch self {
        case .overview: .overview
        case .checklists: .checklists
        case .content: .content
        case .ideas: .ideas
        case .budget: .budget
        case .guests: .guests
        case .notes: .notes
        case .documents: .documents
        case .timeline: .timeline
        case .details: .details
        }
    }

    var title: Text { L(phrase) }

    /// What the add button makes here.
    var adds: RecordKind? {
        switch self {
        case .overview, .checklists, .content: .todo
        case .ideas: .idea
        case .budget: .expense
        case .guests: .guest
        case .notes: .note
        case .documents: .document
        case .timeline, .details: nil
        }
    }
}

extension Project {
    var worded: any Worded { isInbox ? Phrase.inbox : name }
    var title: Text { L(worded) }
}

extension ProjectSummary {
    func figures(on today: Day) -> ProjectFigures {
        ProjectFigures(
            target: project.targetDay?.civil, isActive: project.status == .active, count: tally.count,
            kind: project.kind.title, today: today.civil)
    }

    var coverAddress: String? {
        cover?.thumbnail.map { Address.picture(of: RecordKey(project.id), $0) }
    }
}

extension ProjectKind: Named {
    var phrase: Phrase {
        switch self {
        case .plan: .kindPlan
        case .list: .kindList
        case .habit: .kindHabit
        case .content: .kindContent
        case .blank: .kindBlank
        case .novel: .kindNovel
        case .poetry: .kindPoetry
        case .script: .kindScript
        case .shortStory: .kindShortStory
        }
    }

    var title: Text { L(phrase) }
}

extension ProjectStatus: Named {
    var phrase: Phrase {
        switch self {
        case .active: .statusActive
        case .completed: .statusCompleted
        case .archived: .statusArchived
        }
    }

    var title: Text { L(phrase) }
}

extension ProjectOrder: Named {
    var title: Text {
        switch self {
        case .name: L(.sortName)
        case .created: L(.sortCreated)
        case .modified: L(.sortModified)
        case .manual: L(.sortManual)
        }
    }
}

extension ProjectLayout: Named {
    var title: Text { self == .grid ? L(.layoutGrid) : L(.layoutList) }
}
