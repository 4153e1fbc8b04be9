### Dialog pages that both games have.
