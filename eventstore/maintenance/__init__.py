"""Verifying, rescuing and backing up."""
