"""The database's layout, as the steps that build it.

A database's version is the number of steps it has had. A released step never changes: to alter
the layout, add one. A step that changes a table's columns also needs a shape in `salvage.py`.
"""

PAGE_SIZE = 4096  # bytes

FIRST = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    seed TEXT NOT NULL,
    finished INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    counted INTEGER NOT NULL DEFAULT 0,  -- whether its result is in the totals
    revision TEXT NOT NULL,              -- changes with every write
    touched INTEGER NOT NULL,            -- orders games by their last move, whatever the clock says
    played TEXT NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX games_by_touch ON games (touched);
CREATE INDEX games_by_state ON games (game, finished, touched);
CREATE INDEX games_by_seed ON games (game, seed, touched);

CREATE TABLE seats (
    game_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    strategy TEXT,
    score NUMERIC NOT NULL,
    won INTEGER NOT NULL,
    faces TEXT NOT NULL,
    game TEXT NOT NULL,                  -- these three repeat the game's, for the indexes below
    finished INTEGER NOT NULL,
    touched INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_touch ON seats (name, touched);
CREATE INDEX seats_by_state ON seats (name, game, finished, touched);

CREATE TABLE marks (
    game_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    name TEXT NOT NULL,
    player TEXT NOT NULL COLLATE NOCASE,
    value NUMERIC NOT NULL,
    rank NUMERIC NOT NULL                -- the value, signed so that lower is better
);
CREATE INDEX marks_by_rank ON marks (game, ruleset, name, rank, game_id);
CREATE INDEX marks_by_game ON marks (game_id);

-- The next four are running sums, so that statistics cost the same after any number of games.
CREATE TABLE boards (
    game TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (game, ruleset, name)
) WITHOUT ROWID;
CREATE TABLE totals (
    player TEXT NOT NULL COLLATE NOCASE,
    game TEXT NOT NULL,
    played INTEGER NOT NULL DEFAULT 0,
    contests INTEGER NOT NULL DEFAULT 0,
    won INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE TABLE faces (
    player TEXT NOT NULL COLLATE NOCASE,
    computer INTEGER NOT NULL,
    face INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (player, computer, face)
) WITHOUT ROWID;
CREATE TABLE days (
    player TEXT NOT NULL COLLATE NOCASE,
    day TEXT NOT NULL,
    PRIMARY KEY (player, day)
) WITHOUT ROWID;

CREATE TABLE grades (
    player TEXT NOT NULL COLLATE NOCASE,
    game TEXT NOT NULL,
    game_id INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    loss REAL NOT NULL,
    PRIMARY KEY (player, game, game_id)
) WITHOUT ROWID;

CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL COLLATE NOCASE,
    game_id INTEGER NOT NULL,
    step INTEGER NOT NULL,
    solved INTEGER NOT NULL DEFAULT 0,
    misses INTEGER NOT NULL DEFAULT 0,
    record TEXT NOT NULL,                -- the game up to the decision
    UNIQUE (game_id, step)
);
CREATE INDEX puzzles_by_turn ON puzzles (player, solved, misses, id DESC);

CREATE TABLE profiles (name TEXT PRIMARY KEY COLLATE NOCASE);
CREATE TABLE memory (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID
"""

# `casefold` is Python's. Looks are dealt as `core.people.free_look` would have dealt them.
SECOND = """
ALTER TABLE profiles ADD COLUMN folded TEXT NOT NULL DEFAULT '';
ALTER TABLE profiles ADD COLUMN face INTEGER NOT NULL DEFAULT 0;
ALTER TABLE profiles ADD COLUMN colour INTEGER NOT NULL DEFAULT 0;
ALTER TABLE profiles ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';
UPDATE profiles SET
    folded = casefold(name), face = (rowid - 1) % 6, colour = (rowid - 1 + (rowid - 1) / 6) % 6;
CREATE INDEX profiles_by_folded ON profiles (folded);

CREATE TABLE helped (
    game_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO helped SELECT game_id, seat FROM seats JOIN games ON id = game_id WHERE assisted AND (
    strategy IS NULL
    OR NOT EXISTS (SELECT 1 FROM seats AS other WHERE other.game_id = id AND strategy IS NULL)
);

CREATE TABLE sightings (                 -- who has watched a game that was not theirs
    game TEXT NOT NULL,
    seed TEXT NOT NULL,
    player TEXT NOT NULL COLLATE NOCASE,
    PRIMARY KEY (game, seed, player)
) WITHOUT ROWID;

CREATE TABLE cups (key TEXT PRIMARY KEY, plan TEXT NOT NULL)
"""

THIRD = """
CREATE TABLE stages (
    key TEXT NOT NULL,                   -- versions that have parted share it
    edits TEXT NOT NULL,
    owner TEXT NOT NULL COLLATE NOCASE,
    changed TEXT NOT NULL,
    maker TEXT NOT NULL,
    ghost TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX stages_by_key ON stages (key);
CREATE INDEX stages_by_owner ON stages (owner)
"""

MIGRATIONS = (FIRST, SECOND, THIRD)
