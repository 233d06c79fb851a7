"""Drawing, widgets, sound, input and background jobs. It knows no screen, game or store."""
