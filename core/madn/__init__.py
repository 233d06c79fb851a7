"""MÄDN, the race game for two to six players."""
