"""People in the window: avatars, choosing who plays, and renaming, merging and splitting."""
