"""The store as the engine sees it: where a match's events reach the log."""
