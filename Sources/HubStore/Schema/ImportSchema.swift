/// The migration that keeps a person's answers about a table's layout, and the text that was read in a picture or a PDF.
enum ImportSchema {
    static let sql = """
        CREATE TABLE import_layouts (
            account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, signature TEXT NOT NULL, answers TEXT NOT NULL,
            PRIMARY KEY (account_id, signature)
        ) STRICT;
        CREATE TABLE upload_texts (hash TEXT PRIMARY KEY REFERENCES uploads ON DELETE CASCADE, text TEXT NOT NULL) STRICT;
        """
}
