"""Who is who: the names that belong to one person, and each person's avatar."""
