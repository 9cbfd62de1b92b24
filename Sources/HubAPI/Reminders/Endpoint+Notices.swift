import HubCore
import HubFront
import HubStore

extension Notice.Kind: JSONValue {}

private let notice = Representation<PlacedNotice>(
    "Notice",
    [
        Property("id") { $0.notice.id }, Property("kind") { $0.notice.kind }, Property("title") { $0.notice.title },
        Property("projectID") { $0.notice.project?.id }, Property("recordType") { $0.record?.kind },
        Property("recordID") { $0.record?.id },
        Property("day") { $0.notice.day }, Property("time") { $0.notice.time },
        Property("accountName") { $0.notice.actor }.noting("Who did it."),
    ])

extension Endpoint {
    static let notices = [
        Endpoint(
            "GET", "/notices", "List the due reminders and other notices that still hold",
            output: .page(of: notice.schema)
        ) { _, workspace in
            notice.page(try workspace.notices.open(), next: nil)
        },
        Endpoint(
            "POST", "/notices/:notice/snooze", "Have it come again later",
            input: .body([Parameter(name: "minutes", schema: .integer(in: Notice.snoozes), isRequired: true)]),
            output: nil
        ) { call, workspace in
            let id = try workspace.notices.find(call.id("notice")).orMissing().notice.id
            try workspace.notices.snooze(
                id, forMinutes: call.fields.integer("minutes", in: Notice.snoozes).required("minutes"))
            return nil
        },
        Endpoint("DELETE", "/notices/:notice", "Dismiss it", output: nil) { call, workspace in
            try workspace.notices.dismiss(call.id("notice"))
            return nil
        },
    ]
}
