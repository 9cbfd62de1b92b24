import Foundation
import HubCore
import HubSQL

/// What one feature can do in a workspace. Its operations are in the feature's folder.
protocol Operations {
    var workspace: Workspace { get }
}

extension Operations {
    var sql: Connection { workspace.sql }
    var account: Account { workspace.account }
    var now: Date { workspace.now }
    var today: Day { workspace.today }
}

extension Workspace {
    public var accounts: AccountOperations { .init(workspace: self) }
    public var budget: BudgetOperations { .init(workspace: self) }
    public var calendar: CalendarOperations { .init(workspace: self) }
    public var captures: CaptureOperations { .init(workspace: self) }
    public var content: ContentOperations { .init(workspace: self) }
    public var days: DayOperations { .init(workspace: self) }
    public var documents: DocumentOperations { .init(workspace: self) }
    public var exports: ExportOperations { .init(workspace: self) }
    public var guests: GuestOperations { .init(workspace: self) }
    public var habits: HabitOperations { .init(workspace: self) }
    public var ideas: IdeaOperations { .init(workspace: self) }
    public var imports: ImportOperations { .init(workspace: self) }
    public var insights: InsightOperations { .init(workspace: self) }
    public var journal: JournalOperations { .init(workspace: self) }
    public var links: LinkOperations { .init(workspace: self) }
    public var metrics: MetricOperations { .init(workspace: self) }
    public var notes: NoteOperations { .init(workspace: self) }
    public var notices: NoticeOperations { .init(workspace: self) }
    public var offline: OfflineOperations { .init(workspace: self) }
    public var payers: PayerOperations { .init(workspace: self) }
    public var people: PeopleOperations { .init(workspace: self) }
    public var plans: PlanOperations { .init(workspace: self) }
    public var projects: ProjectOperations { .init(workspace: self) }
    public var quotes: QuoteOperations { .init(workspace: self) }
    public var remarks: RemarkOperations { .init(workspace: self) }
    public var repeats: RepeatOperations { .init(workspace: self) }
    public var search: SearchOperations { .init(workspace: self) }
    public var order: OrderOperations { .init(workspace: self) }
    public var outlooks: OutlookOperations { .init(workspace: self) }
    public var reviews: ReviewOperations { .init(workspace: self) }
    public var submissions: SubmissionOperations { .init(workspace: self) }
    public var tags: TagOperations { .init(workspace: self) }
    public var todos: TodoOperations { .init(workspace: self) }
    public var uploads: UploadOperations { .init(workspace: self) }
    public var versions: VersionOperations { .init(workspace: self) }
}

public struct AccountOperations: Operations { let workspace: Workspace }
public struct BudgetOperations: Operations { let workspace: Workspace }
public struct CalendarOperations: Operations { let workspace: Workspace }
public struct CaptureOperations: Operations { let workspace: Workspace }
public struct ContentOperations: Operations { let workspace: Workspace }
public struct DayOperations: Operations { let workspace: Workspace }
public struct DocumentOperations: Operations { let workspace: Workspace }
public struct ExportOperations: Operations { let workspace: Workspace }
public struct GuestOperations: Operations { let workspace: Workspace }
public struct HabitOperations: Operations { let workspace: Workspace }
public struct IdeaOperations: Operations { let workspace: Workspace }
public struct ImportOperations: Operations { let workspace: Workspace }
public struct InsightOperations: Operations { let workspace: Workspace }
public struct JournalOperations: Operations { let workspace: Workspace }
public struct LinkOperations: Operations { let workspace: Workspace }
public struct MetricOperations: Operations { let workspace: Workspace }
public struct NoteOperations: Operations { let workspace: Workspace }
public struct NoticeOperations: Operations { let workspace: Workspace }
public struct OfflineOperations: Operations { let workspace: Workspace }
public struct PayerOperations: Operations { let workspace: Workspace }
public struct PeopleOperations: Operations { let workspace: Workspace }
public struct PlanOperations: Operations { let workspace: Workspace }
public struct ProjectOperations: Operations { let workspace: Workspace }
public struct QuoteOperations: Operations { let workspace: Workspace }
public struct RemarkOperations: Operations { let workspace: Workspace }
public struct RepeatOperations: Operations { let workspace: Workspace }
public struct SearchOperations: Operations { let workspace: Workspace }
public struct OrderOperations: Operations { let workspace: Workspace }
public struct OutlookOperations: Operations { let workspace: Workspace }
public struct ReviewOperations: Operations { let workspace: Workspace }
public struct SubmissionOperations: Operations { let workspace: Workspace }
public struct TagOperations: Operations { let workspace: Workspace }
public struct TodoOperations: Operations { let workspace: Workspace }
public struct UploadOperations: Operations { let workspace: Workspace }
public struct VersionOperations: Operations { let workspace: Workspace }
