-- Format 2. Money is decimal text, and NULL is unknown.
-- migration.py derives the upgrade from this file. Add a table, an index, or a column at the end of its table.
-- A new column must be nullable or have a constant default, and must not be part of a key.

CREATE TABLE settings (body TEXT NOT NULL);
CREATE TABLE models (name TEXT PRIMARY KEY);

-- Bank configurations and scenarios, each stored once.
CREATE TABLE documents (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, body BLOB NOT NULL);

-- A grading is one set of verdicts, with the bank and the labels that it used.
CREATE TABLE gradings (id INTEGER PRIMARY KEY, created TEXT NOT NULL, body TEXT NOT NULL);
CREATE TABLE cases (
    grading INTEGER NOT NULL,
    scenario TEXT NOT NULL,
    setup INTEGER NOT NULL,
    document INTEGER NOT NULL,
    category TEXT,
    labels BLOB NOT NULL,
    input_digest TEXT NOT NULL,
    rules_digest TEXT NOT NULL,
    judge_digest TEXT NOT NULL,
    UNIQUE (grading, scenario)
);
CREATE TABLE labels (
    grading INTEGER NOT NULL,
    trace INTEGER NOT NULL,
    "check" TEXT NOT NULL,
    sentence TEXT NOT NULL,
    verdict TEXT NOT NULL,
    note TEXT NOT NULL,
    PRIMARY KEY (grading, trace, "check")
);

-- An imported ticket or logged conversation, whether or not it has an attempt. `body` is the whole record.
CREATE TABLE conversations (
    id INTEGER PRIMARY KEY,
    ticket TEXT NOT NULL,
    labels BLOB NOT NULL,
    tags BLOB NOT NULL,
    body BLOB NOT NULL
);

-- Every planned attempt has a row from the start, which references its latest trace.
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    scenario TEXT NOT NULL,
    model TEXT NOT NULL,
    repeat INTEGER NOT NULL,
    trace INTEGER,
    conversation INTEGER,
    occurred_at TEXT,  -- ISO 8601 in UTC; only for an imported attempt
    confirmation INTEGER NOT NULL DEFAULT 0,  -- 1 for a repeat that the gate added to confirm a new fatal error
    reused INTEGER NOT NULL DEFAULT 0,  -- 1 if the trace was copied from an earlier run, which paid for it
    UNIQUE (scenario, model, repeat)
);
CREATE TABLE traces (
    id INTEGER PRIMARY KEY,
    attempt INTEGER NOT NULL,
    stop TEXT NOT NULL,
    error TEXT,
    seconds REAL,
    turns INTEGER NOT NULL,
    replies INTEGER NOT NULL,
    not_found INTEGER NOT NULL,
    failed_requests INTEGER NOT NULL,
    calls INTEGER,  -- NULL when the agent is not metered
    tokens BLOB,
    charge BLOB,
    retried_charge BLOB,
    customer_charge BLOB,
    body BLOB NOT NULL,
    batch_charge BLOB  -- if calls were batched: `charge` as it was billed, whereas `charge` has the live rates
);

CREATE TABLE verdicts (
    grading INTEGER NOT NULL,
    trace INTEGER NOT NULL,
    status TEXT NOT NULL,
    score REAL,
    fatal INTEGER,  -- NULL when no fatal check was decided
    outcome INTEGER,
    passed INTEGER,
    failed BLOB NOT NULL,
    not_judged INTEGER NOT NULL,
    undecidable INTEGER NOT NULL,
    overruled INTEGER NOT NULL,
    mixed INTEGER NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (grading, trace)
);
CREATE TABLE judgments (
    id INTEGER PRIMARY KEY,
    trace INTEGER NOT NULL,
    valid INTEGER NOT NULL,
    charge BLOB NOT NULL,
    body BLOB NOT NULL
);
CREATE INDEX judgments_by_trace ON judgments (trace);

-- A model call has a row from its response until the commit of the trace or judgment that contains it.
-- The rows that remain, after a killed process or an unusable response, count as spend.
CREATE TABLE pending_calls (
    id INTEGER PRIMARY KEY,
    attempt INTEGER NOT NULL,
    role TEXT NOT NULL,
    name TEXT NOT NULL,
    body BLOB NOT NULL,
    request TEXT,  -- for a batched call: the digest of its request
    response BLOB  -- for a batched call: its response, which answers the same request of a resumed attempt
);
CREATE INDEX batch_responses_by_attempt ON pending_calls (attempt) WHERE response IS NOT NULL;

-- A batch has a row from before its first request to the provider.
CREATE TABLE batches (token TEXT PRIMARY KEY, body BLOB NOT NULL);
