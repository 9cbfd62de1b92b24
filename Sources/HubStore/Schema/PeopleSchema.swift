/// The migration that brings guests, payers, quotes, hearts, hidden money and links.
enum PeopleSchema {
    static let sql = guests + payers + quotes + members

    private static let ofProject = "id TEXT PRIMARY KEY, \(FirstSchema.inProject)"
    private static let money = "amount INTEGER NOT NULL, currency TEXT NOT NULL"

    private static let guests = """
        CREATE TABLE guests (
            \(ofProject), name TEXT NOT NULL, household TEXT, count INTEGER NOT NULL, rsvp TEXT NOT NULL, meal TEXT,
            table_name TEXT, phone TEXT, email TEXT, notes TEXT NOT NULL, \(FirstSchema.trash)
        ) STRICT;
        \(FirstSchema.indexes("guests", by: "project_id, deleted_at, rsvp, count"))
        CREATE TABLE guest_tables (
            \(ofProject), name TEXT NOT NULL, name_key TEXT NOT NULL, seats INTEGER, \(FirstSchema.trash)
        ) STRICT;
        \(FirstSchema.indexes("guest_tables", by: "project_id, name_key"))
        ALTER TABLE todos ADD COLUMN location TEXT;
        ALTER TABLE todos ADD COLUMN is_per_guest INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE expenses ADD COLUMN is_per_guest INTEGER NOT NULL DEFAULT 0;
        CREATE INDEX todos_per_guest ON todos (project_id) WHERE is_per_guest;
        CREATE INDEX expenses_per_guest ON expenses (project_id) WHERE is_per_guest;
        """

    private static let payers = """
        CREATE TABLE payers (\(ofProject), name TEXT NOT NULL, name_key TEXT NOT NULL, \(FirstSchema.trash)) STRICT;
        \(FirstSchema.indexes("payers", by: "project_id, name_key"))
        ALTER TABLE expenses ADD COLUMN payer_id TEXT REFERENCES payers ON DELETE SET NULL;
        ALTER TABLE expenses ADD COLUMN has_exact_shares INTEGER NOT NULL DEFAULT 0;
        CREATE INDEX expenses_by_payer ON expenses (payer_id) WHERE payer_id NOT NULL;
        CREATE TABLE shares (
            id TEXT PRIMARY KEY, expense_id TEXT NOT NULL REFERENCES expenses ON DELETE CASCADE,
            payer_id TEXT NOT NULL REFERENCES payers ON DELETE CASCADE, weight TEXT NOT NULL, \(FirstSchema.stamps),
            UNIQUE (expense_id, payer_id)
        ) STRICT;
        CREATE INDEX shares_by_payer ON shares (payer_id);
        CREATE TABLE settlements (
            \(ofProject), from_id TEXT NOT NULL REFERENCES payers ON DELETE CASCADE,
            to_id TEXT NOT NULL REFERENCES payers ON DELETE CASCADE, \(money), day TEXT, \(FirstSchema.trash)
        ) STRICT;
        \(FirstSchema.indexes("settlements", by: "project_id"))
        CREATE TABLE contributions (
            \(ofProject), title TEXT NOT NULL, \(money), status TEXT NOT NULL, notes TEXT NOT NULL, \(FirstSchema.trash)
        ) STRICT;
        \(FirstSchema.indexes("contributions", by: "project_id"))
        """

    private static let quotes = """
        CREATE TABLE quotes (
            \(ofProject), title TEXT NOT NULL, \(money), vendor_id TEXT REFERENCES vendors ON DELETE SET NULL,
            todo_id TEXT REFERENCES todos ON DELETE SET NULL, valid_until TEXT, notes TEXT NOT NULL,
            is_accepted INTEGER NOT NULL, \(FirstSchema.trash)
        ) STRICT;
        \(FirstSchema.indexes("quotes", by: "project_id"))
        CREATE INDEX quotes_by_todo ON quotes (todo_id) WHERE todo_id NOT NULL;
        """

    private static let members = """
        CREATE TABLE hearts (
            id TEXT PRIMARY KEY, idea_id TEXT NOT NULL REFERENCES ideas ON DELETE CASCADE, \(FirstSchema.ofAccount),
            \(FirstSchema.stamps), UNIQUE (idea_id, account_id)
        ) STRICT;
        ALTER TABLE memberships ADD COLUMN sees_money INTEGER NOT NULL DEFAULT 1;
        CREATE INDEX memberships_without_money ON memberships (account_id, project_id) WHERE NOT sees_money;
        ALTER TABLE invitations ADD COLUMN sees_money INTEGER NOT NULL DEFAULT 1;
        CREATE TABLE share_links (
            \(ofProject), kind TEXT NOT NULL, subject TEXT NOT NULL, secret TEXT NOT NULL UNIQUE, expires_at INTEGER NOT NULL
        ) STRICT;
        CREATE INDEX share_links_by_project ON share_links (project_id);
        """
}
