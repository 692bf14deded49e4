"""Finding puzzles. Random deals make bad ones, so deals are mutated towards a wish."""
