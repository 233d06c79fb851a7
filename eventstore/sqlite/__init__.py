"""The database file: its connection, the tables of the log, migrations and checksums."""
