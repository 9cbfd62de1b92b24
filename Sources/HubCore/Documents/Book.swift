import HubRules

/// A manuscript as its readers get it: in parts, chapters and scenes, with nothing private in it.
package struct Book: Sendable {
    /// It starts a page.
    package struct Section: Equatable, Sendable {
        package enum Kind: Sendable {
            case part, chapter, poem
        }

        package let kind: Kind
        /// Markdown. Only the one section of a short story or a script has none.
        package fileprivate(set) var title: String?
        package var scenes: [Scene] = []
    }

    package struct Scene: Equatable, Sendable {
        /// Only if working titles were asked for.
        package let title: String?
        package let text: String
        package let form: TextForm
    }

    package let setup: Compilation
    package let title: String
    package let author: String
    package let kind: ProjectKind
    package private(set) var sections: [Section] = []
    package private(set) var wordCount = 0
    private let tree: DocumentTree
    private let bodies: [Document.ID: String]

    package init(
        _ project: Project, setup: Compilation, owner: Title, tree: DocumentTree, bodies: [Document.ID: String]
    ) {
        self.setup = setup
        self.tree = tree
        self.bodies = bodies
        title = (setup.title ?? project.name).text
        author = (setup.author ?? owner).text
        kind = project.kind
        let roots = tree.manuscriptFolders
        let top = roots.count > 1 ? roots : tree.contents(of: roots.first?.id)
        let compiled = roots.count == 1 && !roots[0].isCompiled ? [] : top.filter(hasCompiledText)
        if kind == .script || (kind == .shortStory && compiled.allSatisfy { $0.kind == .text }) {
            addChapter(titled: nil, of: compiled.flatMap(texts))
        } else {
            for document in compiled { add(document, isInPart: false) }
            nameUntitledSections()
        }
    }

    package var isScreenplay: Bool { kind == .script }

    package var hasParts: Bool { sections.contains { $0.kind == .part } }

    /// As a title page gives it: to the hundred, and for a book to the thousand. A very short piece is counted exactly.
    package var roundedWordCount: Int {
        let step = wordCount < 1_000 ? 1 : wordCount < 17_500 ? 100 : 1_000
        return (wordCount + step / 2) / step * step
    }

    package var language: Language {
        if let chosen = setup.language { return chosen }
        let sample = sections.flatMap(\.scenes).prefix(20).flatMap { $0.text.unicodeScalars.prefix(2_000) }
        let cyrillic = sample.filter { (0x400...0x4FF).contains($0.value) }
        guard cyrillic.count * 3 > sample.count else { return .english }
        return cyrillic.count(where: "әғқңөұүһі".unicodeScalars.contains) * 16 > cyrillic.count ? .kazakh : .russian
    }

    /// Leaves just enough for a preview of its first pages.
    package mutating func keepOpening() {
        sections = sections.prefix(4).map { section in
            let scenes = section.scenes.prefix(6).map {
                Scene(title: $0.title, text: String($0.text.prefix(12_000)), form: $0.form)
            }
            return Section(kind: section.kind, title: section.title, scenes: scenes)
        }
    }

    /// The whole of a script.
    package var fountain: String { sections.flatMap(\.scenes).map(\.text).joined(separator: "\n\n") }

    private mutating func add(_ document: Document, isInPart: Bool) {
        guard document.kind == .folder else { return addOnItsOwn(document) }
        let contents = tree.contents(of: document.id).filter(hasCompiledText)
        let holdsPoems = tree.form(of: document, in: kind) == .verse
        guard holdsPoems || (!isInPart && contents.contains { $0.kind == .folder }) else {
            return addChapter(titled: document.name, of: texts(in: document))
        }
        sections.append(Section(kind: .part, title: Self.heading(for: document.name)))
        for inner in contents { add(inner, isInPart: true) }
    }

    private mutating func addChapter(titled name: Title?, of texts: [Document]) {
        var chapter = Section(kind: .chapter, title: name.flatMap(Self.heading))
        for text in texts {
            let form = tree.form(of: text, in: kind)
            var lines = take(text, as: form).lines[...]
            // A heading that only repeats a name is a working title too.
            let heading = lines.first.flatMap(Self.heading).flatMap { Title(shortening: Prose.plain($0.text))?.key }
            if heading == text.name.key || heading == (name?.key ?? title.lowercased()) { lines.removeFirst() }
            let scene = Scene(
                title: setup.showsSceneTitles && form != .screenplay ? Self.heading(for: text.name) : nil,
                text: lines.joined(separator: "\n").withoutBlankEnds, form: form)
            if !scene.text.isEmpty { chapter.scenes.append(scene) }
        }
        if chapter.title != nil || !chapter.scenes.isEmpty { sections.append(chapter) }
    }

    /// A text outside any chapter is one itself, under its own heading or else its name. Each main heading starts another.
    private mutating func addOnItsOwn(_ text: Document) {
        let form = tree.form(of: text, in: kind)
        var chapters: [(title: String?, lines: [Substring])] = [(Self.heading(for: text.name), [])]
        var isFenced = false
        for (index, line) in take(text, as: form).lines.enumerated() {
            if line.starts(with: "```") { isFenced.toggle() }
            if let heading = Self.heading(in: line), !isFenced, index == 0 || heading.level == 1 {
                if index == 0 { chapters = [] }
                chapters.append((heading.text, []))
            } else {
                chapters[chapters.count - 1].lines.append(line)
            }
        }
        sections += chapters.map { title, lines in
            let scene = Scene(title: nil, text: lines.joined(separator: "\n").withoutBlankEnds, form: form)
            return Section(kind: form == .verse ? .poem : .chapter, title: title, scenes: [scene])
        }
    }

    /// A poem gets stars, and anything else its number.
    private mutating func nameUntitledSections() {
        for (index, section) in sections.enumerated() where section.title == nil {
            let number = sections[...index].count { $0.kind == section.kind }
            sections[index].title = section.kind == .poem ? #"\* \* \*"# : String(number)
        }
    }

    /// Counts it, and answers with what a reader gets of it.
    private mutating func take(_ text: Document, as form: TextForm) -> String {
        wordCount += text.wordCount
        return NameLink.replacing(in: form.publicPart(of: bodies[text.id] ?? ""), with: \.shown).withoutBlankEnds
    }

    private func texts(in document: Document) -> [Document] {
        guard document.isCompiled else { return [] }
        return document.kind == .text ? [document] : tree.contents(of: document.id).flatMap(texts)
    }

    private func hasCompiledText(_ document: Document) -> Bool {
        texts(in: document).contains { bodies[$0.id]?.isBlank == false }
    }

    private static func heading(in line: Substring) -> (level: Int, text: String)? {
        let marks = line.prefix { $0 == "#" }
        let text = line[marks.endIndex...]
        guard (1...6).contains(marks.count), text.first == " ", !text.isBlank else { return nil }
        return (marks.count, String(text.dropFirst()))
    }

    /// A name is not Markdown, so what looks like a mark in it is escaped.
    private static func heading(for name: Title) -> String? {
        name == .untitled ? nil : name.text.map { "\\*_`[]<~".contains($0) ? "\\\($0)" : String($0) }.joined()
    }
}
