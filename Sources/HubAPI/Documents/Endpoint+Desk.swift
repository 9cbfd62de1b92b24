import HubCore
import HubFront
import HubHTTP
import HubRules
import HubServices
import HubStore

private let compilation = Representation<Compilation>(describing: "Compilation")

private let scene = Representation<(heading: String, page: Int)>(
    "Scene", [Property("heading") { $0.heading }, Property("page") { $0.page }])

private let script = Representation<ScreenplayPages>(
    "Script", [Property("pages") { $0.pages.count }, scene.list(named: "scenes") { $0.scenes }])

private let replaced = Representation<(places: Int, texts: Int)>(
    "Replaced", [Property("places") { $0.places }, Property("texts") { $0.texts }])

private let splitting = [
    Parameter(
        name: "at", schema: Schema.integer.noting("How many Unicode code points of `body` stay."), isRequired: true),
    Parameter(name: "id", schema: .id), Parameter(name: "name", schema: .string),
    Parameter(name: "folderName", schema: Schema.string.noting("Makes a folder for both, in the text's place.")),
]

private let replacing = [
    Parameter(name: "find", schema: .string, isRequired: true), Parameter(name: "replaceWith", schema: .string),
    Parameter(name: "wholeWords", schema: .boolean), Parameter(name: "matchCase", schema: .boolean),
    Parameter(name: "dryRun", schema: .boolean),
]

extension Endpoint {
    static let scenes = [
        Endpoint(
            "POST", "/documents/:document/split", "Split a text, and answer with its second part",
            input: .body(splitting),
            output: document.schema, status: 201
        ) { call, workspace in
            let text: Document = try workspace.find(call.id("document"), for: .edit)
            let scalars = text.body.unicodeScalars
            let place = try call.fields.integer("at", in: 0...scalars.count).required("at")
            var split = TextSplit(
                head: try TextEdit(String(scalars.prefix(place))), tail: String(scalars.dropFirst(place)))
            split.name = try call.fields.optional("name")
            split.folderName = try call.fields.optional("folderName")
            return document.json(
                try workspace.documents.detail(of: workspace.documents.split(text.id, split, as: call.newID())))
        },
        Endpoint(
            "POST", "/documents/:document/merge", "Add a text to the end of another, and answer with that",
            input: .body([Parameter(name: "intoID", schema: .id, isRequired: true)]), output: document.schema
        ) { call, workspace in
            let text: Document = try workspace.find(call.id("document"), for: .edit)
            let merged = try workspace.documents.merge(text.id, into: call.fields.required("intoID"))
            return document.json(try workspace.documents.detail(of: merged))
        },
        Endpoint(
            "GET", "/documents/:document/mentions", "List the texts that link to it by name, without their bodies",
            output: .page(of: document.schema)
        ) { call, workspace in
            let named: Document = try workspace.find(call.id("document"))
            let texts = try workspace.documents.all(in: named.projectID).mentions[named.name.key] ?? []
            return document.page(try texts.map(workspace.documents.detail), next: nil)
        },
        Endpoint(
            "POST", "/projects/:project/replacements", "Replace words throughout its manuscript",
            input: .body(replacing),
            output: replaced.schema
        ) { call, workspace in
            let project: Project = try workspace.find(call.id("project"), for: .edit)
            guard try call.fields.flag("dryRun") == true else {
                return replaced.json(try workspace.documents.replace(call.edit(), in: project.id))
            }
            let found = try workspace.documents.find(call.edit(), in: project.id)
            return replaced.json((found.reduce(0) { $0 + $1.matches.count }, found.count))
        },
    ]

    static let manuscripts =
        [
            Endpoint(
                "GET", "/projects/:project/compilation", "Read how its manuscript is compiled",
                output: compilation.schema
            ) {
                call, workspace in
                compilation.json(
                    try workspace.documents.compilation(of: workspace.find(call.id("project") as Project.ID).id))
            },
            Endpoint(
                "PATCH", "/projects/:project/compilation", "Change how its manuscript is compiled",
                input: compilation.input(isNew: false), output: compilation.schema
            ) { call, workspace in
                compilation.json(try workspace.documents.setUpCompilation(of: call.id("project"), call.edit()))
            },
            Endpoint(
                "GET", "/projects/:project/script", "Read its manuscript's pages and scenes, as a script",
                output: script.schema
            ) {
                call, workspace in
                script.json(
                    ScreenplayPages(try workspace.documents.book(of: workspace.find(call.id("project"))).fountain))
            },
        ]
        + Manuscript.allCases.map { manuscript in
            Endpoint(
                method: "GET", path: "/projects/:project/\(manuscript.rawValue)",
                summary: "Download its manuscript, as last set up", mediaType: manuscript.mediaType,
                work: .response { call, account in
                    Response(try call.hub.compile(call.id("project"), to: manuscript, as: account))
                })
        }
}
