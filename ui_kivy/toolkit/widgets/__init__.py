"""The widgets that all screens are built from, in place of Kivy's stock ones."""
