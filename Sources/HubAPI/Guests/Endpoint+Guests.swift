import HubCore
import HubRules
import HubStore

private let guest = Representation<Guest>(describing: "Guest")
private let table = Representation<GuestTable>(describing: "Table")

private let headcount = Representation<GuestList>(
    "Headcount", GuestList.Reply.allCases.map { reply in Property(reply.rawValue) { $0.count(replying: reply) } },
    [Property("expected") { $0.expected }.noting("All who have not said no.")])

extension Endpoint {
    static let guests = [
        guest.endpoints(
            at: "/guests", detail: { _, record in record },
            add: { workspace, id, changes in try workspace.guests.add(id, changes) },
            update: { workspace, id, changes in try workspace.guests.update(id, changes) }),
        table.endpoints(
            at: "/tables", detail: { _, record in record },
            add: { workspace, id, changes in try workspace.guests.addTable(id, changes) },
            update: { workspace, id, changes in try workspace.guests.updateTable(id, changes) }),
        [split, count],
    ].flatMap { $0 }

    private static let split = Endpoint(
        "POST", "/guests/:guest/split",
        "Say how many give each reply. Each reply gets a row, and the others keep theirs",
        input: .body(
            GuestList.Reply.allCases.map {
                Parameter(name: $0.rawValue, schema: .integer(in: 0...GuestList.Guest.counts.upperBound))
            }),
        output: .page(of: guest.schema)
    ) { call, workspace in guest.page(try workspace.guests.split(call.id("guest"), call.edit()), next: nil) }

    private static let count = Endpoint(
        "GET", "/projects/:project/headcount", "Count its guests by reply", output: headcount.schema
    ) {
        call, workspace in
        headcount.json(try workspace.guests.list(in: workspace.find(call.id("project") as Project.ID).id))
    }
}
