"""The application: opens the window, and wires the screens and the store together."""
