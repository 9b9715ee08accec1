"""Words a view once, for every front end: what is happening, what can be done, the evidence, the debrief and the terms.

Everything here is a message, in no language yet. The screen, plain mode, the pages and the documents lay it out.
"""
