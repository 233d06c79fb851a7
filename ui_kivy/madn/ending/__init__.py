"""The end of a match: the podium, its moments, and what it changed in the league."""
