"""Everything that is kept on disk: the log of events, its projections and the settings."""
