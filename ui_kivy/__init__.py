"""The window. Importing this package does not load Kivy; ``app.launch.run_window`` does."""
