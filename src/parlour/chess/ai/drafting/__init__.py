"""How the AI drafts: an idea, the pieces to buy for it, and where they stand."""
