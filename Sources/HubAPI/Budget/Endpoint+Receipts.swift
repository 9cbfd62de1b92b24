import HubCore
import HubFormats
import HubFront
import HubServices
import HubStore

extension Endpoint {
    static let receiptReading = Endpoint(
        method: "POST", path: "/receipts/reading",
        summary: "Read the likely totals, days and shops of a receipt, the likeliest first. Nothing is saved",
        input: .file(.receipt, []),
        output: .object([
            Parameter(name: "totals", schema: .array(of: .amount), isRequired: true),
            Parameter(name: "days", schema: .array(of: .string), isRequired: true),
            Parameter(name: "shops", schema: .array(of: .string), isRequired: true),
        ]),
        work: .prepared { call, account in
            let path = try call.hub.folder.path(of: call.upload.required("file").hash)
            let receipt = try call.hub.readReceipt(at: path, for: account)
            return { _ in
                [
                    "totals": .array(receipt.totals.map(JSON.string)),
                    "days": .array(receipt.days.map { .string($0.text) }),
                    "shops": .array(receipt.shops.map { .string($0.text) }),
                ]
            }
        })
}
