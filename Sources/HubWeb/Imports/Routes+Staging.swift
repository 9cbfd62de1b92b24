import HubCore
import HubFront
import HubHTTP
import HubServices
import HubStore

/// A file to import is first kept aside, so that it can be previewed as often as its questions need.
extension Routes {
    /// Imports the file at `pattern`, and tells at `pattern/progress` how far that has got.
    mutating func stagedImport(
        at pattern: String,
        _ read: @escaping @Sendable (Call, Account, _ report: @escaping (Tally) -> Void) throws -> Transaction<Void>
    ) {
        preparedWrite(pattern) { call, account in
            let key = try call.progressKey(of: account)
            let apply = try read(call, account) { tally in call.hub.importProgress[key] = tally }
            return { workspace in
                defer { call.hub.importProgress[key] = nil }
                try apply(workspace)
                let id: Import.ID = try call.id("staged")
                workspace.afterCommit { call.hub.folder.discardStaged(id, for: account) }
            }
        }
        direct("GET", "\(pattern)/progress") { call, visit in
            let tally = try visit.hub.importProgress[call.progressKey(of: visit.signedIn())]
            return .text(tally?.percent.map(String.init) ?? "")
        }
    }
}

extension Visit {
    /// Keeps the file aside, and leads to its preview.
    func stage(_ file: ReceivedFile, under address: String, into project: String = "") throws -> Response {
        .preview(
            of: try hub.folder.stage(fileAt: file.path, for: signedIn()), under: address, named: file.name,
            into: project)
    }
}

extension Response {
    static func preview(of staged: Import.ID, under address: String, named name: String, into project: String)
        -> Response
    {
        .redirect(
            to: "\(address)/\(staged.text)?" + URLCoding.query(["name": String(name.suffix(200)), "project": project]))
    }
}

extension Call {
    /// A rate that is mistyped is asked for again, so that the other answers are not lost with it.
    var importAnswers: Fields {
        var values = fields.values.filter { !$0.key.hasPrefix("rates.") || (try? fields.value($0.key) as Rate?) != nil }
        values["take"] = typed("pick").isEmpty ? nil : values["take"] ?? ""
        return fields.replacingValues(with: values)
    }

    fileprivate func progressKey(of account: Account) throws -> String {
        try hub.folder.pathOfStaged(id("staged"), for: account)
    }
}
