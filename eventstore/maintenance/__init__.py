"""Opening, verifying, rescuing and backing up."""
