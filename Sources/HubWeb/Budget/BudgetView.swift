import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubServices
import HubStore
import HubWording

struct BudgetView: Component {
    let budget: Budget
    let vendors: [Vendor]
    let todos: [Todo]
    let files: [String: [DocumentDetail]]
    let reminders: [String: Reminder]
    let comments: [String: [RemarkDetail]]
    let shares: [String: Shares]
    let kitty: Kitty
    let filter: ExpenseFilter
    let today: Day
    private let sheets: BudgetSheets

    init(_ project: Project, filter: ExpenseFilter, _ workspace: Workspace) throws {
        budget = try workspace.budget.storedFigures(of: project.id)
        sheets = try BudgetSheets(project, workspace)
        vendors = sheets.vendors
        todos = sheets.todos
        kitty = sheets.kitty
        files = try workspace.documents.attachedFiles(in: project.id)
        reminders = try workspace.notices.reminders()
        comments = try workspace.remarks.all(in: project.id, about: .expense)
        shares = try workspace.payers.shares(in: project.id)
        self.filter = filter
        today = workspace.today
    }

    private var project: Project { budget.project }

    var body: Markup {
        div(.class("columns")) {
            section(.class("stack")) {
                ForecastCard(totals: budget.reckoning.totals)
                budget.reckoning.warningList(icon: Icon.warning.body)
                if !budget.missingRates.isEmpty {
                    LinkButton(
                        L(.planningRates), to: Address.project(project, page: .currencies), style: "button quiet")
                }
                kitty.ownPartCard(of: budget.reckoning.totals)
                budget.reckoning.costsToEnterList
                budget.reckoning.categoryChart
                categories
            }
            section {
                ExpenseList(page: self)
                WaitingFiles()
                MonthChart(reckoning: budget.reckoning, today: today.civil)
                links
            }
        }
        RowTemplate(kind: .expense) { ExpenseRow(expense: nil, rates: project.rates, today: today) }
        RowTemplate(kind: .category) { CategoryRow(category: nil, forecast: nil) }
        PurchaseSheet()
        CommentTemplate()
        sheets
    }

    private var categories: Markup {
        div {
            SectionHeader(L(.categories)) { budget.reckoning.unallocatedNote }
            div(.class("card")) {
                RecordList(kind: .category, scope: "projectID", style: "rows") {
                    for (category, forecast) in budget.categories {
                        CategoryRow(category: category, forecast: forecast)
                    }
                }
                ActionButton(L(.newCategory), icon: .plus, style: "row menu-row soft", .opensNew(.category))
            }
        }
    }

    @MarkupBuilder private var links: Markup {
        SectionHeader(L(.more))
        ul(.class("card rows")) {
            LinkRow(icon: .copy, title: L(.quotes), address: Address.project(project, page: .quotes))
            LinkRow(icon: .wallet, title: L(.whoPaid), address: Address.project(project, page: .payers))
            LinkRow(icon: .people, title: L(.vendors), address: Address.project(project, page: .vendors))
            LinkRow(icon: .swap, title: L(.currencies), address: Address.project(project, page: .currencies))
            LinkRow(icon: .inbox, title: L(.importExpenses), address: Address.project(project, page: .imports))
            li { DownloadRow(title: L(.budgetAsXLSX), address: Address.report(.budgetXLSX, of: project)) }
            li { DownloadRow(title: L(.budgetAsCSV), address: Address.report(.budgetCSV, of: project)) }
            li { DownloadRow(title: L(.budgetAsPDF), address: Address.report(.budgetPDF, of: project)) }
        }
    }
}
