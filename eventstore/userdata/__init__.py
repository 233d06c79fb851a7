"""The data folder and the user's plain files. Nothing here loads SQLAlchemy."""
