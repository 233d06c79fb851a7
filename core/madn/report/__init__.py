"""A review told player by player: grades, the verdict, and the sentences for both."""
