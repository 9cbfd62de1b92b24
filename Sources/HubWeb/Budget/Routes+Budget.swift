import HubStore

extension Routes {
    mutating func addBudget() {
        writes({ try $0.addExpense($1, $2) }, { try $0.updateExpense($1, $2) })
        writes({ try $0.addCategory($1, $2) }, { try $0.updateCategory($1, $2) })
    }
}
