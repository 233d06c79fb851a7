"""The review of a MÄDN match, which answers the question: was it luck?"""
