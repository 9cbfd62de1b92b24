import HubCore

extension Document {
    package var worded: any Worded {
        switch preset {
        case nil: name == .untitled ? Phrase.untitled : name
        case .manuscript: Phrase.manuscript
        case .characters: Phrase.folderCharacters
        case .research: Phrase.folderResearch
        case .cuts: Phrase.folderCuts
        case .poems: Phrase.folderPoems
        case .drafts: Phrase.folderDrafts
        case .scenes: Phrase.folderScenes
        case .locations: Phrase.folderLocations
        case .story: Phrase.folderStory
        }
    }
}
