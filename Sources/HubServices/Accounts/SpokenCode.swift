/// A secret that people paste, type or read aloud: "K7QM-2XVD-9HTB-R4WN". It has 80 bits, and no letters that look alike.
package enum SpokenCode {
    package static func make() -> String {
        let letters = Array("0123456789ABCDEFGHJKMNPQRSTVWXYZ")
        return (0..<4).map { _ in String(Crypto.randomBytes(4).map { letters[Int($0 & 31)] }) }.joined(separator: "-")
    }

    /// The same however it was typed, or if the whole link was pasted.
    package static func hash(_ typed: String) -> String {
        let code = typed.split(separator: "=").last ?? ""
        return Crypto.hash(
            String(
                code.uppercased().filter { $0.isLetter || $0.isNumber }.map {
                    ["O": "0", "I": "1", "L": "1"][$0] ?? $0
                }))
    }
}
