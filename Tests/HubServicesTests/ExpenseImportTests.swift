import Foundation
import HubCore
import HubFormats
import HubServices
import HubStore
import TestSupport
import Testing

struct ExpenseImportTests {
    let world: World

    init() throws { world = try World() }

    func reading(_ bytes: [UInt8], into project: Project, marks: [JSON] = []) throws -> ExpenseImport {
        let options = try ImportOptions(Fields(["marks": .array(marks)]))
        let file = try ExpenseFile(TableLayout(Table(DecodedText(bytes)), options: options), usual: project.currency)
        return try world.read { try ExpenseImport(file, options: options, for: $0.find(project.id), in: $0) }
    }

    @discardableResult
    func bring(_ bytes: [UInt8], into project: Project, marks: [JSON] = [], action: Action = Action()) throws -> Int {
        let reading = try reading(bytes, into: project, marks: marks)
        #expect(reading.questions.isEmpty)
        try world.write(action) { try reading.apply(as: .init(), named: project.name, to: project.id, in: $0) { _ in } }
        return reading.fresh.count
    }

    func lines() throws -> [String] {
        try budget(world.wedding).expenses.map { "\($0.title.text) \($0.amount.text) \($0.status.rawValue)" }.sorted()
    }

    func budget(_ project: Project) throws -> Budget { try world.read { try $0.budget(of: $0.find(project.id)) } }

    @Test func `equal rows both stay, a second import adds nothing, and Undo takes it all back`() throws {
        let (file, action) = (Array("Item,Category,Amount\nTea,Food,2\nTea,Food,2\n".utf8), Action())
        #expect(try [bring(file, into: world.wedding, action: action), bring(file, into: world.wedding)] == [2, 0])
        try world.write { try $0.undo(action.id) }
        #expect(try budget(world.wedding).expenses.isEmpty && budget(world.wedding).categories.isEmpty)
        #expect(try world.read { try $0.trashItems().map(\.key.kind) } == [.import])
        #expect(try bring(file + "Tea,Food,2".utf8, into: world.wedding) == 3)
        try world.write { try $0.emptyTrash() }
        #expect(try budget(world.wedding).categories.map(\.forecast.paid.text) == ["6.00"])
    }

    @Test func `a foreign row without a rate is asked about`() throws {
        let asked = try reading(Array("Item,Amount\nA,£1\nB,€2".utf8), into: world.wedding).questions
        #expect(asked.map(\.field) == ["rates.EUR"])
    }

    @Test func `a pending row settles or goes with a later file, and Undo brings it back`() throws {
        let file = { (rows: String) in Array("Date,Item,Amount,Status\n\(rows)".utf8) }
        try bring(
            file("2027-03-01,Grill,60,pending\n2027-03-01,Taxi,9,pending\n2027-03-02,Hotel,200,pending"),
            into: world.wedding)
        let later = file("2027-03-01,Grill,66,cleared\n2027-03-03,Taxi,9,cleared\n2027-03-02,Hotel,200,declined")
        let action = Action()
        #expect(try bring(later, into: world.wedding, action: action) == 0)
        #expect(try lines() == ["Grill 66.00 paid", "Taxi 9.00 paid"])
        #expect(try reading(later, into: world.wedding).count == 0)
        try world.write { try $0.undo(action.id) }
        #expect(try lines() == ["Grill 60.00 pending", "Hotel 200.00 pending", "Taxi 9.00 pending"])
    }

    @Test func `a planner's sheet that was updated changes what it brought`() throws {
        let sheet = { (row: String) in Array("Item,Estimated,Actual,Paid\n\(row)".utf8) }
        try bring(sheet("Hall,5000,,"), into: world.wedding)
        #expect(try lines() == ["Hall 5000.00 planned"])
        try bring(sheet("Hall,5000,5200,1500"), into: world.wedding)
        #expect(try lines() == ["Hall 1500.00 paid", "Hall 3700.00 pending"])
        try bring(sheet("Hall,5000,5200,5200"), into: world.wedding)
        #expect(try lines() == ["Hall 5200.00 paid"])
    }

    @Test func `a row pays for what the project owes or has priced, and a doubtful one asks`() throws {
        let todo = try world.write { workspace in
            try workspace.addExpense(
                .init(), world.inWedding(["title": "Florist deposit", "amount": "80", "status": "pending"]))
            try workspace.addExpense(.init(), world.inWedding(["title": "Band", "amount": "450", "status": "pending"]))
            return try workspace.addTodo(.init(), world.inWedding(["title": "Order the cake", "estimate": "120"]))
        }
        let file = Array(
            "Date,Item,Amount\n2027-03-01,FERN FLORIST,-80\n2027-03-02,J SMITH,-450\n2027-03-03,CAKE LOFT,-120".utf8)
        #expect(try reading(file, into: world.wedding).questions.map(\.field) == ["marks"])
        #expect(try reading(file, into: world.wedding, marks: ["line:3=separate"]).fresh.count == 2)
        try bring(file, into: world.wedding, marks: ["line:3=settles"])
        #expect(try lines() == ["Band 450.00 paid", "CAKE LOFT 120.00 paid", "Florist deposit 80.00 paid"])
        #expect(try budget(world.wedding).expenses.compactMap(\.todoID) == [todo.id])
        #expect(try budget(world.wedding).forecast.total.text == "650.00")
    }

    @Test(arguments: Language.allCases, ["GBP", "JPY", "KWD"])
    func `an export imports again with the same totals`(language: Language, code: String) throws {
        let (source, copy) = try world.write { workspace in
            try workspace.updateSettings(edit(["language": .string(language.rawValue)]))
            let source = try workspace.addProject(
                .init(), edit(["name": "Source", "currency": .string(code), "rates": ["EUR": "0.86"]]))
            let all: [[String: JSON]] = [
                ["title": "=1+1", "amount": "12800", "vendor": "@Shop; \"best\""],
                ["title": "Total", "amount": "-12900", "notes": "a\nb"],
                ["title": "Deposit", "amount": "2700", "currency": "EUR", "rate": "0.875"],
                ["title": "Total", "amount": "-1", "status": "pending"],
                ["title": "Dinner", "unitPrice": "85.5", "quantity": "1.125", "currency": "EUR", "status": "planned"],
            ]
            for values in all {
                try workspace.addExpense(.init(), edit(values.merging(["projectID": source.id.asJSON]) { $1 }))
            }
            return (source, try workspace.addProject(.init(), edit(["name": "Copy", "currency": .string(code)])))
        }
        let csv = try world.read {
            try Report.budgetCSV.make(for: source.id, in: $0, from: DataFolder(path: ScratchFolder().path))
        }.bytes
        #expect(try [bring(csv, into: source), bring(csv, into: copy)] == [0, 5])
        #expect(try budget(copy).forecast == budget(source).forecast)
        let facts = { (project: Project) in
            Set(
                try budget(project).expenses.map {
                    "\($0.title) \($0.notes) \($0.quantity?.text ?? "") \($0.day?.text ?? "")"
                })
        }
        #expect(try facts(copy) == facts(source))
    }
}
