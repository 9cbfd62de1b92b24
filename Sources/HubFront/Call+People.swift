import HubCore
import HubServices
import HubStore

extension Call {
    /// For an editor and a week, unless the call says otherwise.
    package func invite(with code: String, in workspace: Workspace) throws -> Invitation {
        try workspace.people.invite(
            to: id("project"), as: fields.optional("role") ?? .editor, seeingMoney: fields.flag("seesMoney") ?? true,
            forDays: fields.integer("days", in: Invitation.days) ?? 7,
            codeHash: SpokenCode.hash(code))
    }

    /// A project that may not be seen is missing, whatever else is wrong with the call.
    package func changeMember(in workspace: Workspace) throws {
        let project = try workspace.find(id("project") as Project.ID).id
        let seesMoney = try fields.flag("seesMoney")
        if let seesMoney { try workspace.people.setSeesMoney(seesMoney, of: id("member"), in: project) }
        if let role: Role = try seesMoney == nil ? fields.required("role") : fields.value("role") {
            try workspace.people.setRole(role, of: id("member"), in: project)
        }
    }

    @discardableResult
    package func addLink(in workspace: Workspace) throws -> ShareLink {
        let project = try workspace.find(id("project") as Project.ID, for: .own).id
        return try workspace.links.add(
            to: excerpt(), of: project, forDays: fields.integer("days", in: ShareLink.days),
            secret: String(Crypto.newSecret().prefix(32)))
    }

    package func handout(in workspace: Workspace) throws -> Download {
        let project: Project = try workspace.find(id("project"))
        return try Handout(excerpt(), of: project, in: workspace, language: workspace.account.language).pdf(
            from: hub.folder)
    }

    private func excerpt() throws -> Excerpt { try Excerpt(fields.required("kind"), fields.optional("subject") ?? "") }
}

extension ShareLink {
    package static let root = "/shared"

    package var path: String { "\(Self.root)/\(secret)" }
}
