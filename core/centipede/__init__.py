"""Centipede, the arcade shooter. Whole ticks and whole sub-pixels make it replay exactly."""
