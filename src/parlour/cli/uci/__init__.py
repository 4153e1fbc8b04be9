"""The Universal Chess Interface, so that other programs can play the AI at ordinary chess."""
