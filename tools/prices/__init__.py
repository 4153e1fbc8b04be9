"""Finds the Fair prices, and the weights that the AI drafts by. docs/draft.md has the method."""
