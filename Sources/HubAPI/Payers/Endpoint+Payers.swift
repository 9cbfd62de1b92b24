import HubCore
import HubRules
import HubStore

private let payer = Representation<Payer>(describing: "Payer")
private let settlement = Representation<Settlement>(describing: "Settlement", with: [Property("amount") { $0.amount }])
private let contribution = Representation<Contribution>(
    describing: "Contribution", with: [Property("amount") { $0.amount }])

private let balance = Representation<(payerID: String, balance: Amount)>(
    "Balance",
    [
        Property("payerID") { Payer.ID(stored: $0.payerID) },
        Property("balance") { Money($0.balance) }.noting("Negative for one who owes."),
    ])

private let transfer = Representation<Kitty.Transfer>(
    "Transfer",
    [
        Property("fromID") { Payer.ID(stored: $0.fromID) }, Property("toID") { Payer.ID(stored: $0.toID) },
        Property("amount") { Money($0.amount) },
    ])

private let balances = Representation<(balances: Balances, ownPart: Amount)>(
    "Balances",
    [
        balance.list(named: "items") { $0.balances.items }, transfer.list(named: "transfers") { $0.balances.transfers },
        Property("leftOut") { $0.balances.leftOut }.noting("How many paid expenses have no payer, or no rate."),
        Property("ownPart") { Money($0.ownPart) }.noting("The forecast, less the contributions."),
    ])

extension Endpoint {
    static let payers = [
        payer.endpoints(
            at: "/payers", detail: { _, record in record },
            add: { workspace, id, changes in try workspace.payers.add(id, changes) },
            update: { workspace, id, changes in try workspace.payers.update(id, changes) }),
        settlement.endpoints(
            at: "/settlements", detail: { _, record in record },
            add: { workspace, id, changes in try workspace.payers.addSettlement(id, changes) },
            update: { workspace, id, changes in try workspace.payers.updateSettlement(id, changes) }),
        contribution.endpoints(
            at: "/contributions", detail: { _, record in record },
            add: { workspace, id, changes in try workspace.payers.addContribution(id, changes) },
            update: { workspace, id, changes in try workspace.payers.updateContribution(id, changes) }),
        [whoOwesWhom],
    ].flatMap { $0 }

    private static let whoOwesWhom = Endpoint(
        "GET", "/projects/:project/balances", "See who owes whom, and the fewest transfers that settle it",
        output: balances.schema
    ) { call, workspace in
        let project: Project = try workspace.find(call.id("project"))
        let ledger = try workspace.payers.ledger(of: project)
        return balances.json(
            (Balances(ledger), ledger.kitty.ownPart(of: try workspace.budget.figures(of: project).reckoning.totals)))
    }
}
