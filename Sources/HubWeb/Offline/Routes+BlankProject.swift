import HubCore
import HubFront
import HubStore

/// The pages of a project that has nothing in it. A device keeps them, and copies them for a project that it makes,
/// with that project's values in place of these.
enum BlankProject {
    static let sections: [ProjectSection] = [.checklists, .ideas, .budget, .notes, .documents, .overview, .details]

    fileprivate static let id = Project.ID(stored: "00000000-0000-4000-8000-000000000001")
    fileprivate static let checklistID = Checklist.ID(stored: "00000000-0000-4000-8000-000000000002")
    fileprivate static let name = "00000000-name"
    /// One that no page names otherwise.
    fileprivate static let currency = "XAD"

    static var placeholders: JSON {
        ["id": id.json, "checklistID": checklistID.json, "name": .string(name), "currency": .string(currency)]
    }
}

extension Routes {
    mutating func addBlankProject() {
        for section in BlankProject.sections {
            direct("GET", "\(Address.blankProject)/\(section.rawValue)") { call, visit in
                var edit = ProjectEdit()
                edit.name = try Title(BlankProject.name)
                edit.currency = try Currency(BlankProject.currency)
                edit.kind = .blank
                let frame = try visit.hub.store.write(as: visit.signedIn()) { workspace in
                    let cursor = try workspace.cursor
                    var frame = try workspace.rehearse {
                        try workspace.projects.add(BlankProject.id, edit, firstChecklist: BlankProject.checklistID)
                        return try AppFrame(.project(BlankProject.id, section: section, call, workspace), in: workspace)
                    }
                    frame.cursor = cursor
                    return frame
                }
                return visit.html(frame)
            }
        }
    }
}
