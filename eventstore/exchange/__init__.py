"""Match files: their format, export and import."""
