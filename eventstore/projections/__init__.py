"""Tables that are derived from the log, one module each, and what keeps them current."""
