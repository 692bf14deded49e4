-- A file as schema version 1 wrote it. Every later version must open it.
CREATE TABLE sheets (id TEXT PRIMARY KEY, names TEXT NOT NULL, point_value TEXT, revision INTEGER NOT NULL DEFAULT 0, lock TEXT, lock_expires REAL NOT NULL DEFAULT 0);
CREATE TABLE changes (id INTEGER PRIMARY KEY, sheet TEXT NOT NULL REFERENCES sheets, lock TEXT NOT NULL UNIQUE, round INTEGER, content TEXT, is_undone INTEGER NOT NULL DEFAULT 0);
CREATE INDEX changes_by_sheet ON changes (sheet);
INSERT INTO sheets VALUES ('abc', '["\u738b", "b", "c"]', '0.5', 4, NULL, 0);
INSERT INTO changes VALUES
    (1, 'abc', 'l1', NULL, '{"landlord": 0, "winner": "landlord", "base": 1, "robs": 0, "bombs": 0, "rocket": false, "spring": false}', 0),
    (2, 'abc', 'l2', 1, '{"landlord": 1, "winner": "peasants", "base": 3, "robs": 0, "bombs": 0, "rocket": false, "spring": false}', 0),
    (3, 'abc', 'l3', 1, NULL, 1);
PRAGMA user_version = 1;
