import HubCore
import HubFront
import HubHTTP
import HubServices
import HubStore

extension Activity.Verb: JSONValue {}

private let member = Representation<Member>(
    "Member",
    [
        Property("id", .readOnly) { $0.id }, Property("name", .readOnly) { $0.name },
        Property("role", .required) { $0.role }.noting("Making somebody the owner hands the project over."),
        Property("seesMoney") { $0.seesMoney },
    ])

private let invitation = Representation<(invitation: Invitation, code: String?)>(
    "Invitation",
    [
        Property("id") { $0.invitation.id }, Property("role") { $0.invitation.role },
        Property("seesMoney") { $0.invitation.seesMoney },
        Property("expiresAt") { $0.invitation.expiresAt },
        Property("code") { $0.code }.noting("Given only when it is made. It lets one person in, at `/join?code=`."),
    ])

/// A code is never stored. So that a repeated request gets it again, it is made from the key and the caller's own token.
private func invite(_ call: Call, as account: Account) throws -> Response {
    let token = call.request.headers["authorization", default: ""]
    let code = call.request.idempotencyKey.map { SpokenCode.make(from: token + $0) } ?? SpokenCode.make()
    var call = call
    call.fields = Fields(call.fields.values.merging(["code": .string(SpokenCode.hash(code))]) { _, own in own })
    let answer = try call.hub.write(call, as: account, intake: .anything) { call in
        { workspace in (201, invitation.json((try call.invite(with: code, in: workspace), nil))) }
    }
    var members = try JSON(parsing: Array(answer.body.utf8)).members
    members["code"] = .string(code)
    return try .json(.object(members), status: answer.status)
}

private let activity = Representation<Activity>(
    "Activity",
    [
        Property("verb") { $0.verb }, Property("accountID") { $0.actorID }, Property("accountName") { $0.actor },
        Property("at") { $0.time },
        Property("type") { $0.key.kind }, Property("id") { $0.key.id }, Property("title") { $0.label },
        Property("completionID") { $0.completion }.noting("What can be cheered."),
        Property("cheeredBy") { $0.cheers.map(\.id) },
    ])

extension Endpoint {
    static let people = members + invitations + activities

    private static let members = [
        Endpoint(
            "GET", "/projects/:project/members", "List its members, the owner first", output: .page(of: member.schema)
        ) { call, workspace in
            member.page(
                try workspace.people.members(of: workspace.find(call.id("project") as Project.ID).id), next: nil)
        },
        Endpoint(
            "PATCH", "/projects/:project/members/:member", "Change a role, or whether they see money",
            input: member.input(isNew: false),
            output: member.schema
        ) { call, workspace in
            let project: Project.ID = try call.id("project")
            let person: Account.ID = try call.id("member")
            try call.changeMember(in: workspace)
            return member.json(try workspace.people.members(of: project).first { $0.id == person }.orMissing())
        },
        Endpoint("DELETE", "/projects/:project/members/:member", "Remove a member, or leave", output: nil) {
            call, workspace in
            try workspace.people.removeMember(call.id("member"), from: call.id("project"))
            return nil
        },
    ]

    private static let invitations = [
        Endpoint(
            "GET", "/projects/:project/invitations", "List those that are open", output: .page(of: invitation.schema)
        ) { call, workspace in
            invitation.page(try workspace.people.invitations(to: call.id("project")).map { ($0, nil) }, next: nil)
        },
        // It takes no Idempotency-Key, since a stored answer would hold the code.
        Endpoint(
            method: "POST", path: "/projects/:project/invitations",
            summary: "Invite one person, by default as an editor and for a week",
            input: .body([
                Parameter(name: "role", schema: Role.schema), Parameter(name: "seesMoney", schema: .boolean),
                Parameter(name: "days", schema: .integer(in: Invitation.days)),
            ]),
            output: invitation.schema, status: 201,
            work: .response(invite)),
        Endpoint("DELETE", "/invitations/:invitation", "Withdraw it", output: nil) { call, workspace in
            try workspace.people.withdraw(call.id("invitation"))
            return nil
        },
        Endpoint(
            "POST", "/join", "Use an invitation",
            input: .body([Parameter(name: "code", schema: .string, isRequired: true)]),
            output: .object([Parameter(name: "projectID", schema: .id, isRequired: true)])
        ) { call, workspace in
            ["projectID": try workspace.people.join(codeHash: SpokenCode.hash(call.fields.required("code"))).id.json]
        },
    ]

    private static let activities =
        [
            Endpoint(
                "GET", "/projects/:project/activity", "List who did what, newest first",
                input: .query([.limit, .cursor]), output: .page(of: activity.schema)
            ) { call, workspace in
                let start = try min(call.fields.cursor ?? 0, 100_000)
                let limit = try call.fields.limit
                let entries = try workspace.people.activity(in: call.id("project"), limit: start + limit + 1).dropFirst(
                    start)
                return activity.page(Array(entries.prefix(limit)), next: entries.count > limit ? start + limit : nil)
            }
        ]
        + [("PUT", true), ("DELETE", false)].map { method, isOn in
            Endpoint(
                method, "/completions/:completion/cheer", isOn ? "Cheer a finished todo" : "Take a cheer back",
                output: nil
            ) { call, workspace in
                try workspace.people.setCheer(isOn, for: call.id("completion"))
                return nil
            }
        }
}
