import HubCore
import HubSQL

extension ExpenseStatus: SQLConvertible {}

extension Expense: Record {
    public static let recordKind = RecordKind.expense

    public init(row: Row) throws {
        try self.init(
            id: row["id"], projectID: row["project_id"], title: row["title"],
            amount: Money(row["amount"], row["currency"]))
        quantity = try row["quantity"]
        unitPrice = try row.money("unit_price", in: "currency")
        frozen = try (row["rate"] as Rate?).map { FrozenRate($0, into: try row["rate_currency"]) }
        daysBeforeTarget = try row["days_before_target"]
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
            "quantity": quantity, "unit_price": unitPrice?.minorUnits, "rate": frozen?.rate,
            "rate_currency": frozen?.home,
            "days_before_target": daysBeforeTarget, "status": status, "day": day, "category_id": categoryID,
            "vendor_id": vendorID, "todo_id": todoID,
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
        phone = try row["phone"]
        email = try row["email"]
        site = try row["site"]
        notes = try row["notes"]
        stamps = try row.stamps
    }

    public var columns: Columns {
        [
            "project_id": projectID, "name": name, "name_key": name.key, "phone": phone, "email": email, "site": site,
            "notes": notes,
        ]
    }

    var siblings: SQL { "project_id = \(projectID)" }
}
