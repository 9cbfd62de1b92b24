/// The kinds of picture that are taken in. SVG is not among them, because it can hold script.
package enum PictureFormat: String {
    case jpeg = "image/jpeg"
    case png = "image/png"
    case gif = "image/gif"
    case webp = "image/webp"
    case heic = "image/heic"
    case avif = "image/avif"

    /// Goes by a file's first 12 bytes, never by its name or by what the sender says.
    package init?(sniffing start: [UInt8]) {
        let has = { (text: String, offset: Int) in start.dropFirst(offset).starts(with: text.utf8) }
        if start.starts(with: [0xFF, 0xD8, 0xFF]) {
            self = .jpeg
        } else if start.first == 0x89 && has("PNG", 1) {
            self = .png
        } else if has("GIF8", 0) {
            self = .gif
        } else if has("RIFF", 0) && has("WEBP", 8) {
            self = .webp
        } else if has("ftypavif", 4) {
            self = .avif
        } else if ["heic", "heix", "hevc", "mif1", "msf1"].contains(where: { has("ftyp\($0)", 4) }) {
            self = .heic
        } else {
            return nil
        }
    }
}
