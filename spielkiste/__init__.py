"""Spielkiste's public Python API."""
