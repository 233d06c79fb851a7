"""Reads the word lists that people bring, however they were laid out.

``word_list`` is the way in. It has ``rows`` or ``workbook`` divide a file into rows of cells, and
``columns`` find the words and the clues among those. Each guess on the way is a ``Doubt``, and
``leftovers`` and ``strays`` check the result for signs of a wrong one.
"""
