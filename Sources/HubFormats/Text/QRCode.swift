internal import CQREncode

package enum QRCode {
    /// Dark on light whatever the terminal's own colours, two rows of squares to a line. Nil for a text that is too long.
    package static func forTerminal(_ text: String) -> String? {
        guard let code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L) else { return nil }
        defer { QRcode_free(code) }
        let width = Int(code.pointee.width)
        let bit = { (x: Int, y: Int) in
            (0..<width).contains(x) && (0..<width).contains(y) ? Int(code.pointee.data[y * width + x] & 1) : 0
        }
        return stride(from: -4, to: width + 4, by: 2).map { y in
            "\u{1B}[30;107m" + (-4..<width + 4).map { [" ", "▀", "▄", "█"][bit($0, y) + 2 * bit($0, y + 1)] }.joined()
                + "\u{1B}[0m"
        }.joined(separator: "\n")
    }
}
