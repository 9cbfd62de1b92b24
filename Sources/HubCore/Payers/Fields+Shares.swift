import HubRules

extension Fields {
    /// Weights by payers' ids: an object, or as a form holds them.
    func shares() throws -> Shares? {
        guard let json = values["shares"] else { return nil }
        return try Refusal.naming("shares") {
            let text =
                switch json {
                case .null: ""
                case .string(let text): text
                case .object(let weights): try weights.map { try Self.pair($0, $1) }.joined(separator: ";")
                default: throw Refusal(.wrongType(expected: "object"))
                }
            guard text.isBlank || text.contains("=") else { throw Refusal(.wrongType(expected: "object")) }
            return try refusing { try Shares(text, notation: notation.rule) }
        }
    }

    private static func pair(_ payer: String, _ weight: JSON) throws -> String {
        guard let number = weight.numeral, !number.contains(";") else { throw Refusal(.notAQuantity) }
        return try "\(Payer.ID(payer).text)=\(number)"
    }
}
