/// What projects hold.
extension FirstSchema {
    static let todos = """
        CREATE TABLE checklists (
            id TEXT PRIMARY KEY, \(inProject), title TEXT, counts_in_progress INTEGER NOT NULL,
            position INTEGER NOT NULL, \(trash)
        ) STRICT;
        \(indexes("checklists", by: "project_id"))
        CREATE TABLE todos (
            id TEXT PRIMARY KEY, \(inProject), checklist_id TEXT NOT NULL REFERENCES checklists ON DELETE CASCADE,
            title TEXT NOT NULL, notes TEXT NOT NULL, due_day TEXT, due_time TEXT, priority INTEGER NOT NULL,
            days_before_target INTEGER, rule TEXT, daily_target INTEGER, weekly_quota INTEGER,
            former_schedules TEXT, assignee_id TEXT REFERENCES accounts ON DELETE SET NULL, is_milestone INTEGER NOT NULL, format TEXT,
            color TEXT, estimate INTEGER, estimate_currency TEXT, quantity TEXT,
            category_id TEXT REFERENCES expense_categories ON DELETE SET NULL,
            idea_id TEXT REFERENCES ideas ON DELETE SET NULL, url TEXT, picture TEXT REFERENCES uploads, position INTEGER NOT NULL, done_on TEXT, \(trash)
        ) STRICT;
        \(indexes("todos", by: "project_id, deleted_at, done_on, id"))
        CREATE INDEX todos_by_checklist ON todos (checklist_id, position, deleted_at, rule, done_on);
        CREATE INDEX todos_by_idea ON todos (idea_id) WHERE idea_id IS NOT NULL;
        CREATE INDEX todos_that_are_pieces ON todos (done_on, due_day, project_id, deleted_at, id) WHERE format IS NOT NULL;
        CREATE INDEX todos_by_day ON todos (due_day, rule, deleted_at, project_id, priority, done_on, due_time, id) WHERE due_day IS NOT NULL;
        CREATE INDEX todos_with_a_price ON todos (project_id, deleted_at, done_on) WHERE estimate IS NOT NULL;
        CREATE INDEX todos_that_repeat ON todos (daily_target) WHERE rule IS NOT NULL;
        CREATE INDEX todos_by_urgency ON todos (due_day IS NULL, due_day, priority DESC, due_time IS NULL, due_time)
            WHERE done_on IS NULL AND deleted_at IS NULL;
        CREATE TABLE subtasks (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, title TEXT NOT NULL,
            is_done INTEGER NOT NULL, position INTEGER NOT NULL, \(trash)
        ) STRICT;
        \(indexes("subtasks", by: "todo_id, position"))
        CREATE TABLE completions (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, day TEXT NOT NULL,
            account_id TEXT NOT NULL, completed_at INTEGER NOT NULL, is_occurrence INTEGER NOT NULL,
            is_skipped INTEGER NOT NULL, \(stamps), UNIQUE (todo_id, day, is_occurrence, is_skipped)
        ) STRICT;
        CREATE INDEX completions_by_account ON completions (account_id, is_skipped, is_occurrence, day);
        -- done_on repeats what completions say, so that open todos can be indexed.
        CREATE TRIGGER completion_added AFTER INSERT ON completions WHEN NOT new.is_occurrence BEGIN
            UPDATE todos SET done_on = \(dayDone) WHERE id = new.todo_id;
        END;
        CREATE TRIGGER completion_removed AFTER DELETE ON completions WHEN NOT old.is_occurrence BEGIN
            UPDATE todos SET done_on = \(dayDone) WHERE id = old.todo_id;
        END;
        """

    static let dayDone = "(SELECT max(day) FROM completions WHERE todo_id = todos.id AND NOT is_occurrence)"

