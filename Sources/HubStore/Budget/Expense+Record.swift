import HubCore
import HubSQL

extension ExpenseStatus: SQLConvertible {}

extension Expense: Record {
    public static let recordKind = RecordKind.expense

    public init(row: Row) throws {
        try self.init(
            id: row["id"], projectID: row["project_id"], title: row["title"],
            amount: Money(row["amount"], row["currency"]))
        status = try row["status"]
        day = try row["day"]
        categoryID = try row["category_id"]
        vendorID = try row["vendor_id"]
        todoID = try row["todo_id"]
        notes = try row["notes"]
        stamps = try row.stamps
    }

    public var columns: Columns {
        [
            "project_id": projectID, "title": title, "amount": amount.minorUnits, "currency": amount.currency,
            "status": status, "day": day, "category_id": categoryID, "vendor_id": vendorID, "todo_id": todoID,
            "notes": notes,
        ]
    }
}

extension ExpenseCategory: Record, UniquelyNamed {
    public static let recordKind = RecordKind.category

    public init(row: Row) throws {
        try self.init(id: row["id"], projectID: row["project_id"], name: row["name"], color: row["color"])
        limit = try row.money("limit_amount", in: "limit_currency")
        stamps = try row.stamps
    }

    public var columns: Columns {
        [
            "project_id": projectID, "name": name, "name_key": name.key, "color": color,
            "limit_amount": limit?.minorUnits, "limit_currency": limit?.currency,
        ]
    }

    var siblings: SQL { "project_id = \(projectID)" }
}

extension Vendor: Record, UniquelyNamed {
    public static let recordKind = RecordKind.vendor

    public init(row: Row) throws {
        try self.init(id: row["id"], projectID: row["project_id"], name: row["name"])
        stamps = try row.stamps
    }

    public var columns: Columns { ["project_id": projectID, "name": name, "name_key": name.key] }

    var siblings: SQL { "project_id = \(projectID)" }
}
