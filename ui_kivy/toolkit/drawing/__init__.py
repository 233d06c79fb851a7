"""Shapes, text and icons, drawn into whichever Kivy canvas is open in a ``with`` block.

Everything is measured in design units, with y growing downwards. At 1280 x 800 a unit is a pixel.
"""
