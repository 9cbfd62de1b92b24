import HubCore
import HubHTML
import HubRules
import HubWording

extension Document.Status: Named {
    var title: Text { self == .toWrite ? L(.statusToWrite) : self == .draft ? L(.statusDraft) : L(.statusWritten) }
}

extension TextForm: Named {
    var title: Text {
        switch self {
        case .prose: L(.formProse)
        case .verse: L(.formVerse)
        case .screenplay: L(.formScreenplay)
        case .note: L(.formNote)
        }
    }
}

extension DocumentTree {
    /// Such as "Manuscript › The Crossing".
    func wordedPath(to id: Document.ID?) -> Text {
        L(Phrase(joining: path(to: id).map { Phrase($0.worded) }, with: " › "))
    }
}
