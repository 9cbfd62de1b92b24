import HubCore
import HubStore
import TestSupport
import Testing

@testable import HubServices

@Test(arguments: Language.allCases)
func `a template with its usual time is born with nothing late`(language: Language) throws {
    let world = try World()
    for template in try ProjectTemplate.all(in: language) where template.daysToTarget != nil {
        let outlook = try world.write {
            try $0.outlooks.outlook(of: template.create(.init(), target: nil, in: $0)).outlook
        }
        #expect(outlook.late.map(\.title) == [] && outlook.untimed.map(\.title) == [], "\(template.key)")
    }
}

@Test(arguments: [0, 1, 20, 120, 200, 365])
func `a wedding fits the days that are left, in its order and as previewed`(days: Int) throws {
    let world = try World()
    let template = try ProjectTemplate.named("wedding", in: .english)
    try world.write { workspace in
        let project = try template.create(.init(), target: workspace.today + days, fitting: true, in: workspace)
        let todos = try workspace.todos.all(in: project.id)
        let dueDays = todos.compactMap(\.dueDay)
        #expect(
            dueDays == dueDays.sorted() && dueDays[0] >= workspace.today && dueDays.last == workspace.today + days + 30)
        let preview = template.offsets(fittedInto: days)
        #expect(days == 365 ? preview.isEmpty : todos.map(\.daysBeforeTarget) == todos.map { preview[$0.title.text] })
        let late = try workspace.outlooks.outlook(of: project).outlook.late
        #expect(days < 120 || late.isEmpty)
    }
}
