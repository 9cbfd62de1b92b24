import HubCore
import HubStore

/// Its schema's name sets it apart from a bank's quote of a rate.
private let quote = Representation<(quote: Quote, vendor: Vendor?, files: [DocumentDetail])>(
    "VendorQuote", describing: \.quote,
    with: [
        Property("amount") { $0.quote.amount },
        Property("currency") { $0.quote.amount.currency }.noting("The project's own, if not given."),
        Property("vendor") { $0.vendor?.name }.noting("By name. A name that the project lacks makes a new vendor."),
        Property("fileIDs", .readOnly) { $0.files.map(\.document.id) },
    ])

extension Endpoint {
    static let quotes =
        quote.endpoints(
            at: "/quotes",
            detail: { workspace, record in
                try (
                    record, workspace.budget.vendor(record.vendorID),
                    workspace.documents.files(of: RecordKey(record.id))
                )
            },
            add: { workspace, id, edit in try workspace.quotes.add(id, edit) },
            update: { workspace, id, edit in try workspace.quotes.update(id, edit) })
        + attachments(of: Quote.self, at: "/quotes", intake: .anything)
}
