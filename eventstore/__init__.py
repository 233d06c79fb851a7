"""Everything that is kept on disk: the journal of events, its projections and the settings."""
