"""What the application hands to every screen: the store, the settings, the navigator."""
