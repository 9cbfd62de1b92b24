import HubCore
import HubFront
import HubServices
import HubStore
import HubWording

extension Routes {
    mutating func addBudget() {
        write("/expenses") { call, workspace in
            try call.attachUpload(to: workspace.budget.addExpense(call.newID(), call.edit()), in: workspace)
        }
        edits { (workspace, id, edit: ExpenseEdit, call) in
            try call.attachUpload(to: workspace.budget.updateExpense(id, edit), in: workspace)
        }
        write("/vendors") { call, workspace in
            try call.attachUpload(to: workspace.budget.addVendor(call.newID(), call.edit()), in: workspace)
        }
        edits { (workspace, id, edit: VendorEdit, call) in
            try call.attachUpload(to: workspace.budget.updateVendor(id, edit), in: workspace)
        }
        writes(
            add: { workspace, id, edit in try workspace.budget.addCategory(id, edit) },
            update: { workspace, id, edit in try workspace.budget.updateCategory(id, edit) })

        write("/purchases") { call, workspace in
            try call.attachUpload(to: workspace.budget.addPurchase(call.newID(), call.edit()), in: workspace)
        }
        write("/payments/:expense") { call, workspace in
            try workspace.budget.pay(call.id("expense"), on: call.fields.optional("paidOn"), call.edit())
        }
        write("/instalments") { call, workspace in
            try workspace.budget.addInstalments(
                call.newID(), call.edit(), Instalments(call.instalmentFields),
                replacing: call.fields.optional("replaces"))
        }
        direct("POST", ReceiptField.address) { call, visit in
            let account = try visit.signedIn()
            let reading = try attempt {
                try call.hub.readReceipt(at: call.request.file.required("receipt").path, for: account)
            }
            return visit.html(ReceiptChoices(reading: reading, language: account.language))
        }
        write("/receipts") { call, workspace in
            let expenses = try call.fields.list("expenseID", Expense.ID.init(json:)) ?? []
            guard !expenses.isEmpty else { throw Refusal(.noExpenseChosen, field: "expenseID") }
            try workspace.documents.addFile(
                call.newID(), call.upload.required("receipt"), attachedTo: expenses.map { RecordKey($0) })
        }
        write("/expenses/:expense/files/:document/delete") { call, workspace in
            try workspace.documents.detach(call.id("document"), from: RecordKey(call.id("expense") as Expense.ID))
        }
        write("/vendors/:vendor/files/:document/delete") { call, workspace in
            try workspace.documents.detach(call.id("document"), from: RecordKey(call.id("vendor") as Vendor.ID))
        }

        page("/projects/:project/vendors") { call, workspace in
            let project: Project = try workspace.find(call.id("project"))
            return try Screen(title: L(.vendors), tab: .projects, project: project, adds: .vendor) {
                try VendorsView(
                    budget: workspace.budget.storedFigures(of: project.id),
                    vendors: workspace.budget.vendors(in: project.id),
                    files: workspace.documents.attachedFiles(in: project.id))
            }
        }
        for report in Report.allCases {
            direct("GET", "/projects/:project/\(report.rawValue)") { call, visit in
                try visit.hub.response(as: visit.signedIn()) {
                    try report.make(for: call.id("project"), in: $0, from: visit.hub.folder)
                }
            }
        }
    }
}

extension Call {
    @discardableResult
    func attachUpload<Model: Record>(to record: Model, in workspace: Workspace) throws -> Model {
        if let upload { try workspace.documents.addFile(.init(), upload, attachedTo: [RecordKey(record.id)]) }
        return record
    }

    /// The form has numbered fields where the API has a list.
    fileprivate var instalmentFields: Fields {
        get throws {
            let parts = try (1...(fields.integer("count", in: Instalments.counts) ?? 2)).map { number in
                JSON.object(
                    ["share", "day", "daysBeforeTarget"].reduce(into: [:]) { $0[$1] = fields.values["\($1)\(number)"] })
            }
            return Fields(fields.values.merging(["parts": .array(parts)]) { $1 }, notation: fields.notation)
        }
    }
}
