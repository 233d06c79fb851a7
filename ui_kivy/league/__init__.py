"""The league, the high scores and the statistics of all games, in one screen."""
