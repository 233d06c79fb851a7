"""The Alembic migrations that create and upgrade the database."""

HEAD = "0001"
"""The newest revision. It stands here so that opening a current database never imports Alembic."""
