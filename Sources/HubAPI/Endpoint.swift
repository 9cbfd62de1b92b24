import HubCore
import HubFront
import HubHTTP
import HubStore

/// One operation of the API. The router and the OpenAPI document are both made from these.
struct Endpoint: Sendable {
    enum Input: Sendable {
        case nothing
        case query([Field])
        /// Fields that can only be read are `ignored`, so that a client may send back what it got.
        case body([Field], ignored: Set<String> = [])
        /// A multipart form with a picture in the field `file`.
        case picture
    }

    enum Work: Sendable {
        case json(@Sendable (Call, Workspace) throws -> JSON?)
        case picture(@Sendable (Call, Workspace) throws -> Picture?)
    }

    let method: String
    let path: String
    let summary: String
    var input = Input.nothing
    /// Nil when the answer has no body, or is a picture.
    var output: Schema?
    var status = 200
    let work: Work

    func fields(of request: Request) throws -> Fields {
        switch input {
        case .nothing: return Fields([:])
        case .picture: return Fields(pairs: try request.form)
        case .query(let known): return try checked(Fields(pairs: request.query).values, against: known.map(\.name))
        case .body(let known, let ignored):
            let bytes = try request.bytes
            guard case .object(let members) = bytes.isEmpty ? [:] : try JSON(parsing: bytes) else {
                throw Refusal(.unreadableBody)
            }
            return try checked(members.filter { !ignored.contains($0.key) }, against: known.map(\.name))
        }
    }

    /// A field with a misspelt name is refused, lest the client believe that it was saved.
    private func checked(_ values: [String: JSON], against known: [String]) throws -> Fields {
        if let unknown = values.keys.filter({ !known.contains($0) }).min() {
            throw Refusal(.unknownField, field: String(unknown.prefix(100)))
        }
        return Fields(values)
    }
}

extension Endpoint {
    init(
        _ method: String, _ path: String, _ summary: String, input: Input = .nothing, output: Schema?,
        status: Int = 200,
        work: @escaping @Sendable (Call, Workspace) throws -> JSON?
    ) {
        self.init(
            method: method, path: path, summary: summary, input: input, output: output,
            status: output == nil ? 204 : status,
            work: .json(work))
    }
}

/// A field of a request.
struct Field: Sendable {
    let name: String
    let schema: Schema
    var isRequired = false

    static let project = Field(name: "project", schema: .id)
    static let limit = Field(name: "limit", schema: .integer(in: Fields.limits))
    static let cursor = Field(name: "cursor", schema: Schema.string.noting("The `next` of the page before."))
}

extension Fields {
    fileprivate static let limits = 1...1_000

    var limit: Int { get throws { try integer("limit", in: Self.limits) ?? 100 } }

    var cursor: Int? {
        get throws {
            do { return try integer("cursor", in: 0...(1 << 53)) } catch { throw Refusal(.notACursor, field: "cursor") }
        }
    }
}
