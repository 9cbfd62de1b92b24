import HubCore
import HubFront
import HubStore

extension Excerpt.Kind: JSONValue {}

private let link = Representation<ShareLink>(
    "Link",
    [
        Property("id") { $0.id }, Property("kind") { $0.excerpt.kind }, Property("subject") { $0.excerpt.subject },
        Property("path") { $0.path }.noting("Whoever has it needs no account."), Property("expiresAt") { $0.expiresAt },
    ])

private let excerpt = [
    Parameter(name: "kind", schema: Excerpt.Kind.schema, isRequired: true),
    Parameter(
        name: "subject",
        schema: Schema.string.noting(
            "A checklist's id, a run sheet's day, a household's name, or the id of a guest who has none.")),
]

extension Endpoint {
    static let shareLinks = [
        Endpoint(
            method: "GET", path: "/projects/:project/handout.pdf", summary: "Download one part of it, without prices",
            input: .query(excerpt), mediaType: "application/pdf",
            work: .response { call, account in try call.hub.response(as: account, call.handout) }),
        Endpoint("GET", "/projects/:project/links", "List those that have not expired", output: .page(of: link.schema))
        {
            call, workspace in
            link.page(try workspace.links.all(in: call.id("project")), next: nil)
        },
        Endpoint(
            "POST", "/projects/:project/links", "Make a link to one part of it",
            input: .body(excerpt + [Parameter(name: "days", schema: .integer(in: ShareLink.days))]),
            output: link.schema, status: 201
        ) { call, workspace in link.json(try call.addLink(in: workspace)) },
        Endpoint("DELETE", "/links/:link", "Revoke it", output: nil) { call, workspace in
            try workspace.links.revoke(call.id("link"))
            return nil
        },
    ]
}
