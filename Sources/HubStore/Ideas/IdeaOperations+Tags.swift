import HubCore
import HubSQL

extension IdeaOperations {
    @discardableResult
    public func addTag(_ id: IdeaTag.ID = .init(), _ edit: IdeaTagEdit) throws -> IdeaTag {
        let project = try workspace.container(edit.projectID, field: "projectID").id
        var tag = try workspace.tags.newTag(id, named: edit.name.required("name"), in: project)
        edit.changes.apply(to: &tag)
        return try workspace.insert(workspace.uniquelyNamed(tag))
    }

    @discardableResult
    public func updateTag(_ id: IdeaTag.ID, _ edit: IdeaTagEdit) throws -> IdeaTag {
        var tag = try workspace.editable(id)
        try workspace.requireSameProject(edit.projectID, as: tag.projectID)
        if let other = edit.mergeInto, other != id {
            return try merge(tag, into: workspace.container(other, field: "mergeInto"))
        }
        edit.changes.apply(to: &tag)
        return try workspace.save(edit.name == nil ? tag : workspace.uniquelyNamed(tag))
    }

    public func tags(in project: Project.ID) throws -> [IdeaTag] {
        try workspace.require(.view, in: project)
        return try workspace.records(in: project, orderedBy: "name_key")
    }

    private func merge(_ tag: IdeaTag, into other: IdeaTag) throws -> IdeaTag {
        guard other.projectID == tag.projectID else { throw Refusal(.otherProject, field: "mergeInto") }
        for bearer in try workspace.tags.bearers(of: tag.id) { try workspace.tags.add(other.id, to: bearer) }
        try workspace.trash(RecordKey(tag.id))
        return other
    }
}
