"""The window. Importing this package does not load Kivy; ``launch.run_window`` does."""
