import HubCore
import HubHTML
import HubStore
import HubWording

enum ProjectSection: String, CaseIterable {
    case checklists, content, ideas, budget, notes, documents, timeline, details

    /// In the order that suits the project's kind.
    static func all(for project: Project) -> [ProjectSection] {
        if project.isInbox { return [.checklists, .ideas, .notes, .documents] }
        if project.kind.isWriting { return [.documents, .notes, .checklists, .ideas, .budget, .details] }
        return allCases.filter {
            $0 == .content ? project.kind == .content : $0 != .timeline || [.plan, .content].contains(project.kind)
        }
    }

    /// The first section, and the three others that hold the most. They keep their usual order.
    static func main(of project: Project, in workspace: Workspace) throws -> [ProjectSection] {
        let all = all(for: project)
        let uses = try all.dropFirst().map { section in
            // A content project has its section for a reason, and the others' counts would say nothing of it.
            let kind = section == .content ? nil : section.adds
            let count = try kind.map { try workspace.projects.count($0, in: project.id, upTo: 50) }
            return (section: section, count: section == .content ? .max : count ?? 0)
        }
        let used = uses.sorted { $0.count > $1.count }.prefix(3).map(\.section)
        return all.filter { $0 == all[0] || used.contains($0) }
    }

    var title: Text {
        switch self {
        case .checklists: L(.checklists)
        case .content: L(.content)
        case .ideas: L(.ideas)
        case .budget: L(.budget)
        case .notes: L(.notes)
        case .documents: L(.documents)
        case .timeline: L(.timeline)
        case .details: L(.details)
        }
    }

    /// What the add button makes here.
    var adds: RecordKind? {
        switch self {
        case .checklists, .content: .todo
        case .ideas: .idea
        case .budget: .expense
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
