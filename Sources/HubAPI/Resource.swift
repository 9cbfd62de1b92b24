import HubCore
import HubFront
import HubStore

extension Representation {
    /// The five endpoints that every kind of record has. `detail` adds to a record what its JSON needs.
    func endpoints<Model: Record & SendableMetatype, Changes: Edit & SendableMetatype>(
        at path: String, detail: @escaping @Sendable (Workspace, Model) throws -> Subject,
        add: @escaping @Sendable (Workspace, Identifier<Model>, Changes) throws -> Model,
        update: @escaping @Sendable (Workspace, Identifier<Model>, Changes) throws -> Model
    ) -> [Endpoint] {
        let key = Model.recordKind.rawValue
        let item = "\(path)/:\(key)"
        return [
            Endpoint(
                "GET", path, "List each \(key), oldest first", input: .query([.project, .limit, .cursor]),
                output: .page(of: schema)
            ) {
                call, workspace in
                let fields = call.fields
                let found: Page<Model> = try workspace.page(
                    in: fields.value("project"), after: fields.cursor, limit: fields.limit)
                return page(try found.items.map { try detail(workspace, $0) }, next: found.next)
            },
            Endpoint("POST", path, "Add one \(key)", input: input(isNew: true), output: schema, status: 201) {
                call, workspace in
                json(try detail(workspace, add(workspace, call.newID(), call.edit())))
            },
            Endpoint("GET", item, "Read one \(key)", output: schema) { call, workspace in
                json(try detail(workspace, workspace.find(call.id(key))))
            },
            Endpoint("PATCH", item, "Change the fields that are sent", input: input(isNew: false), output: schema) {
                call, workspace in
                json(try detail(workspace, update(workspace, call.id(key), call.edit())))
            },
            Endpoint("DELETE", item, "Move it to the trash", output: nil) { call, workspace in
                try workspace.delete(call.id(key) as Identifier<Model>)
                return nil
            },
        ]
    }
}
