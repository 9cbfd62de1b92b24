import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// What went where and when. Those that are still out come first.
struct SubmissionsView: Component {
    private let project: Project
    private let all: [SubmissionDetail]
    private let tree: DocumentTree
    private let today: Day

    init(_ project: Project, _ workspace: Workspace) throws {
        self.project = project
        let submissions = try workspace.submissions.all(in: project.id)
        all = try (submissions.filter { $0.status == .out } + submissions.filter { $0.status != .out }).map(
            workspace.submissions.detail)
        tree = try workspace.documents.all(in: project.id)
        today = workspace.today
    }

    var body: Markup {
        PageHeader(L(.submissions), back: (Address.project(project, .documents), project.title))
        div(.class("narrow stack")) {
            for detail in all {
                if let accepted = detail.acceptedElsewhere {
                    div(.serversFigure) {
                        Callout(
                            text: L(
                                .acceptedButStillOut(
                                    piece: piece(of: detail), taker: accepted.sentTo, other: detail.submission.sentTo)))
                    }
                }
            }
            RecordList(kind: .submission, scope: "projectID", addsFirst: true) {
                for detail in all { row(detail) }
            }
            div(.class("if-list-empty")) {
                EmptyState(.mail, L(.noSubmissionsTitle), L(.noSubmissionsHint)) {
                    ActionButton(L(.newSubmission), icon: .plus, .opensNew(.submission))
                }
            }
        }
        RowTemplate(kind: .submission) { row(nil) }
        RecordSheet(
            kind: .submission, newTitle: L(.newSubmission), editTitle: L(.submission), fields: { fields },
            extras: copying)
    }

    private func piece(of detail: SubmissionDetail) -> Title { detail.piece ?? project.name }

    private func row(_ detail: SubmissionDetail?) -> Markup {
        let submission = detail?.submission
        let status = submission?.status ?? .out
        let short = { (day: Day) in L(WrittenDay(day, .shortDate, seenOn: today)) }
        return li(.class("row submission"), .id(submission?.id.text), .record(submission?.id)) {
            a(.class("row-main"), .href("#"), .opensEdit(.submission)) {
                Slot("sentTo", text: submission?.sentTo.text, class: "row-title")
                span(.class("meta")) {
                    Slot("documentID", detail?.piece.map { L($0) }, raw: submission?.documentID?.text ?? "")
                    Slot("sentOn", submission.map { short($0.sentOn) }, raw: submission?.sentOn.text)
                    Slot("fee", detail?.fee.map { L($0) }, value: detail?.fee.map { L($0.forEditing) })
                }
                if let day = submission?.askOn {
                    span(.class(day <= today ? "meta bad asking" : "meta asking")) {
                        L(day <= today ? .noticeAskAgain : .askAgainOn(day: WrittenDay(day, .shortDate, seenOn: today)))
                    }
                }
            }
            Slot("status", status.title, raw: status.rawValue, class: "submission-status")
            div(.class("row-more")) {
                FieldSlots(besides: ["sentTo", "documentID", "sentOn", "status"]).of(submission)
            }
        }
    }

    @MarkupBuilder private var fields: Markup {
        HiddenField(name: "projectID", value: project.id.text)
        TitleField(name: "sentTo", title: L(.sentToWhom))
        RecordMenu(
            name: "documentID", title: L(.submittedPiece), none: L(.wholeManuscript),
            choices: tree.descendants(of: nil).map(\.document).filter { $0.preset == nil }.map { ($0.id.text, $0.name) }
        )
        div(.class("pair")) {
            DayField(name: "sentOn", title: L(.sentOnDay))
            NumberField(name: "askAfterWeeks", title: L(.askAfterWeeks))
        }
        div(.class("money-only")) {
            Labelled(L(.submissionFee), hint: L(.submissionFeeHint)) {
                input(.name("fee"), Attribute("inputmode", "decimal"), .placeholder(.plain(project.currency.code)))
            }
        }
        div(.class("fields"), .onlyWhenEditing) {
            Segments(name: "status", title: L(.theAnswer), selected: Submission.Status.out)
            DayField(name: "answeredOn", title: L(.answeredOnDay))
        }
        LongTextField(name: "notes", title: L(.notes))
    }

    private var copying: Markup {
        div(.class("card rows"), .onlyWhenEditing) {
            CopyRow(title: L(.anotherPieceSentWith), icon: .copy, sheet: "submission", presets: "fee=&notes=")
        }
    }
}

extension Submission.Status: Named {
    var title: Text {
        switch self {
        case .out: L(.answerNoneYet)
        case .accepted: L(.answerAccepted)
        case .declined: L(.answerDeclined)
        case .withdrawn: L(.answerWithdrawn)
        }
    }
}
