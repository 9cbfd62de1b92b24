import HubCore
import HubFormats
import HubServices
import HubStore

extension Call {
    /// Reads a file that was brought to the budget of the project in the path.
    package func readForBudget(path: String, named name: String, answers: Fields? = nil, for account: Account) throws
        -> FileImport
    {
        let project: Project = try hub.store.read(as: account) { try $0.find(id("project"), for: .edit) }
        var options = try ImportOptions(answers ?? fields)
        options.isForBudget = true
        return try FileImport(
            path: path, named: name, into: Title(project.id.text), options: options, for: account, in: hub)
    }
}
