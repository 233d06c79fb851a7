"""The engine for games of turns: rules, timeline, match, and the session that front ends use."""
