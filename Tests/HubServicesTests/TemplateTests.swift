import HubCore
import HubServices
import HubStore
import TestSupport
import Testing

@Test(arguments: Language.allCases)
func `every template makes a whole project, in the reader's language`(language: Language) throws {
    let world = try World()
    let templates = try ProjectTemplate.all(in: language)
    #expect(templates.count == 25)
    for template in templates {
        let project = try world.write { try template.create(.init(), target: nil, in: $0) }
        let lists = try world.read { try $0.checklists(in: project.id) }
        let todos = lists.flatMap(\.open)
        #expect(todos.count == template.checklists.flatMap(\.todos).count)
        #expect(
            todos.allSatisfy {
                ($0.todo.habit != nil) == (template.group == .habits)
                    && ($0.dueDay == nil) == (template.group == .lists)
            })
        let texts =
            [project.name.text, project.description] + lists.compactMap(\.checklist.title?.text)
            + template.categories.map(\.text)
            + todos.flatMap { [$0.todo.title.text] + $0.subtasks.map(\.title.text) }
        #expect(texts.filter { $0.contains { ("а"..."я").contains($0) } == (language == .english) } == [])
    }
}
