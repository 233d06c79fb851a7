"""The league: which matches count, what each adds, and the table that the sums give."""
