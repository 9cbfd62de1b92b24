import HubCore
import HubFormats
import HubServices
import HubStore

extension Call {
    /// The project in the path.
    package func editableProject(of account: Account) throws -> Project {
        try hub.store.read(as: account) { try $0.find(id("project"), for: .edit) }
    }

    /// Reads a file that was brought to a project's budget.
    package func readForBudget(
        of project: Project, path: String, named name: String, answers: Fields? = nil, for account: Account
    )
        throws -> FileImport
    {
        var options = try ImportOptions(answers ?? fields)
        options.isForBudget = true
        return try FileImport(
            path: path, named: name, into: Title(project.id.text), options: options, for: account, in: hub)
    }
}
