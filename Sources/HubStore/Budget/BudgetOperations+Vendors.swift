import HubCore
import HubSQL

extension BudgetOperations {
    @discardableResult
    public func addVendor(_ id: Vendor.ID = .init(), _ edit: VendorEdit) throws -> Vendor {
        let project = try workspace.container(edit.projectID, field: "projectID")
        var vendor = Vendor(id: id, projectID: project.id, name: try edit.name.required("name"))
        vendor.apply(edit)
        return try workspace.insert(workspace.uniquelyNamed(vendor))
    }

    @discardableResult
    public func updateVendor(_ id: Vendor.ID, _ edit: VendorEdit) throws -> Vendor {
        var vendor = try workspace.editable(id)
        try workspace.requireSameProject(edit.projectID, as: vendor.projectID)
        vendor.apply(edit)
        return try workspace.save(edit.name == nil ? vendor : workspace.uniquelyNamed(vendor))
    }

    public func vendors(in project: Project.ID) throws -> [Vendor] {
        try workspace.require(.view, in: project)
        return try workspace.records(in: project, orderedBy: "name_key")
    }

    public func vendor(of expense: Expense) throws -> Vendor? { try vendor(expense.vendorID) }

    package func vendor(_ id: Vendor.ID?) throws -> Vendor? {
        try sql.first("SELECT * FROM vendors WHERE id = \(id) AND deleted_at IS NULL")
    }

    func vendor(named name: Title, in project: Project.ID) throws -> Vendor {
        try workspace.named(name, where: "project_id = \(project)")
            ?? workspace.insert(Vendor(id: .init(), projectID: project, name: name))
    }
}
