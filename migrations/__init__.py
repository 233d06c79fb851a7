"""The Alembic migrations that create and upgrade the database."""

HEAD = "0002"
"""The newest revision. It stands here so that opening a current database never imports Alembic."""
