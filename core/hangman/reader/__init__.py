"""Reads the word lists that people bring, however they were laid out.

``word_list`` is the way in. It has ``rows`` or ``workbook`` divide a file into rows of cells, and
``entries`` take the words and the clues from those, with the help of ``headings`` and ``columns``.
Each guess on the way is a ``Doubt``, and ``leftovers`` and ``strays`` check the result for signs of
a wrong one.
"""
