"""The league's projection: each won match's placings, and their sums over spans of the calendar."""
