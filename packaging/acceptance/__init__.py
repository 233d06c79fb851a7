"""The same steps for each system, taken on the built program and never on the checkout."""
