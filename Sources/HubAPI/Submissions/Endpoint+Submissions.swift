import HubCore
import HubStore

private let submission = Representation<SubmissionDetail>(
    "Submission", describing: \.submission,
    with: [
        Property("fee") { $0.fee }.noting("It is kept as a paid expense. Null moves that to the trash."),
        Property("askOn", .readOnly) { $0.submission.askOn },
        Property("acceptedElsewhereID", .readOnly) { $0.acceptedElsewhere?.id }
            .noting("While it is out: the submission by which the same piece has been accepted."),
    ])

extension Endpoint {
    static let submissions = submission.endpoints(
        at: "/submissions", detail: { workspace, record in try workspace.submissions.detail(of: record) },
        add: { workspace, id, edit in try workspace.submissions.add(id, edit) },
        update: { workspace, id, edit in try workspace.submissions.update(id, edit) })
}
