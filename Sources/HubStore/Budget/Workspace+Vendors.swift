import HubCore
import HubSQL

extension Workspace {
    @discardableResult
    public func addVendor(_ id: Vendor.ID = .init(), _ edit: VendorEdit) throws -> Vendor {
        let project = try container(edit.projectID, field: "projectID")
        var vendor = Vendor(id: id, projectID: project.id, name: try edit.name.required("name"))
        vendor.apply(edit)
        return try insert(uniquelyNamed(vendor))
    }

    @discardableResult
    public func updateVendor(_ id: Vendor.ID, _ edit: VendorEdit) throws -> Vendor {
        var vendor = try editable(id)
        try requireSameProject(edit.projectID, as: vendor.projectID)
        vendor.apply(edit)
        return try save(edit.name == nil ? vendor : uniquelyNamed(vendor))
    }

    public func vendors(in project: Project.ID) throws -> [Vendor] {
        try require(.view, in: project)
        return try records(in: project, orderedBy: "name_key")
    }

    public func vendor(of expense: Expense) throws -> Vendor? {
        try sql.first("SELECT * FROM vendors WHERE id = \(expense.vendorID) AND deleted_at IS NULL")
    }

    func vendor(named name: Title, in project: Project.ID) throws -> Vendor {
        try named(name, where: "project_id = \(project)") ?? insert(Vendor(id: .init(), projectID: project, name: name))
    }
}
