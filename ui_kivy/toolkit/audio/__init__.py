"""Sound: every effect is synthesised from a few notes."""
