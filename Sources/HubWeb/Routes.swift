import HubCore
import HubFront
import HubHTTP
import HubStore
import HubWording

typealias Routes = Router<Handler>

enum Handler: Sendable {
    /// A screen of the app, made in one read transaction.
    case page(@Sendable (Call, Workspace) throws -> Screen)
    /// A form from the outbox, carried out as one action. It may answer with something to tell the person.
    case write(@Sendable (Call, Account) throws -> Transaction<Phrase?>)
    case picture(@Sendable (Call, Workspace) throws -> Picture?)
    /// What makes its own response, such as the forms with passwords, which must not wait in the outbox.
    case direct(@Sendable (Call, Visit) throws -> Response)
    /// The same for everybody.
    case asset(@Sendable (Request) throws -> Response)
}

extension Routes {
    mutating func page(_ pattern: String, _ make: @escaping @Sendable (Call, Workspace) throws -> Screen) {
        add("GET", pattern, .page(make))
    }

    mutating func write(_ pattern: String, _ work: @escaping @Sendable (Call, Workspace) throws -> Void) {
        preparedWrite(pattern) { call, _ in { workspace in try work(call, workspace) } }
    }

    /// For a write that has slow work to do before it needs the store.
    mutating func preparedWrite(
        _ pattern: String, _ prepare: @escaping @Sendable (Call, Account) throws -> Transaction<Void>
    ) {
        let handler = Handler.write { call, account in
            let transaction = try prepare(call, account)
            return { workspace in
                try transaction(workspace)
                return workspace.notice
            }
        }
        add("POST", pattern, handler)
    }

    mutating func direct(
        _ method: String, _ pattern: String, _ work: @escaping @Sendable (Call, Visit) throws -> Response
    ) {
        add(method, pattern, .direct(work))
    }

    /// The three writes that every kind of record has.
    mutating func writes<Model: Record & SendableMetatype, Changes: Edit & SendableMetatype>(
        add: @escaping @Sendable (Workspace, Identifier<Model>, Changes) throws -> Model,
        update: @escaping @Sendable (Workspace, Identifier<Model>, Changes) throws -> Model
    ) {
        write(Model.recordKind.address) { call, workspace in _ = try add(workspace, call.newID(), call.edit()) }
        edits { workspace, id, edit, _ in try update(workspace, id, edit) }
    }

    /// Changing and deleting, for a kind whose records are made in a way of their own.
    mutating func edits<Model: Record & SendableMetatype, Changes: Edit & SendableMetatype>(
        _ update: @escaping @Sendable (Workspace, Identifier<Model>, Changes, Call) throws -> Model
    ) {
        let path = Model.recordKind.address
        let key = Model.recordKind.rawValue
        write("\(path)/:\(key)") { call, workspace in
            let id: Identifier<Model> = try call.id(key)
            _ = try update(workspace, id, call.withSplicedBody(of: RecordKey(id), in: workspace).edit(), call)
        }
        write("\(path)/:\(key)/delete") { call, workspace in try workspace.delete(call.id(key) as Identifier<Model>) }
    }
}

extension Workspace {
    /// What this action did that the person may not expect.
    var notice: Phrase? {
        if let title = restoredTodos.first { return .todoRestoredForExpense(title: title) }
        if hasEditedTrash { return .savedInTrash }
        return hasKeptBothVersions ? .keptBothVersions : nil
    }
}

extension Handler {
    /// A write that has something of its own to tell the person.
    static func telling(_ work: @escaping @Sendable (Call, Workspace) throws -> Phrase?) -> Handler {
        .write { call, _ in { workspace in try work(call, workspace) } }
    }
}
