import HubCore
import HubFront
import HubStore

extension Call {
    /// A browser that hears of a change asks for its page with the cursor that it shows, and is spared one that the change left alone.
    func asksForUnchangedPage(of account: Account) throws -> Bool {
        guard let cursor = request.headers["unchanged-since"].flatMap({ Int($0) }) else { return false }
        let topics: [String: Topic] = [
            Address.calendar: .agenda, Address.upcoming: .agenda, Address.habits: .repeats, Address.journal: .journal,
        ]
        let project: Project.ID? = try? id("project")
        guard fields.values["mine"] == nil, let topic = project == nil ? topics[request.rawPath] : .anything else {
            return false
        }
        return try hub.store.read(as: account) { workspace in
            if let project { _ = try workspace.find(project) }
            return try !workspace.offline.hasChanged(topic, in: project, after: cursor)
        }
    }
}
