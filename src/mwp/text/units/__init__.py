"""Units: the words that name them, their sizes, and the factors that a tree needs between them."""
