"""The ``spielkiste`` command.

Every module here is imported for ``--help``, so each imports the rules, the store and the window
inside the function that needs them.
"""