    static let days = """
        CREATE TABLE habit_entries (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, day TEXT NOT NULL,
            count INTEGER NOT NULL,
            account_id TEXT, \(stamps)
        ) STRICT;
        CREATE INDEX habit_entries_by_day ON habit_entries (todo_id, day, count, account_id);
        CREATE TABLE subtask_ticks (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE,
            subtask_id TEXT NOT NULL REFERENCES subtasks ON DELETE CASCADE, day TEXT NOT NULL, \(stamps),
            UNIQUE (subtask_id, day)
        ) STRICT;
        CREATE INDEX subtask_ticks_by_todo ON subtask_ticks (todo_id);
        CREATE TABLE todo_hidings (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE,
            account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, \(stamps), UNIQUE (account_id, todo_id)
        ) STRICT;
        CREATE TABLE journal_entries (
            id TEXT PRIMARY KEY, \(inProject), day TEXT NOT NULL, mood TEXT, \(trash), body TEXT NOT NULL
        ) STRICT;
        \(indexes("journal_entries", by: "project_id, day"))
        """

    static let ideas = """
        CREATE TABLE ideas (
            id TEXT PRIMARY KEY, \(inProject), url TEXT, title TEXT, notes TEXT NOT NULL,
            picture TEXT REFERENCES uploads, preview TEXT,
            source TEXT, link_key TEXT, board_x INTEGER, board_y INTEGER, \(trash)
        ) STRICT;
        \(indexes("ideas", by: "project_id, link_key"))
        CREATE INDEX ideas_by_picture ON ideas (picture) WHERE picture IS NOT NULL;
        CREATE TABLE idea_tags (
            id TEXT PRIMARY KEY, \(inProject), name TEXT NOT NULL, name_key TEXT NOT NULL, color TEXT NOT NULL, \(trash)
        ) STRICT;
        \(indexes("idea_tags", by: "project_id, name_key"))
        CREATE TABLE idea_taggings (
            id TEXT PRIMARY KEY, idea_id TEXT NOT NULL REFERENCES ideas ON DELETE CASCADE,
            tag_id TEXT NOT NULL REFERENCES idea_tags ON DELETE CASCADE, \(stamps), UNIQUE (idea_id, tag_id)
        ) STRICT;
        CREATE INDEX idea_taggings_by_tag ON idea_taggings (tag_id);
        """

    static let budget = """
        CREATE TABLE expense_categories (
            id TEXT PRIMARY KEY, \(inProject), name TEXT NOT NULL, name_key TEXT NOT NULL, color TEXT NOT NULL,
            limit_amount INTEGER, limit_currency TEXT, \(trash)
        ) STRICT;
        \(indexes("expense_categories", by: "project_id, name_key"))
        CREATE TABLE vendors (
            id TEXT PRIMARY KEY, \(inProject), name TEXT NOT NULL, name_key TEXT NOT NULL, phone TEXT, email TEXT, site TEXT,
            notes TEXT NOT NULL, \(trash)
        ) STRICT;
        \(indexes("vendors", by: "project_id, name_key"))
        CREATE TABLE expenses (
            id TEXT PRIMARY KEY, \(inProject), title TEXT NOT NULL, amount INTEGER NOT NULL, currency TEXT NOT NULL,
            quantity TEXT, unit_price INTEGER, rate TEXT, rate_currency TEXT, days_before_target INTEGER,
            status TEXT NOT NULL, day TEXT, category_id TEXT REFERENCES expense_categories ON DELETE SET NULL,
            vendor_id TEXT REFERENCES vendors ON DELETE SET NULL, todo_id TEXT REFERENCES todos ON DELETE SET NULL,
            notes TEXT NOT NULL, \(trash)
        ) STRICT;
        \(indexes("expenses", by: "project_id"))
        CREATE INDEX expenses_by_day ON expenses (day, deleted_at, project_id, status) WHERE status != 'paid';
        CREATE INDEX expenses_paid ON expenses (day) WHERE status = 'paid';
        CREATE INDEX expenses_by_todo ON expenses (todo_id) WHERE todo_id IS NOT NULL;
        CREATE INDEX expenses_for_todos ON expenses (project_id) WHERE todo_id IS NOT NULL;
        """

