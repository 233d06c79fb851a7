"""The engine for games in which time passes by itself: rules, timeline, match and replay."""
