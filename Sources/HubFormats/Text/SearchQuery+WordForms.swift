import CStemmer
import Foundation
import HubCore

extension SearchQuery {
    /// It also finds a Russian word's other forms, by Snowball's stemmer: "плитку" finds "плитка".
    package init(withWordForms typed: String) {
        let stemmer = sb_stemmer_new("russian", "UTF_8")
        defer { sb_stemmer_delete(stemmer) }
        self.init(typed) { word in
            let bytes = Array(word.lowercased().trimmingCharacters(in: .punctuationCharacters).utf8)
            guard let stemmer, let stem = sb_stemmer_stem(stemmer, bytes, Int32(bytes.count)) else { return word }
            return String(
                decoding: UnsafeBufferPointer(start: stem, count: Int(sb_stemmer_length(stemmer))), as: UTF8.self)
        }
    }
}
