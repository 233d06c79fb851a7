"""Audio: every sound is synthesised from a few notes."""
