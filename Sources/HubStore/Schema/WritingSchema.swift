/// The migration that brings what the desk knows of a text, how a manuscript is compiled, and submissions.
enum WritingSchema {
    static let sql = """
        ALTER TABLE documents ADD COLUMN synopsis TEXT NOT NULL DEFAULT '';
        ALTER TABLE documents ADD COLUMN status TEXT;
        ALTER TABLE documents ADD COLUMN word_target INTEGER;
        ALTER TABLE documents ADD COLUMN notes TEXT NOT NULL DEFAULT '';
        ALTER TABLE documents ADD COLUMN is_compiled INTEGER NOT NULL DEFAULT 1;
        ALTER TABLE documents ADD COLUMN form TEXT;
        ALTER TABLE documents ADD COLUMN line_count INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE documents ADD COLUMN linked_names TEXT NOT NULL DEFAULT '';
        CREATE TABLE compilations (
            id TEXT PRIMARY KEY, \(FirstSchema.inProject) UNIQUE, preset TEXT NOT NULL, paper TEXT NOT NULL, title TEXT,
            author TEXT, contact TEXT NOT NULL, shows_scene_titles INTEGER NOT NULL, language TEXT,
            cover_id TEXT REFERENCES documents ON DELETE SET NULL, \(FirstSchema.stamps)
        ) STRICT;
        CREATE TABLE submissions (
            id TEXT PRIMARY KEY, \(FirstSchema.inProject), document_id TEXT REFERENCES documents ON DELETE CASCADE,
            sent_to TEXT NOT NULL, sent_on TEXT NOT NULL, ask_after_weeks INTEGER, status TEXT NOT NULL, answered_on TEXT,
            notes TEXT NOT NULL, expense_id TEXT REFERENCES expenses ON DELETE SET NULL, \(FirstSchema.trash)
        ) STRICT;
        \(FirstSchema.indexes("submissions", by: "project_id"))
        CREATE INDEX submissions_by_document ON submissions (document_id) WHERE document_id NOT NULL;
        CREATE INDEX submissions_by_expense ON submissions (expense_id) WHERE expense_id NOT NULL;
        """
}
