"""The shared matches in play: who may move, and who hears of it. Nothing here knows HTTP."""