    static let notes = """
        CREATE TABLE notes (
            id TEXT PRIMARY KEY, \(inProject), title TEXT, is_pinned INTEGER NOT NULL, position INTEGER NOT NULL,
            version INTEGER NOT NULL DEFAULT 1, \(trash), body TEXT NOT NULL
        ) STRICT;
        \(indexes("notes", by: "project_id"))
        \(versioning("notes"))
        CREATE TABLE note_links (
            id TEXT PRIMARY KEY, note_id TEXT NOT NULL REFERENCES notes ON DELETE CASCADE, target_kind TEXT NOT NULL,
            target_id TEXT NOT NULL, \(stamps), UNIQUE (note_id, target_id)
        ) STRICT;
        CREATE INDEX note_links_by_target ON note_links (target_id);
        CREATE TABLE text_versions (
            id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, record_id TEXT NOT NULL, replaced_at INTEGER NOT NULL,
            word_count INTEGER NOT NULL, body TEXT NOT NULL
        ) STRICT;
        CREATE INDEX text_versions_by_record ON text_versions (record_id, replaced_at);
        """

    static let documents = """
        CREATE TABLE documents (
            id TEXT PRIMARY KEY, \(inProject), kind TEXT NOT NULL, name TEXT NOT NULL,
            folder_id TEXT REFERENCES documents ON DELETE SET NULL, preset TEXT, is_manuscript INTEGER NOT NULL,
            word_count INTEGER NOT NULL, version INTEGER NOT NULL DEFAULT 1, upload TEXT REFERENCES uploads,
            position INTEGER NOT NULL, \(trash), body TEXT NOT NULL
        ) STRICT;
        CREATE INDEX documents_by_folder ON documents (folder_id);
        \(versioning("documents"))
        CREATE TABLE words_written (
            account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, day TEXT NOT NULL, \(inProject),
            words INTEGER NOT NULL, PRIMARY KEY (account_id, day, project_id)
        ) STRICT;
        \(indexes("documents", by: "project_id"))
        CREATE TABLE attachments (
            id TEXT PRIMARY KEY, document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE, holder_id TEXT NOT NULL,
            \(stamps), UNIQUE (document_id, holder_id)
        ) STRICT;
        CREATE INDEX attachments_by_holder ON attachments (holder_id);
        """

    static let imports = """
        CREATE TABLE imports (id TEXT PRIMARY KEY, \(inProject), name TEXT NOT NULL, count INTEGER NOT NULL, \(trash)) STRICT;
        \(indexes("imports", by: "project_id"))
        -- What each import brought. The key is a row's identity in its file.
        CREATE TABLE imported (
            import_id TEXT NOT NULL REFERENCES imports ON DELETE CASCADE, kind TEXT NOT NULL, record_id TEXT NOT NULL, key TEXT
        ) STRICT;
        CREATE INDEX imported_by_import ON imported (import_id);
        """

    static let content = """
        CREATE TABLE pushes (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, platform TEXT NOT NULL, caption TEXT NOT NULL,
            day TEXT, time TEXT, url TEXT, posted_on TEXT, posted_at INTEGER, account_id TEXT, \(trash)
        ) STRICT;
        \(indexes("pushes", by: "todo_id, deleted_at, day, posted_on"))
        CREATE INDEX pushes_by_day ON pushes (day) WHERE day IS NOT NULL;
        CREATE INDEX pushes_by_account ON pushes (account_id, deleted_at);
        CREATE TABLE intentions (
            id TEXT PRIMARY KEY, \(inProject), day TEXT NOT NULL, text TEXT NOT NULL, targets TEXT NOT NULL, review TEXT, \(trash)
        ) STRICT;
        \(indexes("intentions", by: "project_id, day"))
        CREATE TABLE metrics (
            id TEXT PRIMARY KEY, \(inProject), platform TEXT NOT NULL, day TEXT NOT NULL, source TEXT NOT NULL,
            push_id TEXT REFERENCES pushes ON DELETE CASCADE, video_id TEXT, title TEXT,
            views INTEGER, likes INTEGER, comments INTEGER, followers INTEGER, \(trash)
        ) STRICT;
        \(indexes("metrics", by: "project_id, day, video_id"))
        CREATE INDEX metrics_by_push ON metrics (push_id);
        """
}
